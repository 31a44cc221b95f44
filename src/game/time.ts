export const STEPS_PER_SECOND = 60;
export const STEP_MS = 1000 / STEPS_PER_SECOND;

/** The number of whole steps in a time. */
export function stepsIn(timeMs: number): number {
  // The nudge keeps a time that is exactly on a step from rounding to the one before.
  return Math.floor(timeMs / STEP_MS + 1e-6);
}

/** For something that happens `rateHz` times a second: the latest step, up to `step`, on which it does. */
export function lastTickStep(step: number, rateHz: number): number {
  const ticks = Math.floor((step * rateHz) / STEPS_PER_SECOND);
  return Math.ceil((ticks * STEPS_PER_SECOND) / rateHz);
}
