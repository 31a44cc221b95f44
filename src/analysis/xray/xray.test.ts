import { describe, expect, it } from 'vitest';
import { record } from '../../../test/simulation/record.ts';
import { Simulation } from '../../../test/simulation/simulation.ts';
import { TICK_MS } from '../../game/time.ts';
import { laneHistory } from '../recording/lane-history.ts';
import { readRun } from '../recording/read-run.ts';
import { writeRun } from '../recording/write-run.ts';
import { bufferPicture } from './buffer.ts';
import { inputsPicture } from './inputs.ts';
import { momentAt } from './moment.ts';
import { packetsPicture } from './packets.ts';
import { trailPicture } from './trail.ts';

function open(settings = {}, options = {}) {
  const sim = new Simulation({ startMs: 3_600_000_000 });
  const page = sim.join({ settings, hello: { bots: 1 }, ...options });
  const recorder = record(page);
  sim.run(2000);
  const botId = page.client.room.players.find(({ kind }) => kind === 'bot').id;
  const now = () => momentAt(recorder.live(), page.frame.atMs);
  /** What `read` gives in each frame of the next `durationMs`. */
  const film = (durationMs, read) => {
    const readings = [];
    let isRolling = true;
    page.onFrame(() => isRolling && readings.push(read(now())));
    sim.run(durationMs);
    isRolling = false;
    return readings;
  };
  return { sim, page, recorder, botId, now, film };
}

const range = (values) => [Math.min(...values), Math.max(...values)];
const ofKind = (kind, marks) => marks.filter((mark) => mark.kind === kind);

describe('packets', () => {
  it('fill each direction for as long as it takes, and only snapshots cross the lanes of others', () => {
    const { page, botId, film } = open({ delayMs: 1000, uplinkPct: 20, speed: 1 });
    page.hold('right', 1000);
    page.press('right');
    const counts = (id, kind) =>
      range(film(1000, (moment) => ofKind(kind, packetsPicture(moment, id, id === page.id).flying).length));
    for (const [count, expected] of [
      [counts(page.id, 'inputs'), 200 / TICK_MS],
      [counts(page.id, 'snapshot'), 8],
      [counts(botId, 'snapshot'), 8],
    ]) {
      expect(count[0]).toBeGreaterThanOrEqual(expected - 1.01);
      expect(count[1]).toBeLessThanOrEqual(expected + 1.01);
    }
    expect(counts(botId, 'inputs')).toEqual([0, 0]);
  });

  it('follow a trace, and not the Delay that it replaces', () => {
    const { sim, page, botId, now } = open({ delayMs: 0 });
    page.emulator.playTrace(() => ({ roundTripMs: 1100, jitterMs: 0, lossRatio: 0 }), page.nowMs);
    sim.run(1000);
    expect([5, 6]).toContain(ofKind('snapshot', packetsPicture(now(), botId, false).flying).length);
  });

  it('land where their sender had the runner', () => {
    const { sim, page, botId, film } = open({ delayMs: 400 });
    const [arrived, drawn] = [page.collect('snapshot'), page.watch()];
    page.press('right');
    const targets = (id, kind, durationMs) => {
      const read = (moment) => ofKind(kind, packetsPicture(moment, id, id === page.id).flying);
      return new Set(film(durationMs, read).flatMap((marks) => marks.map(({ toX }) => toX)));
    };
    const [inputs, snapshots] = [targets(page.id, 'inputs', 1000), targets(botId, 'snapshot', 1000)];
    sim.run(500);
    const { slot } = page.client.room.players.find(({ id }) => id === botId);
    expect(inputs.size).toBeGreaterThan(50);
    expect(drawn.map(({ x }) => Math.fround(x))).toEqual(expect.arrayContaining([...inputs]));
    expect(snapshots.size).toBeGreaterThan(3);
    const carried = arrived.map(({ snapshot }) => snapshot.players[slot].runner.x);
    expect(carried).toEqual(expect.arrayContaining([...snapshots]));
  });

  it.each([
    ['stream', 3],
    ['datagram', 0],
  ])('burst when lost, and on a %s %i queue behind', (transport, queued) => {
    const { page, botId, film } = open({ transport, delayMs: 300 });
    page.emulator.network.cut(100, page.nowMs);
    const pictures = film(2000, (moment) => packetsPicture(moment, botId, false));
    const most = (part) => Math.max(...pictures.map((picture) => ofKind('snapshot', picture[part]).length));
    expect([most('bursts'), most('held')]).toEqual([1, queued]);
    expect(pictures.some(({ flying }) => flying.some(({ resent }) => resent))).toBe(transport === 'stream');
    expect(pictures.at(-1)).toMatchObject({ bursts: [], held: [] });
  });
});

