import { mean } from '../report.ts';
import type { Trace, Transport } from './links.ts';
import { FRAME_MS, play, transmit, type Contender } from './playback.ts';
import { Walk } from './walk.ts';

const WARM_UP_MS = 3000;
const PACE_TOLERANCE = 0.25;
const PATH_TOLERANCE_PX = 5;

export interface Conditions {
  transport?: Transport;
  intervalMs?: number;
  seed?: number;
  /** Every frame comes this much later. */
  phaseMs?: number;
}

export interface JudgedFrame {
  atMs: number;
  /** The age of what is drawn, less the link's least one-way delay. */
  lagMs: number;
  /** The distance from the true path, which is the price of guessing ahead. */
  offPathPx: number;
  /** It moved along the path over 25% too fast or too slow, or lies over 5 px off it. */
  isGlitch: boolean;
}

export interface Score {
  lagMs: number;
  glitchPct: number;
  offPathPx: number;
}

/** Has the contender draw a known walk whose snapshots crossed the trace, and judges it from the outside. */
export function judge(contender: Contender, trace: Trace, conditions: Conditions = {}): JudgedFrame[] {
  const { transport = 'stream', intervalMs = 50, seed = 1, phaseMs } = conditions;
  const durationMs = trace.at(-1)!.atMs;
  if (durationMs < 2 * WARM_UP_MS) throw new Error(`A trace must last ${2 * WARM_UP_MS} ms or more.`);
  const walk = new Walk(durationMs, intervalMs, seed);
  const packets = transmit(walk.snapshots, trace, transport);
  const leastDelayMs = packets.reduce(
    (least, { arrivalMs, snapshot }) => Math.min(least, arrivalMs - snapshot.t),
    Infinity,
  );
  const frames = play(contender, packets, durationMs, phaseMs);
  const shown = frames.map((frame) => walk.nearest(frame, frame.atMs));
  return frames.flatMap(({ atMs }, index) => {
    if (index === 0 || atMs <= WARM_UP_MS) return [];
    const { t, distance } = shown[index]!;
    const pace = (t - shown[index - 1]!.t) / FRAME_MS;
    const isSmooth = Math.abs(pace - 1) <= PACE_TOLERANCE && distance <= PATH_TOLERANCE_PX;
    return { atMs, lagMs: atMs - t - leastDelayMs, offPathPx: distance, isGlitch: !isSmooth };
  });
}

export function score(contender: Contender, trace: Trace, conditions?: Conditions): Score {
  const frames = judge(contender, trace, conditions);
  return {
    lagMs: mean(frames.map((frame) => frame.lagMs)),
    glitchPct: mean(frames.map((frame) => (frame.isGlitch ? 100 : 0))),
    offPathPx: mean(frames.map((frame) => frame.offPathPx)),
  };
}

/** One score for several traces. Lag is a geometric mean, so that one bad trace does not decide it. */
export function pool(scores: Score[]): Score {
  return {
    lagMs: Math.exp(mean(scores.map(({ lagMs }) => Math.log(lagMs)))),
    glitchPct: mean(scores.map(({ glitchPct }) => glitchPct)),
    offPathPx: mean(scores.map(({ offPathPx }) => offPathPx)),
  };
}
