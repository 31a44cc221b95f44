import { describe, expect, it } from 'vitest';
import { worstPullBack } from './measure.ts';
import { Simulation } from './simulation.ts';

const SEEDS = [1, 2, 3];
const pairsOf = (values) => values.flatMap((a) => values.filter((b) => b !== a).map((b) => [a, b]));

/** What a page draws of a runner that was already running right when it joined. */
function watchRun(before, after, seed) {
  const sim = new Simulation({ seed });
  const runner = sim.join({ settings: { speed: 1, delayMs: 0 } });
  runner.press('right');
  sim.run(300 + sim.random() * 1000);
  const page = sim.open({ settings: { mode: 'adaptive', ...before } });
  const drawn = page.watch(runner.id);
  sim.run(5000 + sim.random() * 1000);
  page.configure(after);
  sim.run(6000);
  return drawn;
}

function expectOnlyForward(before, after) {
  for (const seed of SEEDS) {
    const drawn = watchRun(before, after, seed);
    expect(worstPullBack(drawn)).toBe(0);
    expect(drawn.at(-1).x - drawn[0].x).toBeGreaterThan(400);
  }
}

describe('in adaptive mode, a steady runner is never drawn going backward', () => {
  it.each(pairsOf([1, 2, 10, 60]))('when Snapshot rate goes from %i to %i', (from, to) => {
    expectOnlyForward({ snapshotRateHz: from }, { snapshotRateHz: to });
  });

  describe.each([
    [1, 'stream'],
    [10, 'stream'],
    [60, 'datagram'],
  ])('at %i snapshots a second, by %s', (snapshotRateHz, transport) => {
    it.each(pairsOf([0, 1000, 3000]))('when Delay goes from %i to %i', (from, to) => {
      expectOnlyForward({ snapshotRateHz, transport, delayMs: from }, { delayMs: to });
    });
  });
});