describe('inputs', () => {
  it.each([
    [{}, true],
    [{ reconcile: false }, false],
    [{ predict: false }, false],
    [{ transport: 'datagram', lossPct: 30, jitterMs: 200, resend: false }, true],
  ])(
    'with %j leave a footprint each, from the confirmed position to the prediction',
    (settings, isReplayed) => {
      const { sim, page, film } = open({ delayMs: 400, ...settings });
      const reconciled = page.collect('reconciled');
      sim.run(500);
      page.client.keys.startAutopilot(sim.random);
      const counts = film(5000, (moment) => {
        const { unacked, ...picture } = inputsPicture(moment);
        const { pending, state } = page.client.own.predictor;
        expect(picture.isReplayed).toBe(isReplayed);
        expect(unacked.footprints.map(({ seq }) => seq)).toEqual(pending.map(({ seq }) => seq));
        expect(reconciled.at(-1).server.runner).toMatchObject(unacked.confirmed);
        expect(unacked.footprints.at(-1) ?? unacked.confirmed).toMatchObject({ x: state.x, y: state.y });
        return unacked.footprints.length;
      });
      expect(Math.max(...counts)).toBeGreaterThan(24);
    },
  );

  it('drop off as they are acknowledged', () => {
    const { page, film } = open({ delayMs: 400 });
    const inputs = page.collect('input');
    page.hold('right', 200);
    const pictures = film(1000, (moment) => inputsPicture(moment));
    const dropped = pictures.flatMap(({ acknowledged }) => acknowledged.filter(({ age }) => age === 0));
    expect(dropped.map(({ seq }) => seq)).toEqual(inputs.map(({ input }) => input.seq));
    expect(pictures.at(-1)).toMatchObject({ acknowledged: [], unacked: { footprints: [] } });
  });

  it('have an arrow for a shove, and none for a teleport', () => {
    const { sim, page, recorder, now, film } = open();
    page.client.command({ type: 'shove' });
    sim.run(400);
    expect(inputsPicture(now()).correction).toMatchObject({ before: { x: 100 }, after: { x: 20 } });
    expect(page.meters.read().lastCorrection.distance).toBe(80);
    page.client.restart();
    sim.run(300);
    expect(page.lane().client).toMatchObject({ x: 100, corrections: 1 });
    expect(laneHistory(recorder.recording(), page.id).corrections).toHaveLength(1);
    expect(film(1000, (moment) => inputsPicture(moment).correction).filter(Boolean)).toEqual([]);
    expect(page.meters.read().lastCorrection).toBeUndefined();
  });
});

describe('the buffer', () => {
  it.each([
    {},
    { mode: 'buffer', bufferMs: 600 },
    { mode: 'buffer', bufferMs: 400, snapshotRateHz: 60, transport: 'datagram', jitterMs: 300, lossPct: 30 },
    { jitterMs: 300, lossPct: 10 },
  ])('with %j shows what the interpolator holds', (settings) => {
    const { page, botId, film } = open(settings);
    const checked = film(10_000, (moment) => {
      const { from, to, renderTimeMs, bufferedCount, bufferedMs } = page.scene.inspect(botId);
      const { passed, ahead } = bufferPicture(moment, botId).buffer;
      const near = ({ x, t }) => ({ x, dueMs: expect.closeTo(t - renderTimeMs, 1) });
      expect(ahead).toHaveLength(bufferedCount);
      expect(passed).toEqual(near(bufferedCount > 0 ? from : to));
      if (bufferedCount === 0) return false;
      expect(ahead[0]).toEqual(near(to));
      expect(ahead.at(-1).dueMs).toBeCloseTo(bufferedMs, 1);
      return true;
    });
    expect(checked.filter(Boolean).length).toBeGreaterThan(300);
  });

  it.each([
    ['adaptive', 'extrapolating'],
    ['buffer', 'frozen'],
  ])('in %s mode drains on a cut link, and is then %s', (mode, playout) => {
    const { sim, page, botId, now, film } = open({ mode, bufferMs: 300, transport: 'datagram' });
    expect(film(1000, (moment) => bufferPicture(moment, botId).underruns).flat()).toEqual([]);
    sim.runUntil(() => page.lane(botId).server.gait === 'idle');
    sim.runUntil(() => page.lane(botId).server.gait === 'run');
    sim.run(500);
    page.emulator.network.cut(1000, page.nowMs);
    sim.run(900);
    const { buffer, underruns } = bufferPicture(now(), botId);
    expect(buffer).toMatchObject({ playout, ahead: [] });
    const drawnX = page.lane(botId).client.x;
    expect(underruns).toEqual([{ playout, fromX: buffer.passed.x, toX: expect.closeTo(drawnX), age: 0 }]);
    expect(drawnX === buffer.passed.x).toBe(playout === 'frozen');
  });

  it.each([{ interpolate: false }, { mode: 'tween' }])('with %j is only the newest snapshot', (settings) => {
    const { page, botId, film } = open({ ...settings, transport: 'datagram', jitterMs: 400 });
    const drawnXs = film(3000, (moment) => {
      const { x } = page.scene.drawn(botId).runner;
      expect(bufferPicture(moment, botId)).toEqual({ buffer: undefined, newestX: x, underruns: [] });
      return x;
    });
    expect(new Set(drawnXs).size).toBeGreaterThan(10);
  });
});

