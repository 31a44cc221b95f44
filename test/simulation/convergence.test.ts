import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NEW_RUNNER, step } from '../../src/game/runner.ts';
import { MODES, RANGES, TRANSPORTS } from '../../src/protocol/settings.ts';
import { expectConvergence, randomRun } from './random-run.ts';
import { Simulation } from './simulation.ts';

const settings = fc.record(
  {
    predict: fc.boolean(),
    reconcile: fc.boolean(),
    interpolate: fc.boolean(),
    mode: fc.constantFrom(...MODES),
    transport: fc.constantFrom(...TRANSPORTS),
    ...Object.fromEntries(Object.entries(RANGES).map(([name, range]) => [name, fc.integer(range)])),
  },
  { requiredKeys: [] },
);
const turn = fc.record({
  settings,
  action: fc.constantFrom('left', 'right', 'jump', 'tag'),
  down: fc.boolean(),
  waitMs: fc.nat(400),
});

it('for any keys, links and changes of setting, the server applies every input once and both ends agree', () => {
  const property = fc.property(
    fc.array(turn, { maxLength: 20, size: 'max' }),
    fc.constantFrom(60, 20),
    (turns, sendRateHz) => {
      const sim = new Simulation({ sendRateHz });
      const page = sim.join();
      const inputs = page.collect('input');
      for (const { settings, action, down, waitMs } of turns) {
        page.configure(settings);
        page[down ? 'press' : 'release'](action);
        sim.run(waitMs);
      }
      expectConvergence(sim);
      expect(page.player.runner).toEqual(
        inputs.reduce((runner, { input }) => step(runner, input), NEW_RUNNER),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

it('random runs end with every client equal to the server', () => {
  for (let seed = 1; seed <= 100; seed++) expect(() => randomRun(seed), `seed ${seed}`).not.toThrow();
});
