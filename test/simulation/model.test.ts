import { describe, expect, it } from 'vitest';
import { TICK_MS } from '../../src/game/time.ts';
import { playbackOf } from '../../src/testing/trace/playback.ts';
import { changes, mean, strides, worstPullBack } from './measure.ts';
import { Simulation } from './simulation.ts';

const BAD_MOBILE = { delayMs: 300, jitterMs: 80, lossPct: 15 };

function solo(settings = {}, { fps = 60, ...options } = {}) {
  const sim = new Simulation(options);
  const page = sim.join({ fps, settings: { speed: 1, seed: options.seed ?? 1, ...settings } });
  sim.run(500);
  return { sim, page };
}

describe.each([60, 20])("the server's queue at send rate %i", (sendRateHz) => {
  /** Over 10 s of a steady run: the mean depth, and the share of snapshots that show an uneven move. */
  function steadyRun({ sim, page }) {
    page.press('right');
    sim.run(4000);
    const truths = page.tap('truth');
    const depths = Array.from({ length: 100 }, () => (sim.run(103), page.player.queue.depth));
    page.release('right');
    const moves = strides(truths.map(({ snapshot }) => snapshot.players[0].runner));
    return { depth: mean(depths), uneven: mean(moves.map((move) => Number(move !== 60 / sendRateHz))) };
  }

  it.each([30, 60, 144])('is about 2 deep on a clean link at %i frames a second', (fps) => {
    const { depth, uneven } = steadyRun(solo({}, { sendRateHz, fps }));
    expect(depth).toBeGreaterThan(0.5);
    expect(depth).toBeLessThan(3.5);
    expect(uneven).toBeLessThan(0.02);
  });

  // On a stream, a resend that is lost again costs two round trips, which is more than the queue plans for.
  it.each([
    [{ jitterMs: 150 }, 0.08],
    [BAD_MOBILE, 0.15],
    [{ ...BAD_MOBILE, transport: 'datagram' }, 0.08],
  ])('deepens and keeps movement even on %o', (link, mostUneven) => {
    const runs = [1, 2, 3].map((seed) => steadyRun(solo(link, { sendRateHz, seed })));
    expect(mean(runs.map(({ depth }) => depth))).toBeGreaterThan(3);
    expect(mean(runs.map(({ uneven }) => uneven))).toBeLessThan(mostUneven);
  });

  it('gives the depth back once the link is clean, even to a player who only taps', () => {
    const { sim, page } = solo(BAD_MOBILE, { sendRateHz });
    page.hold('right', 5000);
    expect(page.player.queue.targetDepth).toBeGreaterThan(12);
    page.configure({ jitterMs: 0, lossPct: 0 });
    for (let taps = 0; taps < 15; taps++) {
      page.hold('left', 300);
      sim.run(700);
    }
    expect(page.player.queue.targetDepth).toBeLessThanOrEqual(5);
  });
});

describe('a stall', () => {
  it('of 4 s counts in full, and drains at up to 4 inputs a step', () => {
    const { sim, page } = solo({ delayMs: 0 });
    sim.run(4000);
    const truths = page.tap('truth');
    page.socket.stall(3950);
    page.press('right');
    sim.runUntil(() => page.client.own.shownSeq === 234);
    page.release('right');
    expect(page.client.stalled).toBe(false);
    sim.run(1200);
    expect(page.lane().server.x).toBe(100 + 234);
    expect(Math.max(...strides(truths.map(({ snapshot }) => snapshot.players[0].runner)))).toBe(4);
  });

  it.each([0, 200, 3000])('stops the client Delay + 4 s ahead, and closes nothing: Delay %i', (delayMs) => {
    const { sim, page } = solo({ delayMs });
    const drawn = page.watch();
    page.emulator.network.cut(9000, page.nowMs);
    page.press('right');
    expect(Math.abs(sim.runUntil(() => page.client.stalled) - delayMs - 4000)).toBeLessThan(TICK_MS + 1);
    sim.run(1000);
    expect(page.lane().client).toMatchObject({ x: 100 + 240 + delayMs * 0.06, gait: 'idle' });
    sim.run(9000);
    expect(page.client.stalled).toBe(false);
    page.release('right');
    sim.run(delayMs + 2000);
    expect(page.lane().client).toMatchObject({ x: page.player.runner.x, corrections: 0 });
    expect([worstPullBack(drawn), page.socket.open]).toEqual([0, true]);
  });

  it('in mid-jump leaves the runner there for 4 s, and then the server lands it', () => {
    const { sim, page } = solo({ delayMs: 0 });
    page.hold('jump', 200);
    page.setHidden(true);
    sim.run(100);
    const { y } = page.player.runner;
    expect(y).toBeGreaterThan(0);
    sim.run(3850);
    expect(page.player.runner.y).toBe(y);
    sim.run(600);
    expect(page.player.runner.y).toBe(0);
    page.setHidden(false);
    sim.run(200);
    expect(page.lane()).toMatchObject({ client: { y: 0, landings: 1 }, server: { y: 0 } });
  });
});

