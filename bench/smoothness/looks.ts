import { percentile } from '../report.ts';
import { seededTrace, type Trace } from './links.ts';
import { play, transmit, type Contender } from './playback.ts';
import { judge } from './score.ts';
import { SPEED } from './walk.ts';

const INTERVAL_MS = 50;
const OUTAGE_MS = 1000;
/** A link is calm while its round trip is within this of its least. */
const CALM_EXCESS_MS = 100;
/** Normal is this many frames in a row with no glitch, and within the margin of the median lag. */
const NORMAL_FRAMES = 30;
const NORMAL_MARGIN_MS = 20;

/** How far a runner is drawn past where it stops, on a clean link, at worst over the phases of the frames. */
export function overshoot(newContender: () => Contender): number {
  const stopMs = 5000;
  const snapshots = Array.from({ length: (2 * stopMs) / INTERVAL_MS }, (_, index) => {
    const t = index * INTERVAL_MS;
    return { t, x: SPEED * Math.min(t, stopMs), y: 0 };
  });
  const furthest = Array.from({ length: 34 }, (_, phaseMs) => {
    const packets = transmit(snapshots, [{ atMs: 0, rttMs: 200 + phaseMs }], 'stream');
    return Math.max(...play(newContender(), packets, 2 * stopMs).map(({ x }) => x));
  });
  return Math.max(...furthest) - SPEED * stopMs;
}

/** A mildly jittery link that holds everything from 20 s to 30 s. */
export function seededOutage(): Trace {
  return seededTrace({ jitterMs: 10 }, 1).map(({ atMs, rttMs = 0 }) => ({
    atMs,
    rttMs: rttMs + (atMs >= 20_000 ? Math.max(0, 30_000 - atMs) : 0),
  }));
}

/** For each outage in the trace, the time from the link's return until the drawing is back to normal. */
export function recoveryTimesMs(contender: Contender, trace: Trace): number[] {
  const frames = judge(contender, trace);
  const lags = frames.map(({ lagMs }) => lagMs);
  const normalLagMs = percentile(lags, 0.5) + NORMAL_MARGIN_MS;
  const isNormalFrom = (index: number): boolean =>
    frames.slice(index, index + NORMAL_FRAMES).every((frame) => !frame.isGlitch && frame.lagMs < normalLagMs);
  return outageEndsMs(trace).map((endMs) => {
    const normal = frames.find(({ atMs }, index) => atMs >= endMs && isNormalFrom(index));
    return (normal?.atMs ?? Infinity) - endMs;
  });
}

/** An outage ends where the link turns calm and stays so for as long as an outage. */
function outageEndsMs(trace: Trace): number[] {
  const leastMs = trace.reduce((least, { rttMs }) => Math.min(least, rttMs ?? least), Infinity);
  const endsMs: number[] = [];
  let isOut = false;
  let calmSinceMs = 0;
  for (const { atMs, rttMs = leastMs } of trace) {
    if (rttMs - leastMs > CALM_EXCESS_MS) calmSinceMs = atMs;
    if (rttMs - leastMs > OUTAGE_MS) isOut = true;
    if (isOut && atMs - calmSinceMs > OUTAGE_MS) {
      endsMs.push(calmSinceMs);
      isOut = false;
    }
  }
  return endsMs;
}
