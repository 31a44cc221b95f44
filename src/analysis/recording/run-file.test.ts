import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Simulation } from '../../../test/simulation/simulation.ts';
import { INPUT_WINDOW, MAX_BOTS, MAX_PEOPLE } from '../../game/limits.ts';
import { DEFAULT_SETTINGS } from '../../protocol/settings.ts';
import { timelineCsv } from './csv.ts';
import { laneHistory } from './lane-history.ts';
import { packLanes } from './packed-frame.ts';
import { readRun } from './read-run.ts';
import { MOST } from './recording.ts';
import { fitName, MAX_NAME_SIZE } from '../../protocol/names.ts';
import { MAX_RUN_BYTES } from './run-format.ts';
import { record } from '../../../test/simulation/record.ts';
import { writeRun } from './write-run.ts';

// Never write this file again: it stands for the runs that people have saved.
const VERSION_1 = readFileSync(new URL('../../../test/fixtures/run-v1.json', import.meta.url), 'utf8');

const read = (text) => readRun(new Blob([text]));

function edited(edit) {
  const run = JSON.parse(VERSION_1);
  edit(run);
  return JSON.stringify(run);
}

test('a version 1 file opens', async () => {
  const { recording } = await read(VERSION_1);
  const [ada, bot] = recording.room.players;
  expect(ada).toMatchObject({ id: recording.room.selfId, name: 'Ada 艾达', kind: 'person' });
  expect(bot).toMatchObject({ kind: 'bot', number: 1 });
  expect(laneHistory(recording, ada.id).corrections).toMatchObject([{ distance: 80 }]);
  expect(JSON.parse(writeRun(recording))).toEqual(JSON.parse(VERSION_1));
});

test.each([undefined, 'my own note', [{ atMs: 0 }]])(
  'with settings of %j it opens, and they are unknown',
  async (settings) => {
    const { recording } = await read(edited((run) => (run.settings = settings)));
    expect(new Set(recording.frames.map(({ setup }) => setup))).toEqual(new Set([undefined]));
  },
);

test('each frame has its settings again after saving and opening', async () => {
  const simulation = new Simulation();
  const visitor = simulation.join();
  const recorder = record(visitor);
  simulation.run(31_000);
  visitor.configure({ delayMs: 600, lossPct: 2.5, predict: false });
  simulation.run(500);
  visitor.emulator.playTrace(() => ({ roundTripMs: 50, jitterMs: 0, lossRatio: 0 }), visitor.nowMs);
  simulation.run(500);
  const text = writeRun(recorder.recording());
  expect(JSON.parse(text).settings).toMatchObject([
    { atMs: 0, delayMs: 200, hasTrace: false },
    { delayMs: 600, hasTrace: false },
    { delayMs: 600, hasTrace: true },
  ]);
  const setups = ({ frames }) => frames.map(({ setup }) => [setup.settings, setup.hasTrace]);
  expect(setups((await read(text)).recording)).toEqual(setups(recorder.recording()));
});

test.each([
  {},
  { predict: false, interpolate: false, snapshotRateHz: 60 },
  { reconcile: false, mode: 'tween', transport: 'datagram', lossPct: 30, jitterMs: 300 },
  { mode: 'buffer', delayMs: 3000, lossPct: 30, speed: 20, snapshotRateHz: 1 },
])('a run with %j is the same after saving and opening', async (settings) => {
  const simulation = new Simulation({ startMs: 3_600_000_000 });
  const visitor = simulation.open({ settings, hello: { bots: 2 } });
  const recorder = record(visitor);
  visitor.client.keys.startAutopilot(simulation.random);
  for (const type of ['shove', 'addBot', 'teleport', 'removeBot']) {
    simulation.run(2000);
    visitor.client.command({ type });
    visitor.emulator.network.cut(300, visitor.nowMs);
  }
  visitor.hold('tag', 2000);
  const original = recorder.recording();
  const text = writeRun(original);
  const { recording, problem } = await read(text);
  expect(problem).toBeUndefined();
  expect(writeRun(recording)).toBe(text);
  const xs = ({ room, ...rest }) =>
    room.players.flatMap(({ id }) =>
      laneHistory({ room, ...rest }, id).frames.map(({ client }) => client?.x),
    );
  expect(xs(recording)).toEqual(xs(original).map((x) => x && expect.closeTo(x, 1.9)));
});

test('the longest name that the page takes survives a saved run', async () => {
  const { recording } = await read(VERSION_1);
  const name = fitName(`e${'\u0301'.repeat(MAX_NAME_SIZE - 1)}`);
  const players = recording.room.players.map((player) => Object.assign(player, { name }));
  const saved = await read(writeRun({ ...recording, room: { ...recording.room, players } }));
  expect(saved.recording.room.players[0].name).toHaveLength(MAX_NAME_SIZE);
});

