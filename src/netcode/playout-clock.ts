const MAX_STRETCH = 0.2;
const EASE_MS = 150;
const SNAP_MS = 400;
const WINDOW_MS = 1000;
const MIN_ARRIVALS = 3;
const LEAD_MS = 5;

interface Arrival {
  atMs: number;
  transitMs: number;
  gapMs: number;
}

/** Decides which moment of server time to draw. */
export class PlayoutClock {
  /** A fixed delay behind the arriving snapshots, or undefined to follow the link. */
  delayMs: number | undefined;
  intervalMs = 50;
  private transitMs = 0;
  private newestMs = -Infinity;
  private readonly arrivals: Arrival[] = [];
  private lastNowMs = -Infinity;
  private renderTimeMs = -Infinity;

  constructor(options: { delayMs?: number } = {}) {
    this.delayMs = options.delayMs;
  }

  observe(serverTimeMs: number, nowMs: number): void {
    if (serverTimeMs <= this.newestMs) return;
    const { arrivals } = this;
    const gapMs = arrivals.length > 0 ? serverTimeMs - this.newestMs : this.intervalMs;
    this.newestMs = serverTimeMs;
    if (arrivals.length > 1 && nowMs - arrivals.at(-1)!.atMs < 2) arrivals.pop();
    arrivals.push({ atMs: nowMs, transitMs: nowMs - serverTimeMs, gapMs });
    while (arrivals.length > MIN_ARRIVALS && arrivals[0]!.atMs < nowMs - WINDOW_MS) arrivals.shift();
    const quantile = (values: number[], fraction: number): number =>
      values.sort((a, b) => a - b)[Math.floor((values.length - 1) * fraction)]!;
    this.transitMs = quantile(
      arrivals.map((arrival) => arrival.transitMs),
      0.6,
    );
    this.intervalMs = quantile(
      arrivals.map((arrival) => arrival.gapMs),
      0.8,
    );
  }

  /** The server time to draw at `nowMs`. */
  renderTimeAt(nowMs: number): number {
    if (this.arrivals.length === 0) return 0;
    const elapsedMs = nowMs - this.lastNowMs;
    if (elapsedMs <= 0) return this.renderTimeMs;
    const targetMs = this.targetAt(nowMs);
    const behindMs = targetMs - (this.renderTimeMs + elapsedMs);
    if (elapsedMs > SNAP_MS || behindMs > SNAP_MS) this.renderTimeMs = targetMs;
    else if (behindMs < -SNAP_MS) this.renderTimeMs = Math.min(this.renderTimeMs, this.newestMs);
    else {
      const stretch = behindMs / Math.max(EASE_MS, elapsedMs);
      this.renderTimeMs += elapsedMs * (1 + Math.max(-MAX_STRETCH, Math.min(MAX_STRETCH, stretch)));
    }
    this.lastNowMs = nowMs;
    return this.renderTimeMs;
  }

  horizonAt(nowMs: number): number {
    return this.targetAt(nowMs) - 2 * SNAP_MS;
  }

  private targetAt(nowMs: number): number {
    return nowMs - this.transitMs - (this.delayMs ?? this.intervalMs - LEAD_MS);
  }
}
