import { percentile } from '../report.ts';

const TRIALS = 7;
const TRIAL_NS = 150e6;

/** `prepare` is not timed. `run` is, and returns how many calls it made. */
export interface Job {
  prepare?: () => void;
  run: () => number;
}

/** Nanoseconds a call, garbage collection included: the median trial. Jobs take turns, to share any noise. */
export function timeJobs(jobs: Job[]): number[] {
  jobs.forEach(trial); // Warms up the compiler.
  const trials = Array.from({ length: TRIALS }, () => jobs.map(trial));
  return jobs.map((_, index) =>
    percentile(
      trials.map((times) => times[index]!),
      0.5,
    ),
  );
}

function trial({ prepare, run }: Job): number {
  let spentNs = 0;
  let calls = 0;
  while (spentNs < TRIAL_NS) {
    prepare?.();
    // The peers have been given a virtual `performance.now`.
    const startNs = process.hrtime.bigint();
    calls += run();
    spentNs += Number(process.hrtime.bigint() - startNs);
  }
  return spentNs / calls;
}