describe('the wire', () => {
  it('goes quiet when nothing moves, while the downsampler goes on at Snapshot rate', () => {
    const { sim, page } = solo();
    page.hold('right', 200);
    sim.run(1000);
    const count = () => page.socket.up.sent.messages + page.socket.down.sent.messages;
    const before = count();
    const snapshots = page.collect('snapshot');
    sim.run(10_000);
    // A ping and its echo each second, and a heartbeat every five.
    expect(count() - before).toBe(22);
    expect(snapshots).toHaveLength(100);
  });

  it.each([1, 7, 10, 20, 45, 60])('delivers %i snapshots a second, up to the send rate', (snapshotRateHz) => {
    for (const sendRateHz of [60, 20]) {
      const { sim, page } = solo({ snapshotRateHz }, { sendRateHz });
      const snapshots = page.collect('snapshot');
      page.hold('right', 2500);
      sim.run(2500);
      expect(Math.abs(snapshots.length - 5 * Math.min(snapshotRateHz, sendRateHz))).toBeLessThanOrEqual(1);
    }
  });
});

describe('the emulated link', () => {
  it.each([{ interpolate: false }, { mode: 'tween' }, { mode: 'buffer' }, { mode: 'adaptive' }])(
    'is the only way onto a Client track: %o',
    (view) => {
      const { sim, page } = solo(view);
      const other = sim.join();
      sim.run(1000);
      page.emulator.network.cut(60_000, page.nowMs);
      sim.run(200);
      const looks = () => page.frame.lanes.map(({ client }) => client);
      const before = looks();
      page.client.command({ type: 'shove' });
      other.client.command({ type: 'shove' });
      other.press('jump');
      other.hold('left', 200);
      sim.run(2000);
      expect(looks()).toEqual(before);
      expect(page.frame.lanes.map(({ server }) => server.knocks)).toEqual([1, 1]);
    },
  );

  it.each([0, 20, 50, 100])('spends %i% of Delay on the way up and the rest on the way down', (uplinkPct) => {
    const { sim, page } = solo({ delayMs: 1000, uplinkPct, predict: false, snapshotRateHz: 60 });
    page.press('right');
    const upMs = sim.runUntil(() => page.lane().server.x > 100);
    const downMs = sim.runUntil(() => page.lane().client.x > 100);
    expect(upMs - uplinkPct * 10).toBeGreaterThan(0);
    expect(upMs - uplinkPct * 10).toBeLessThanOrEqual(4 * TICK_MS + 0.01);
    expect(Math.abs(downMs - (100 - uplinkPct) * 10)).toBeLessThanOrEqual(TICK_MS);
  });

  it("is not changed by another visitor's settings", () => {
    const arrivals = (settings) => {
      const sim = new Simulation();
      const page = sim.join({ settings: BAD_MOBILE, hello: { bots: 1 } });
      const crossings = page.tap('downlink');
      sim.open({ settings });
      sim.run(3000);
      return crossings.map(({ deliveredMs }) => deliveredMs);
    };
    expect(arrivals({ delayMs: 3000, lossPct: 90, snapshotRateHz: 1, seed: 9 })).toEqual(arrivals({}));
  });

  it('repairs a lost datagram at once when it becomes a stream', () => {
    const { sim, page } = solo({ transport: 'datagram' });
    page.emulator.network.cut(300, page.nowMs);
    page.hold('right', 100);
    sim.run(200);
    page.configure({ transport: 'stream' });
    sim.run(400);
    expect(page.lane().server.x).toBe(106);
  });

  it('is skipped by names, joins and settings', () => {
    const { sim, page } = solo({ delayMs: 3000, lossPct: 90 });
    const other = sim.open({ hello: { name: 'Ada' } });
    sim.run(20);
    other.configure({ speed: 9 });
    sim.run(20);
    expect(page.client.room.players[1]).toMatchObject({ name: 'Ada', settings: { speed: 9 } });
  });

  describe('at 300 ms, 80 ms jitter and 15% loss', () => {
    const pullBack = (settings, seed) => {
      const { sim, page } = solo({ ...BAD_MOBILE, ...settings }, { seed, sendRateHz: seed % 2 ? 60 : 20 });
      const drawn = page.watch();
      for (const durationMs of [50, 3000, 400, 20, 5000]) {
        page.hold('right', durationMs);
        sim.run(300);
      }
      sim.run(3000);
      expect(page.lane().client.x).toBe(page.player.runner.x);
      return worstPullBack(drawn);
    };
    const seeds = [1, 2, 3, 4, 5, 6, 7, 8];

    it.each(['stream', 'datagram'])('never moves your runner backward on %s', (transport) => {
      for (const seed of seeds) expect(pullBack({ transport }, seed)).toBe(0);
    });

    it('does on datagram without resending, where the server skips the gaps', () => {
      for (const seed of seeds) {
        expect(pullBack({ transport: 'datagram', resend: false, speed: 1 }, seed) > 0).toBe(true);
      }
    });
  });
});

