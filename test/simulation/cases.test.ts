import { describe, expect, it } from 'vitest';
import { Scene } from '../../src/client/scene.ts';
import { Emulator } from '../../src/emulation/emulator.ts';
import { Button, JUMP_HEIGHT, NEW_RUNNER, step } from '../../src/game/runner.ts';
import { TICK_MS } from '../../src/game/time.ts';
import { InputQueue, Predictor } from '../../src/netcode/index.ts';
import { InputEncoder, PING } from '../../src/protocol/input-codec.ts';
import { DEFAULT_SETTINGS } from '../../src/protocol/settings.ts';
import { SnapshotEncoder } from '../../src/protocol/snapshot-codec.ts';
import { changes, strides, worstPullBack } from './measure.ts';
import { Simulation } from './simulation.ts';

const VIEWS = [{ interpolate: false }, { mode: 'tween' }, { mode: 'buffer' }, { mode: 'adaptive' }];
const right = (seq) => ({ seq, buttons: Button.right, speed: 5 });

/** A runner and a watcher, settled in, at 20 snapshots a second and the default 200 ms. */
function pair({ settings = {}, fps = 60, ...options } = {}) {
  const sim = new Simulation(options);
  const page = { fps, settings: { snapshotRateHz: 20, ...settings } };
  const [runner, watcher] = [sim.join(page), sim.join(page)];
  sim.run(1000);
  return { sim, runner, watcher };
}

function place(visitor, x) {
  visitor.player.moveTo({ ...visitor.player.runner, x });
}

/** Plays snapshots of another runner, given as `{ timeMs: x }`, to a client. Returns a frame for each ms. */
function drawScript(script, settings) {
  const emulator = new Emulator({ ...DEFAULT_SETTINGS, snapshotRateHz: 20, ...settings }, () => {});
  const scene = new Scene(emulator.client);
  const codec = new SnapshotEncoder();
  const self = { runner: NEW_RUNNER, ack: 0 };
  const players = ['self', 'other'].map((id, slot) => ({ id, slot, joinedStep: 0, presence: 'here' }));
  const { baseline } = codec;
  emulator.receive({ type: 'welcome', id: 'self', state: self, sendRateHz: 20, players, baseline }, 0);
  return Array.from({ length: 7000 }, (_, nowMs) => {
    const x = script[nowMs];
    const other = { runner: { ...NEW_RUNNER, x }, ack: 0 };
    if (x !== undefined) emulator.receive(codec.encode(Math.round(nowMs / TICK_MS), [self, other]), nowMs);
    emulator.advance(nowMs);
    // The server is quiet and not gone, so it echoes any ping that is owed.
    emulator.receive(PING, nowMs);
    const { viewServerMs, poses } = scene.view(nowMs);
    return { viewServerMs, ...poses.get('other') };
  });
}

