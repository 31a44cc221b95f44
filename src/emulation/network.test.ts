import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../protocol/settings.ts';
import { playbackOf } from '../testing/trace/playback.ts';
import { Network } from './network.ts';

const SETTINGS = { ...DEFAULT_SETTINGS, delayMs: 500, uplinkPct: 20 };

it('gives each direction its share of the delay, and the whole round trip', () => {
  expect(['up', 'down'].map((way) => new Network().conditionsAt(0, way, SETTINGS))).toMatchObject([
    { delayMs: 100, roundTripMs: 500 },
    { delayMs: 400, roundTripMs: 500 },
  ]);
});

it("keeps a trace's last round trip through a lost probe or a cut", () => {
  const network = new Network();
  const probes = [undefined, 30, undefined, 80].map((roundTripMs, index) => ({
    atMs: index * 100,
    roundTripMs,
  }));
  network.play(playbackOf({ probes, durationMs: 400 }), 0);
  const at = (nowMs) => {
    const { roundTripMs, lossRatio } = network.conditionsAt(nowMs, 'up', SETTINGS);
    return [roundTripMs, lossRatio];
  };
  expect([0, 100, 299, 300, 550].map(at)).toEqual([
    [80, 1],
    [30, 0],
    [30, 1],
    [80, 0],
    [30, 0],
  ]);
  network.cut(100, 500);
  expect(at(550)).toEqual([30, 1]);
});