describe('a correction', () => {
  it('from a Shove fades over about 100 ms, and is reported once', () => {
    const { sim, page } = solo({}, { fps: 144 });
    const drawn = page.watch();
    page.client.command({ type: 'shove' });
    sim.run(1000);
    const fading = drawn.filter(({ x }) => x < 100 && x > 20);
    expect(fading.length).toBeGreaterThanOrEqual(13);
    expect(fading.length).toBeLessThanOrEqual(15);
    expect(Math.max(...strides(drawn))).toBe(0);
    expect(changes(drawn.map(({ gait }) => gait))).toEqual(['idle']);
    expect(page.lane().client).toMatchObject({ x: 20, corrections: 1, knocks: 1 });
    expect(page.meters.read().lastCorrection.distance).toBe(80);
  });

  it('from a teleport snaps, in mid-run too', () => {
    const { sim, page } = solo({ speed: 5 });
    page.press('right');
    sim.run(2000);
    const drawn = page.watch();
    page.client.command({ type: 'teleport' });
    sim.run(1000);
    expect(strides(drawn).filter((stride) => Math.abs(stride - 5) > 1e-6)).toHaveLength(1);
  });
});

describe('an honest client is never refused', () => {
  const probes = [60_000, 1, undefined, 20_000, 0].map((roundTripMs, index) => ({
    atMs: index * 7000,
    roundTripMs,
  }));
  const hardships = {
    'Delay 3000 and 1000 ms jitter': (page) =>
      page.configure({ delayMs: 3000, jitterMs: 1000, uplinkPct: 100 }),
    '90% loss': (page) => page.configure({ delayMs: 3000, lossPct: 90 }),
    'a cut of 40 s': (page) => page.emulator.network.cut(40_000, page.nowMs),
    'a socket stall of 40 s': (page) => page.socket.stall(40_000),
    'a wild trace': (page) =>
      page.emulator.network.play(playbackOf({ probes, durationMs: 35_000 }), page.nowMs),
  };

  describe.each([
    { transport: 'stream' },
    { transport: 'datagram' },
    { transport: 'datagram', resend: false },
  ])('%o', (link) => {
    it.each(Object.keys(hardships))('with %s', (name) => {
      const { sim, page } = solo({ ...link, delayMs: 3000, snapshotRateHz: 60 }, { fps: 144 });
      hardships[name](page);
      for (let turn = 0; turn < 90; turn++) {
        page.press('tag');
        page.hold(turn % 2 ? 'left' : 'right', 500);
      }
      page.emulator.network.play(undefined, page.nowMs);
      page.configure({ delayMs: 0, jitterMs: 0, lossPct: 0 });
      sim.runUntil(() => !page.client.own?.predictor.pending.length, 70_000);
      expect(page.refused).toBeUndefined();
      expect(page.client.own.shown).toEqual(page.player.runner);
    });
  });
});