describe('the trail', () => {
  it.each([60, 90, 120, 144, 165])('of a steady run is evenly spaced at %i frames a second', (fps) => {
    const { page, now } = open({}, { fps });
    page.hold('right', 1500);
    const xs = trailPicture(now(), page.id).map(({ x }) => x);
    const [least, most] = range(xs.slice(1).map((x, index) => x - xs[index]));
    expect(xs.length).toBeGreaterThanOrEqual(40);
    expect(least).toBeGreaterThan(3);
    expect(most).toBeCloseTo(least, 2);
  });

  it('piles up six frames to a snapshot with Interpolate off', () => {
    const { sim, page, botId, now } = open({ interpolate: false });
    sim.runUntil(() => page.lane(botId).client.gait === 'idle');
    sim.runUntil(() => page.lane(botId).client.gait === 'run');
    sim.run(1200);
    expect(range(trailPicture(now(), botId).map(({ repeats }) => repeats))).toEqual([0, 5]);
  });
});

describe('every layer', () => {
  const pictures = (moment, selfId, botId, options) => ({
    packets: packetsPicture(moment, selfId, true),
    inputs: inputsPicture(moment, options),
    buffer: bufferPicture(moment, botId),
    trail: trailPicture(moment, botId),
  });

  it('shows when scrubbed what it showed live, up to the last frame', () => {
    const { sim, page, botId, recorder, film } = open({ delayMs: 300, jitterMs: 80, lossPct: 10 });
    page.client.keys.startAutopilot(sim.random);
    const live = film(3000, (moment) => [moment.atMs, pictures(moment, page.id, botId)]);
    const recording = recorder.recording();
    sim.run(1000);
    expect(live.at(-1)[0]).toBe(recording.endMs);
    expect(ofKind('snapshot', live.at(-1)[1].packets.flying)).not.toEqual([]);
    for (const [atMs, shown] of live)
      expect(pictures(momentAt(recording, atMs), page.id, botId)).toEqual(shown);
  });

  it('shows of a saved run what it holds', async () => {
    const { page, botId, recorder } = open({ mode: 'buffer', bufferMs: 400, delayMs: 400 });
    page.hold('right', 2000);
    const original = recorder.recording();
    const { recording } = await readRun(new Blob([writeRun(original)]));
    const savedBot = recording.room.players.find(({ kind }) => kind === 'bot');
    const { atMs } = original.frames.at(-40);
    const paused = pictures(momentAt(original, atMs + 1), page.id, botId);
    const moment = momentAt(recording, atMs + 1 - original.startMs);
    const saved = pictures(moment, recording.room.selfId, savedBot.id, { isSavedRun: true });

    const xs = (marks) => marks.map(({ x }) => Math.round(x));
    expect(saved.packets.flying).toHaveLength(paused.packets.flying.length);
    expect(xs(saved.buffer.buffer.ahead)).toEqual(xs(paused.buffer.buffer.ahead));
    expect(saved.trail.at(-1).x).toBeCloseTo(paused.trail.at(-1).x, 1);
    const { footprints } = saved.inputs.unacked;
    expect(footprints.length).toBeGreaterThan(20);
    expect(footprints).toEqual(paused.inputs.unacked.footprints.slice(0, footprints.length));
  });

  it('keeps nothing of a socket that has closed', () => {
    const { sim, page, botId, now } = open({ delayMs: 2000 });
    page.hold('right', 500);
    page.disconnect();
    sim.run(50);
    expect(pictures(now(), page.id, botId)).toMatchObject({
      packets: { flying: [] },
      inputs: { unacked: undefined },
    });
    page.connect();
    sim.run(50);
    const { packets, inputs, buffer } = pictures(now(), page.id, botId);
    expect(ofKind('inputs', packets.flying)).toEqual([]);
    expect(inputs.unacked).toMatchObject({ confirmed: { x: 100 }, footprints: [] });
    expect(buffer).toMatchObject({ buffer: undefined, newestX: undefined });
  });

  it('keeps nothing from before the tab was hidden', () => {
    const { sim, page, botId, now } = open();
    page.hold('right', 500);
    page.setHidden(true);
    sim.run(5000);
    page.setHidden(false);
    const { atMs } = page.frame;
    sim.runUntil(() => page.frame.atMs > atMs);
    const { packets, inputs, trail } = pictures(now(), page.id, botId);
    expect(trail).toHaveLength(1);
    expect(inputs.acknowledged).toEqual([]);
    expect(packets.held).toEqual([]);
    for (const { fromX } of packets.flying) expect(Math.abs(fromX - page.lane().server.x)).toBeLessThan(20);
  });
});
