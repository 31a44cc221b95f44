import { expect, test } from 'vitest';
import { Interpolator } from '../../src/netcode/index.ts';
import { seededTrace } from './links.ts';
import { overshoot, recoveryTimesMs, seededOutage } from './looks.ts';
import { transmit } from './playback.ts';
import { score } from './score.ts';

const clean = seededTrace({}, 1).slice(0, 1200);

test('a fixed delay on a clean link scores that delay, and no glitch', () => {
  const { lagMs, glitchPct, offPathPx } = score(new Interpolator({ delayMs: 100 }), clean);
  expect(lagMs).toBeCloseTo(100, 0);
  expect(glitchPct).toBe(0);
  expect(offPathPx).toBeCloseTo(0);
});

test('drawing the latest snapshot glitches on every frame', () => {
  let latest;
  expect(score({ push: (snapshot) => (latest = snapshot), sample: () => latest }, clean).glitchPct).toBe(100);
});

test('a loss holds up a stream, and leaves a hole among datagrams', () => {
  const snapshots = [0, 50, 100].map((t) => ({ t, x: 0, y: 0 }));
  const trace = snapshots.map(({ t }) => ({ atMs: t, rttMs: t === 50 ? undefined : 40 }));
  const arrivals = (transport) => transmit(snapshots, trace, transport).map(({ arrivalMs }) => arrivalMs);
  expect(arrivals('stream')).toEqual([20, 270, 270]);
  expect(arrivals('datagram')).toEqual([20, 120]);
});

test('the defaults hardly overshoot, and recover from an outage within 2 s', () => {
  expect(overshoot(() => new Interpolator())).toBeLessThanOrEqual(2);
  const [recoveryMs, ...others] = recoveryTimesMs(new Interpolator(), seededOutage());
  expect(recoveryMs).toBeLessThan(2000);
  expect(others).toEqual([]);
});
