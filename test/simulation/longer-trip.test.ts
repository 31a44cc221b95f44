import { expect, test } from 'vitest';
import { Simulation } from './simulation.ts';

test.each([400, 600, 1000])(
  'raising Delay to %i mid-run is not taken for jitter, and adds no wait',
  (delayMs) => {
    const simulation = new Simulation();
    const visitor = simulation.join({ settings: { predict: false, snapshotRateHz: 60, speed: 1 } });
    visitor.press('right');
    simulation.run(1000);
    visitor.configure({ delayMs });
    simulation.run(500);
    visitor.release('right');
    simulation.run(2000);

    visitor.hold('right', 1500);
    expect(visitor.meters.read().responseMs).toBeGreaterThan(delayMs);
    expect(visitor.meters.read().responseMs).toBeLessThan(delayMs + 90);
  },
);