test('the largest run that can be recorded is under the limit for opening one', async () => {
  const { recording } = await read(VERSION_1);
  const [big, long] = [9_999_999, -99_999.99];
  const players = Array.from({ length: MOST.players }, (_, index) => ({
    ...recording.room.players[0],
    id: `${index}`,
    name: '字'.repeat(MAX_NAME_SIZE),
  }));
  const present = players.slice(-(MAX_PEOPLE + MAX_BOTS));
  const pose = {
    x: 999.99,
    y: 104.99,
    gait: 'idle',
    facing: -1,
    landings: big,
    knocks: big,
    corrections: big,
  };
  const blend = {
    fromMs: long,
    fromX: 1000,
    toMs: long,
    toX: 1000,
    factor: 19.9999,
    bufferedMs: long,
    bufferedCount: 999,
  };
  const times = { atMs: 29_999.99, serverMs: 999_999_999_999.99, viewServerMs: 999_999_999_999.99 };
  const point = { x: 1000, y: 105 };
  const largest = {
    frames: {
      ...times,
      mode: 'adaptive',
      players: present,
      values: packLanes(present.map(() => ({ client: pose, server: pose, blend }))),
    },
    arrivals: { ...times, players: present, positions: new Float32Array(2 * present.length).fill(1000) },
    reconciliations: {
      ...recording.reconciliations[0],
      ...times,
      pending: Array(INPUT_WINDOW).fill({ seq: 999_999_999, buttons: 31 }),
      replayPath: Array(INPUT_WINDOW).fill(point),
    },
    packets: { ...recording.packets[0], ...times, seq: 999_999_999, sentMs: long, arrivedMs: long },
    trips: Object.fromEntries(Object.keys(recording.trips[0]).map((key) => [key, long])),
  };
  const empty = {
    ...recording,
    room: { selfId: '0', players },
    frames: [],
    arrivals: [],
    reconciliations: [],
    packets: [],
    trips: [],
  };
  const size = (lists) => new Blob([writeRun({ ...empty, ...lists })]).size;
  let bytes = size({});
  for (const [name, item] of Object.entries(largest))
    bytes += (size({ [name]: [item] }) - size({}) + 1) * MOST[name];
  // A setting can change in every frame.
  const setup = {
    atMs: 0,
    hasTrace: false,
    settings: { ...DEFAULT_SETTINGS, lossPct: 100 / 3, seed: 999_999_999 },
  };
  bytes +=
    (size({ frames: [{ ...largest.frames, setup }] }) - size({ frames: [largest.frames] })) * MOST.frames;
  expect(bytes).toBeGreaterThan(MAX_RUN_BYTES / 2);
  expect(bytes).toBeLessThan(MAX_RUN_BYTES);
});

test('the reader takes as many of each thing as the recorder keeps', async () => {
  const text = edited((run) => {
    for (const [name, most] of Object.entries(MOST)) {
      const list = name === 'arrivals' ? 'snapshots' : name;
      run[list] = Array(most).fill(run[list][0]);
    }
  });
  expect((await read(text)).recording.frames).toHaveLength(MOST.frames);
});

test.each([
  ['', { cause: 'notJson' }],
  [VERSION_1.slice(0, 5000), { cause: 'notJson' }],
  ['null', { cause: 'notARun' }],
  ['{"name":"lagtrack","version":1}', { cause: 'notARun' }],
  ['{"format":"lagtrack-run","version":2}', { cause: 'newer', version: 2 }],
  ['['.repeat(100_000) + ']'.repeat(100_000), { cause: 'notARun' }],
])('wrong file %# is refused with its cause', async (text, problem) => {
  expect(await read(text)).toEqual({ problem });
});

test.each([
  ['version', (run) => delete run.version],
  ['self', (run) => (run.self = 2)],
  ['players.0.name', (run) => (run.players[0].name = '\u202eadA')],
  ['frames', (run) => (run.frames = [])],
  ['frames', (run) => (run.frames = Array(2402).fill(0))],
  ['frames.4', (run) => (run.frames[4].atMs = 0)],
  ['frames.30.lanes', (run) => (run.frames[30].lanes[1][0] = 7)],
  ['frames.30.lanes.0.1.0', (run) => (run.frames[30].lanes[0][1][0] = '12')],
  ['snapshots.2.runners', (run) => (run.snapshots[2].runners[0][0] = 7)],
  ['reconciliations.5.replayed', (run) => run.reconciliations[5].replayed.pop()],
  ['packets', (run) => delete run.packets],
])('damage at %s is named', async (field, edit) => {
  expect(await read(edited(edit))).toEqual({ problem: { cause: 'damaged', field } });
});

test('a file over the limit is refused unread, and one that cannot be read says so', async () => {
  const text = () => Promise.reject(new Error('The file is gone.'));
  expect(await readRun({ size: MAX_RUN_BYTES + 1, text })).toEqual({ problem: { cause: 'tooLarge' } });
  expect(await readRun({ size: MAX_RUN_BYTES, text })).toEqual({ problem: { cause: 'unreadable' } });
});

test('the CSV has every frame, snapshot and correction of every lane', async () => {
  const { recording } = await read(VERSION_1);
  const csv = timelineCsv(recording, ({ name }) => name || 'Bot');
  const { data, errors } = Papa.parse(csv, { header: true, dynamicTyping: true });
  const rows = (player, event) => data.filter((row) => row.player === player && row.event === event);
  expect(errors).toEqual([]);
  expect(rows('Bot', 'frame')).toHaveLength(recording.frames.length);
  expect(rows('Bot', 'snapshot')).toHaveLength(recording.arrivals.length);
  expect(rows('Ada 艾达', 'correction')).toMatchObject([{ lane: 1, correction: 80 }]);
  const last = JSON.parse(VERSION_1).frames.at(-1);
  const [, client, server, blend] = last.lanes[1];
  expect(rows('Bot', 'frame').at(-1)).toMatchObject({
    time_ms: last.atMs,
    drawn_x: client[0],
    server_x: server[0],
    buffered_ms: blend[5],
    buffer_dry: 0,
  });
});

test.each([
  ['=1+1', `"'=1+1"`],
  ['@a\u2028b', `"'@a\u2028b"`],
  [' -2', `"' -2"`],
  ['a;=1+1;"b"', '"a;=1+1;""b"""'],
])('the name %j stays text in a spreadsheet', async (name, cell) => {
  const { recording } = await read(VERSION_1);
  expect(
    timelineCsv(recording, () => name)
      .split('\r\n')[1]
      .slice(0, cell.length + 1),
  ).toBe(`${cell},`);
});
