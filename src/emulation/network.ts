import type { Conditions } from '../netcode/link/link.ts';
import type { Settings } from '../protocol/settings.ts';
import type { TracePlayback } from '../testing/trace/playback.ts';

interface TraceRun {
  startMs: number;
  pathAt: TracePlayback;
}

type Direction = 'up' | 'down';

/** The state of the emulated network at any moment: from the settings or a trace, unless it is cut. */
export class Network {
  private run: TraceRun | undefined;
  private cutUntilMs = -Infinity;
  /** By when all that has been sent will have crossed, resends aside. */
  private readonly drainedMs = { up: -Infinity, down: -Infinity };

  get hasTrace(): boolean {
    return this.run !== undefined;
  }

  /** Undefined goes back to the settings. */
  play(pathAt: TracePlayback | undefined, nowMs: number): void {
    this.run = pathAt && { startMs: nowMs, pathAt };
  }

  cut(durationMs: number, nowMs: number): void {
    this.cutUntilMs = nowMs + durationMs;
  }

  /** The conditions for a packet that leaves now. */
  launch(nowMs: number, direction: Direction, settings: Settings): Conditions {
    const conditions = this.conditionsAt(nowMs, direction, settings);
    this.drainedMs[direction] = Math.max(this.drainedMs[direction], nowMs + slowestMs(conditions));
    return conditions;
  }

  /** From when on a packet will no longer catch up with those that left on a slower link. */
  settlesAtMs(nowMs: number, settings: Settings): number {
    const clearMs = (direction: Direction): number =>
      this.drainedMs[direction] - slowestMs(this.conditionsAt(nowMs, direction, settings));
    return Math.max(nowMs, clearMs('up'), clearMs('down'));
  }

  conditionsAt(nowMs: number, direction: Direction, settings: Settings): Conditions {
    const share = (direction === 'up' ? settings.uplinkPct : 100 - settings.uplinkPct) / 100;
    const { transport, delayMs, jitterMs, lossPct } = settings;
    const path = this.run
      ? this.run.pathAt(nowMs - this.run.startMs)
      : { roundTripMs: delayMs, jitterMs, lossRatio: lossPct / 100 };
    const lossRatio = nowMs < this.cutUntilMs ? 1 : path.lossRatio;
    return { ...path, transport, delayMs: path.roundTripMs * share, lossRatio };
  }
}

function slowestMs({ delayMs, jitterMs }: Conditions): number {
  return delayMs + jitterMs / 2;
}