describe('faults that netcode commonly has', () => {
  it('input applied twice', () => {
    const predictor = new Predictor(step, { ...NEW_RUNNER, x: 0 });
    for (const seq of [1, 2, 3, 4, 5]) predictor.predict(right(seq));
    predictor.reconcile({ ...NEW_RUNNER, x: 15 }, 3);
    expect(predictor.pending).toEqual([right(4), right(5)]);
    expect(predictor.state.x).toBe(25);
  });

  it.each([30, 60, 144])('display sets speed: %i frames a second', (fps) => {
    const { sim, runner } = pair({ fps });
    const drawn = runner.watch();
    runner.hold('right', 1000);
    sim.run(1000);
    expect(Math.abs(runner.player.runner.x - 100 - 300)).toBeLessThanOrEqual(5);
    for (const stride of strides(drawn.slice(0, fps - 1))) expect(stride).toBeCloseTo(300 / fps, 6);
  });

  it('setting changes in flight', () => {
    const { sim, runner } = pair();
    const inputs = runner.collect('input');
    runner.press('right');
    sim.runUntil(() => inputs.length === 6);
    runner.configure({ speed: 2 });
    sim.runUntil(() => inputs.length === 12);
    runner.release('right');
    expect(runner.meters.read().pendingInputs).toBe(12);
    sim.run(1000);
    expect(runner.lane()).toMatchObject({ client: { x: 142, corrections: 0 }, server: { x: 142 } });
  });

  it('stuck key', () => {
    const { sim, runner } = pair();
    runner.hold('right', 500);
    const { x } = runner.client.own.shown;
    sim.run(1000);
    expect(runner.lane()).toMatchObject({ client: { x, gait: 'idle' }, server: { x } });
  });

  it.each(VIEWS)('hidden tab: %o', (settings) => {
    const { sim, runner, watcher } = pair({ settings });
    place(runner, 0);
    sim.run(1000);
    watcher.setHidden(true);
    sim.run(16_000);
    runner.hold('right', 2000);
    sim.run(2000);
    const drawn = watcher.watch(runner.id);
    watcher.setHidden(false);
    sim.runUntil(() => drawn.length > 0);
    expect(watcher.scene.inspect(runner.id)?.bufferedCount ?? 0).toBeLessThan(5);
    sim.run(1000);
    expect(changes(drawn.map(({ x }) => x))).toEqual([600]);
  });

  it.each(VIEWS)('late joiner: %o', (settings) => {
    const { sim, runner } = pair({ startMs: 3_600_000, settings: { speed: 2 } });
    runner.press('right');
    sim.run(500);
    const joiner = sim.open({ settings: { snapshotRateHz: 20, ...settings } });
    const drawn = joiner.watch(runner.id);
    sim.run(1000);
    expect(drawn[0].x).toBeGreaterThan(100);
    expect(worstPullBack(drawn)).toBe(0);
    expect(drawn.find(({ x }) => x > drawn[0].x).atMs - drawn[0].atMs).toBeLessThanOrEqual(100 + 2 * 50);
  });

  it('stale inputs on reconnect', () => {
    const { sim, runner, watcher } = pair();
    const { id } = runner;
    runner.press('right');
    sim.run(500);
    runner.disconnect();
    sim.run(10);
    const { x } = runner.player.runner;
    runner.press('jump');
    sim.run(2990);
    runner.release('right');
    runner.connect();
    const inputs = runner.collect('input');
    sim.run(1000);
    expect(inputs).toEqual([]);
    expect(runner.id).toBe(id);
    expect(runner.lane()).toMatchObject({ client: { x }, server: { x } });
    expect(watcher.frame.lanes.map((lane) => lane.id)).toEqual([id, watcher.id]);
  });

  it('sequence after reconnect', () => {
    const { sim, runner } = pair({ settings: { speed: 1 } });
    runner.press('right');
    sim.runUntil(() => runner.player.ack === 600, 11_000);
    runner.release('right');
    runner.disconnect();
    runner.connect();
    sim.run(500);
    runner.hold('left', 0);
    sim.run(500);
    expect(runner.player).toMatchObject({ ack: 602, runner: { x: 699 } });
  });

  it.each([2 ** 7, 2 ** 16, 2 ** 31, 2 ** 32])('counter wrap: at %i', (width) => {
    const play = (start) => {
      const { sim, runner, watcher } = pair({ startMs: Math.max(0, start - 90) * TICK_MS });
      runner.player.queue.ack = start;
      runner.player.moveTo({ ...NEW_RUNNER, knocks: start + 9, teleports: start + 9 });
      runner.disconnect();
      runner.connect();
      sim.run(500);
      const verdicts = runner.collect('verdict');
      runner.client.command({ type: 'teleport' });
      runner.press('right');
      sim.runUntil(() => runner.client.own.shownSeq === start + 60);
      runner.release('right');
      runner.client.command({ type: 'shove' });
      runner.press('tag');
      sim.run(1000);
      return [runner.lane().client.x, watcher.lane(runner.id).client.x, verdicts[0].limited];
    };
    expect(play(width - 10)).toEqual([320, 320, false]);
  });

  it.each(VIEWS)('teleport drawn as a slide: %o', (settings) => {
    const { sim, runner, watcher } = pair({ settings });
    place(runner, 900);
    sim.run(2000);
    const tracks = [runner.watch(), watcher.watch(runner.id), watcher.watch(runner.id, 'server')];
    sim.run(100);
    runner.client.command({ type: 'teleport' });
    sim.run(1000);
    for (const drawn of tracks) {
      expect(changes(drawn.map(({ x, gait }) => `${x} ${gait}`))).toEqual(['900 idle', '100 idle']);
    }
  });

  it.each(['buffer', 'adaptive'])('idle, then move: %s', (mode) => {
    const frames = drawScript({ 50: 0, 100: 0, 5000: 15, 5050: 15 }, { mode });
    const drawnAt = (timeMs) => {
      const index = frames.findIndex(({ viewServerMs }) => viewServerMs >= timeMs);
      return frames[index].x - (frames[index].viewServerMs - timeMs) * (15 / 50);
    };
    expect(frames.findLast(({ viewServerMs }) => viewServerMs <= 4950).x).toBe(0);
    expect(drawnAt(4975)).toBeCloseTo(7.5, 6);
  });

  it.each(VIEWS)('never settles: %o', (settings) => {
    const frames = drawScript({ 50: 70, 100: 85, 150: 100, 200: 100 }, settings);
    expect(frames[1500]).toMatchObject({ x: 100, gait: 'idle' });
    expect(frames.at(-1)).toMatchObject({ x: 100, gait: 'idle' });
  });

  it.each([60, 20])('burst after a stall: send rate %i', (sendRateHz) => {
    const { sim, runner } = pair({ sendRateHz, settings: { speed: 2 } });
    const inputs = runner.collect('input');
    runner.press('right');
    sim.run(1000);
    const normalPending = runner.meters.read().pendingInputs;
    runner.socket.stall(1000);
    sim.run(3000);
    expect(runner.player.queue.depth).toBeLessThanOrEqual(5);
    expect(runner.meters.read().pendingInputs).toBeLessThanOrEqual(normalPending + 3);
    runner.release('right');
    const x = 100 + 2 * inputs.length;
    sim.run(1000);
    expect(runner.lane()).toMatchObject({ client: { x, corrections: 0 }, server: { x } });
  });

  it('extra inputs buy speed: the queue applies no more than the steps and the bank', () => {
    const queue = new InputQueue(0, { bankSteps: 240, window: Infinity });
    let applied = 0;
    for (let tick = 1000, seq = 1; tick < 1600; tick++) {
      for (let count = 0; count < 20; count++) queue.push(right(seq++));
      queue.play(tick, () => applied++);
    }
    expect(applied).toBeGreaterThan(600);
    expect(applied).toBeLessThanOrEqual(600 + 240);
  });

  it('extra inputs buy speed: the room drops the sender, and nobody else', () => {
    const { sim, runner, watcher } = pair();
    const codec = new InputEncoder(0);
    for (let seq = 1; seq <= 12_000; seq += 20) {
      runner.socket.send(codec.encode(Array.from({ length: 20 }, (_, index) => right(seq + index))));
      sim.run(TICK_MS);
    }
    expect(runner.player.ack).toBeLessThanOrEqual(600 + 240);
    expect([runner.refused?.reason, watcher.refused]).toEqual(['flooding', undefined]);
  });

  it.each(VIEWS.flatMap((view) => [60, 20].map((rate) => [view, rate])))(
    'run and idle flicker: %o, send rate %i',
    (view, sendRateHz) => {
      for (const seed of [1, 2, 3, 4]) {
        const settings = { ...view, seed, jitterMs: 30, speed: 2 };
        const { sim, runner, watcher } = pair({ seed, sendRateHz, fps: 144, settings });
        const tracks = [runner.watch(), watcher.watch(runner.id), watcher.watch(runner.id, 'server')];
        sim.run(100);
        runner.hold('right', 5000);
        sim.run(1500);
        const gaits = tracks.map((drawn) => changes(drawn.map(({ gait }) => gait)).join());
        expect(gaits).toEqual(['idle,run,idle', 'idle,run,idle', 'idle,run,idle']);
      }
    },
  );

  it.each([10, 60])('one-shot repeats: %i frames a second', (fps) => {
    const { sim, runner, watcher } = pair({ fps, settings: { delayMs: 1000 } });
    const inputs = runner.collect('input');
    const truths = runner.tap('truth');
    runner.hold('jump', 3000);
    expect(inputs.filter(({ input }) => input.buttons & Button.jump)).toHaveLength(1);
    const heights = truths.map(({ snapshot }) => snapshot.players[0].runner.y);
    expect(changes(heights.map((y) => y > 0)).filter(Boolean)).toHaveLength(1);
    expect(Math.max(...heights)).toBe(JUMP_HEIGHT);
    sim.run(1000);
    for (const viewer of [runner, watcher]) {
      expect(viewer.lane(runner.id)).toMatchObject({ client: { landings: 1 }, server: { landings: 1 } });
    }
  });

  it('acting for another', () => {
    const { sim, runner, watcher } = pair();
    place(runner, 500);
    for (const type of ['shove', 'teleport', 'remove']) watcher.socket.send({ type, id: runner.id });
    sim.run(500);
    expect(runner.player.runner).toEqual({ ...NEW_RUNNER, x: 500 });
    expect(watcher.player.runner).toMatchObject({ knocks: 1, teleports: 1 });
  });
});
