import { PlayoutClock } from './playout-clock.ts';
import { along, segmentEnd, type RenderState, type Snapshot } from './sample.ts';

const MAX_GUESS_MS = 250;
const QUIET_MS = 500;

export interface Bounds {
  minX?: number;
  maxX?: number;
  minY?: number;
  maxY?: number;
}

export interface InterpolatorOptions {
  clock?: PlayoutClock;
  delayMs?: number;
  bounds?: Bounds;
}

/** How the last sample came about. */
export interface Inspection {
  renderTimeMs: number;
  from: Snapshot;
  to: Snapshot;
  /** 0 at `from`, 1 at `to`, above 1 when extrapolating. */
  blend: number;
  /** The newest snapshot's time less the render time. */
  bufferedMs: number;
  /** Snapshots still ahead of the render time. */
  bufferedCount: number;
  starved: boolean;
}

/** Draws one remote entity smoothly from its snapshots. */
export class Interpolator {
  private readonly clock: PlayoutClock;
  private readonly bounds: Bounds | undefined;
  private readonly buffer: Snapshot[] = [];
  private last: Inspection | undefined;

  constructor(options: InterpolatorOptions = {}) {
    this.clock = options.clock ?? new PlayoutClock(options);
    this.bounds = options.bounds;
  }

  push(snapshot: Snapshot, nowMs: number): void {
    const { buffer, clock } = this;
    clock.observe(snapshot.t, nowMs);
    const newest = buffer.at(-1);
    if (newest && snapshot.t - newest.t > clock.intervalMs + QUIET_MS) {
      buffer.push({ ...newest, t: snapshot.t - clock.intervalMs });
    }
    const before = buffer.findLastIndex(({ t }) => t <= snapshot.t);
    if (buffer[before]?.t !== snapshot.t) buffer.splice(before + 1, 0, snapshot);
    const horizonMs = clock.horizonAt(nowMs);
    while (buffer.length > 2 && buffer[1]!.t < horizonMs) buffer.shift();
  }

  sample(nowMs: number): RenderState {
    const { buffer, clock, bounds } = this;
    if (buffer.length === 0) return { x: 0, y: 0, vx: 0, vy: 0 };
    const renderTimeMs = clock.renderTimeAt(nowMs);
    const end = segmentEnd(buffer, renderTimeMs);
    const to = buffer[end]!;
    const from = buffer[end - 1] ?? to;
    const overMs = renderTimeMs - to.t;
    const limitMs = clock.delayMs === undefined ? MAX_GUESS_MS : 0;
    const guessMs = Math.max(0, Math.min(overMs, 2 * limitMs - overMs));
    const time = overMs > 0 ? to.t + guessMs : Math.max(from.t, renderTimeMs);
    const state = along(from, to, time);
    if (overMs > MAX_GUESS_MS || renderTimeMs < from.t) state.vx = state.vy = 0;
    if (bounds) {
      state.x = Math.max(bounds.minX ?? -Infinity, Math.min(bounds.maxX ?? Infinity, state.x));
      state.y = Math.max(bounds.minY ?? -Infinity, Math.min(bounds.maxY ?? Infinity, state.y));
    }
    this.last = {
      renderTimeMs,
      from,
      to,
      blend: to === from ? 1 : (time - from.t) / (to.t - from.t),
      bufferedMs: buffer.at(-1)!.t - renderTimeMs,
      bufferedCount: overMs >= 0 ? 0 : buffer.length - end,
      starved: overMs > 0,
    };
    return state;
  }

  inspect(): Inspection | undefined {
    return this.last;
  }
}
