import type { Conditions } from '../../netcode/link/link.ts';
import { countUpTo } from '../../netcode/math.ts';
import type { Trace } from './probes.ts';

/** A network at one moment, both directions together. */
export type Path = Required<Pick<Conditions, 'roundTripMs' | 'jitterMs' | 'lossRatio'>>;

export type TracePlayback = (elapsedMs: number) => Path;

/** Plays a trace in a loop. */
export function playbackOf({ probes, durationMs }: Trace): TracePlayback {
  // A lost probe takes the last round trip measured, as a sender would. The trace loops, so one comes before it.
  let lastMs = probes.findLast(({ roundTripMs }) => roundTripMs !== undefined)?.roundTripMs ?? 0;
  const roundTripsMs = probes.map(({ roundTripMs }) => (lastMs = roundTripMs ?? lastMs));
  return (elapsedMs) => {
    const atMs = Math.max(0, elapsedMs) % durationMs;
    const index = Math.max(0, countUpTo(probes, atMs, (probe) => probe.atMs) - 1);
    const isLost = probes[index]?.roundTripMs === undefined;
    return { roundTripMs: roundTripsMs[index] ?? 0, jitterMs: 0, lossRatio: isLost ? 1 : 0 };
  };
}
