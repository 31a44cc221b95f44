// Usage: tsx bench/smoothness/main.ts [--outage trace.csv] [--plot out.svg] [trace.csv ...]
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { Interpolator } from '../../src/netcode/index.ts';
import { installPeers } from '../peers/install.ts';
import { printTable, verdict } from '../report.ts';
import { readTrace, seededTrace, type SeededLink, type Trace } from './links.ts';
import { overshoot, recoveryTimesMs, seededOutage } from './looks.ts';
import { colyseus, geckos } from './peers.ts';
import { FRAME_MS, type Contender } from './playback.ts';
import { plot } from './plot.ts';
import { pool, score, type Conditions, type Score } from './score.ts';

const INTERVAL_MS = 50;
const COLYSEUS_DELAYS_MS = [55, 60, 75, 100, 150, 200, 300];
const OTHER_WALKS = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
const STAND_INS: [string, SeededLink][] = [
  ['calm', { jitterMs: 6 }],
  ['short stalls', { jitterMs: 8, stallMs: 300 }],
  ['long stalls', { jitterMs: 15, stallMs: 800 }],
];
const OTHER_LINKS: [string, SeededLink, Conditions?][] = [
  ['30 ms jitter', { jitterMs: 30 }],
  ['100 ms jitter', { jitterMs: 100 }],
  ['200 ms jitter', { jitterMs: 200 }],
  ['1% loss', { jitterMs: 10, lossPct: 1 }],
  ['5% loss', { jitterMs: 10, lossPct: 5 }],
  ['datagrams, 10% loss', { jitterMs: 10, lossPct: 10 }, { transport: 'datagram' }],
  ['datagrams, 100 ms jitter', { jitterMs: 100 }, { transport: 'datagram' }],
  ['10 a second, 30 ms jitter', { jitterMs: 30 }, { intervalMs: 100 }],
  ['60 a second, 30 ms jitter', { jitterMs: 30 }, { intervalMs: 1000 / 60 }],
];

const { values: options, positionals: paths } = parseArgs({
  options: { outage: { type: 'string' }, plot: { type: 'string' } },
  allowPositionals: true,
});
const source = paths.length > 0 ? 'measured traces' : 'seeded links';
const traces =
  paths.length > 0
    ? paths.map((path) => ({ name: basename(path, '.csv'), trace: readTrace(path) }))
    : STAND_INS.map(([name, link], seed) => ({ name, trace: seededTrace(link, seed) }));
if (paths.length === 0) console.log('No trace was given, so smoothness is scored on seeded links.');
installPeers();

type NewContender = (intervalMs: number) => Contender;
const lagtrack: NewContender = () => new Interpolator();
const everyTrace = traces.map(({ trace }) => trace);

function run(newContender: NewContender, over: Trace[], conditions: Conditions = {}): Score {
  const { intervalMs = INTERVAL_MS } = conditions;
  return pool(over.map((trace) => score(newContender(intervalMs), trace, conditions)));
}

function race(over: Trace[], ...conditions: Conditions[]): Record<'ours' | 'colyseus' | 'geckos', Score> {
  const runAll = (newContender: NewContender): Score =>
    pool(conditions.map((each) => run(newContender, over, each)));
  return { ours: runAll(lagtrack), colyseus: runAll(colyseus), geckos: runAll(geckos) };
}

function row(link: string, scores: ReturnType<typeof race>): Record<string, string> {
  const cell = ({ lagMs, glitchPct }: Score): string => `${lagMs.toFixed(0)} ms, ${glitchPct.toFixed(2)}%`;
  return {
    link,
    Lagtrack: cell(scores.ours),
    Colyseus: cell(scores.colyseus),
    geckos: cell(scores.geckos),
    'Lagtrack off path, px': scores.ours.offPathPx.toFixed(2),
  };
}

function target(what: string, measured: number, most: number): Record<string, string | number> {
  return { what, measured, 'at most': most, target: verdict(measured <= most) };
}

const all = race(everyTrace, {});
const otherWalks = race(everyTrace, ...OTHER_WALKS.map((seed) => ({ seed })));
// Frames keep step with the snapshots, so it matters where between two frames a snapshot tends to arrive.
const otherPhases = race(
  everyTrace,
  ...OTHER_WALKS.map((seed, index) => ({ seed, phaseMs: (FRAME_MS * index) / OTHER_WALKS.length })),
);
printTable(`Smoothness on ${source}: age of what is drawn, and glitched frames`, [
  ...traces.map(({ name, trace }) => row(name, race([trace], {}))),
  row('all', all),
  row(`all, ${OTHER_WALKS.length} other walks`, otherWalks),
  row('the same, each at another frame phase', otherPhases),
]);

const others = [
  ...OTHER_LINKS.map(([name, link, conditions], index) => ({
    name,
    ...race([seededTrace(link, 100 + index)], { ...conditions, seed: 100 + index }),
  })),
  { name: `${source}, 10 a second`, ...race(everyTrace, { intervalMs: 100 }) },
  { name: `${source}, 60 a second`, ...race(everyTrace, { intervalMs: 1000 / 60 }) },
];
printTable(
  'Smoothness in other conditions',
  others.map((scores) => row(scores.name, scores)),
);

const byDelay = COLYSEUS_DELAYS_MS.map((delayMs) => ({
  label: String(delayMs),
  ...run((intervalMs) => colyseus(intervalMs, delayMs), everyTrace),
}));
printTable(
  'Colyseus at other delays',
  byDelay.map(({ label, lagMs, glitchPct }) => ({
    'delay, ms': label,
    'age, ms': lagMs,
    'glitched, %': glitchPct,
  })),
);

const losses = others.filter(
  ({ ours, colyseus: theirs }) => ours.lagMs > theirs.lagMs && ours.glitchPct > theirs.glitchPct,
);
const outage = options.outage ? readTrace(options.outage) : seededOutage();
const recoveriesMs = recoveryTimesMs(new Interpolator(), outage);
if (recoveriesMs.length === 0) throw new Error(`${options.outage} holds no outage that ends.`);
printTable(`Smoothness targets, on ${source}`, [
  target('age, times Colyseus', all.ours.lagMs / all.colyseus.lagMs, 0.5),
  target('glitches, times Colyseus', all.ours.glitchPct / all.colyseus.glitchPct, 0.5),
  target('off path, px', all.ours.offPathPx, 0.3),
  target('other walks: age', otherWalks.ours.lagMs / otherWalks.colyseus.lagMs, 0.5),
  target('other walks: glitches', otherWalks.ours.glitchPct / otherWalks.colyseus.glitchPct, 0.5),
  target('other phases: age', otherPhases.ours.lagMs / otherPhases.colyseus.lagMs, 0.5),
  target('other phases: glitches', otherPhases.ours.glitchPct / otherPhases.colyseus.glitchPct, 0.5),
  target('other conditions lost on both measures', losses.length, 0),
  target(
    'overshoot of a stop, units',
    overshoot(() => new Interpolator()),
    2,
  ),
  target(`recovery from ${options.outage ? 'the' : 'a seeded'} outage, ms`, Math.max(...recoveriesMs), 2000),
]);

if (options.plot) {
  const svg = plot(`Lag against glitches on ${traces.length} ${source}: lower left is better`, [
    { name: 'Lagtrack, defaults', colour: '#0f766e', points: [{ ...all.ours, label: 'Lagtrack' }] },
    { name: 'Colyseus, by its delay setting in ms', colour: '#b45309', points: byDelay },
    { name: 'geckos, defaults', colour: '#6d28d9', points: [all.geckos] },
  ]);
  writeFileSync(options.plot, svg);
}
