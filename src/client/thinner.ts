import { lastTickStep, STEP_MS, stepsIn } from '../game/time.ts';
import type { RoomSnapshot } from '../protocol/snapshot-codec.ts';

/** How long to leave for a real snapshot to arrive before standing in for it. */
const GRACE_MS = 8;

/** Makes the server's stream look like one from a server that always sends at the chosen rate. */
export class Thinner {
  private latest: { snapshot: RoomSnapshot; atMs: number } | undefined;
  private emittedStep = -1;
  private readonly emit: (snapshot: RoomSnapshot, atMs: number) => void;

  constructor(emit: (snapshot: RoomSnapshot, atMs: number) => void) {
    this.emit = emit;
  }

  push(snapshot: RoomSnapshot, atMs: number, rateHz: number): void {
    this.latest = { snapshot, atMs };
    if (lastTickStep(snapshot.step, rateHz) <= this.emittedStep) return;
    this.emittedStep = snapshot.step;
    this.emit(snapshot, atMs);
  }

  /** While the server is quiet, repeats its last word, so that loss cannot swallow it. */
  advance(nowMs: number, rateHz: number): void {
    if (!this.latest?.snapshot.still) return;
    const { snapshot, atMs } = this.latest;
    const step = lastTickStep(snapshot.step + stepsIn(nowMs - atMs - GRACE_MS), rateHz);
    if (step <= Math.max(this.emittedStep, snapshot.step)) return;
    this.emittedStep = step;
    this.emit({ ...snapshot, step, repeatsStep: snapshot.step }, atMs + (step - snapshot.step) * STEP_MS);
  }
}
