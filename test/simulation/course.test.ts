import range from 'lodash/range.js';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { Emitter } from '../../src/client/emitter.ts';
import { DEFAULT_SETTINGS, MODES, RANGES } from '../../src/protocol/settings.ts';
import { playbackOf } from '../../src/testing/trace/playback.ts';
import { readTrace } from '../../src/testing/trace/read-trace.ts';
import { BeforeAndAfter } from '../../src/ui/lessons/BeforeAndAfter.tsx';
import { COURSE } from '../../src/ui/lessons/course/index.ts';
import { LESSON_IDS } from '../../src/ui/lessons/ids.ts';
import { LessonRun } from '../../src/ui/lessons/lesson-run.ts';
import { settingsFor } from '../../src/ui/lessons/lesson.ts';
import { lessonBot } from '../../src/ui/lessons/obstacles.ts';
import { describeStrayed } from '../../src/ui/lessons/setting-text.ts';
import { shove } from '../../src/ui/lessons/watches/own-runner.ts';
import { aim } from '../../src/ui/tag/aim.ts';
import { strides } from './measure.ts';
import { record } from './record.ts';
import { Simulation } from './simulation.ts';

/** A visitor in a lesson, who has made a guess. */
class Learner {
  constructor(id, { seed = 1, sendRateHz = 60, ...options } = {}) {
    this.lesson = COURSE[id];
    this.sim = new Simulation({ seed, sendRateHz });
    const settings = { ...settingsFor(this.lesson), seed };
    const page = (this.page = this.sim.join({ settings, hello: { bots: 1 }, ...options }));
    const recorder = record(page);
    const frames = new Emitter();
    page.onFrame((frame) => frames.emit('live', frame));
    this.view = { connection: 'connected', playback: undefined, scrolledAway: false };
    const { client, emulator, scene } = page;
    const game = { client, emulator, scene, frames, store: { state: this.view } };
    this.run = new LessonRun(this.lesson, game, recorder, () => this.view.scrolledAway);
    this.run.start();
    this.run.guess(0);
    if (this.lesson.activity === 'shoot') this.runToMiddle();
    this.sim.run(50);
  }

  runToMiddle() {
    this.sim.runUntil(() => this.page.client.own);
    this.page.hold(this.page.player.runner.x < 500 ? 'right' : 'left', 1000);
  }

  get progress() {
    return this.run.progress.state;
  }

  get bot() {
    return this.sim.room.world.players.find(({ profile }) => profile.kind === 'bot');
  }

  get seesBotLevel() {
    const { frame, client } = this.page;
    return aim(frame, client.room, 0, lessonBot(client.room).id) === 'fire';
  }

  /** Presses the button that puts back the settings that the lesson names. */
  reset() {
    this.sim.run(50);
    const needed = settingsFor(this.lesson, this.run.trial);
    this.page.configure(
      Object.fromEntries(this.progress.obstacles.settings.map((key) => [key, needed[key]])),
    );
    this.sim.run(50);
  }

  settle() {
    this.sim.runUntil(() => this.progress.phase !== 'settling', 30_000);
    this.sim.run(50);
  }

  /** Does what the task asks, once. */
  tryOnce() {
    const { sim, page, lesson } = this;
    if (this.run.trial.watch === shove) page.client.command({ type: 'shove' });
    else if (lesson.activity === 'move') page.hold(page.player.runner.x < 500 ? 'right' : 'left', 800);
    else if (lesson.activity === 'shoot') this.shoot();
    sim.run(1500);
  }

  shoot() {
    const isByWall = () => this.progress.obstacles.circumstances.includes('byWall');
    this.sim.runUntil(() => this.seesBotLevel || isByWall(), 60_000);
    if (isByWall()) return this.runToMiddle();
    this.page.press('tag');
  }

  /** Tries until the trial is over. */
  pass(mostTries = 12) {
    const { trial } = this.run;
    this.reset();
    this.settle();
    for (let tries = 0; tries < mostTries && this.run.trial === trial; tries++) this.tryOnce();
    expect(this.run.trial, `still in doubt: ${this.progress.doubt}`).not.toBe(trial);
  }

  finish(mostTries) {
    while (this.run.trial) this.pass(mostTries);
    return this.progress.outcomes.map((outcome) => outcome?.finding);
  }
}

const within = (value, least, most) => value >= least && value <= most;

/** What each lesson tells the learner, as a test of the numbers that it shows beside that. */
const CLAIMS = {
  delay: ([slow, quick]) =>
    slow.roundTripMs >= 600 &&
    within(slow.responseMs - slow.roundTripMs, 0, 250) &&
    quick.responseMs < slow.responseMs - 400,
  predict: ([off, on]) => off.responseMs >= 600 && on.responseMs < 40 && on.roundTripMs >= 600,
  reconcile: ([off, on]) => off.distance > 0 && on.distance === 0,
  misprediction: ([right, wrong]) => right.distance === 0 && within(wrong.distance, 1, 80),
  interpolate: ([raw, smooth]) => smooth.stutterPct < raw.stutterPct / 2 && smooth.ageMs > raw.ageMs,
  jitter: ([fixed, adaptive]) => adaptive.stutterPct < fixed.stutterPct / 2,
  loss: ([stream, datagram]) => stream.heldUp > 0 && datagram.lost > 0 && datagram.heldUp === 0,
  extrapolation: ([waits, runsOn]) =>
    waits.ranOn === 0 && waits.longestMs >= 50 && within(runsOn.ranOn, 5, 40),
  compensation: ([miss, hit]) =>
    miss.seenOff <= 20 && miss.judgedOff > 20 && hit.judgedOff <= 20 && hit.rewoundMs > 300,
};

const startOf = (track) => track.find(({ x }) => x !== track[0].x).atMs;
const stridesOf = ({ client }) => strides(client);
const leapOf = (clip) => Math.max(...stridesOf(clip).map(Math.abs));
const goesBack = (clip) => stridesOf(clip).some((stride) => stride < 0);
const waitOf = ({ client, pressedMs }) => startOf(client) - pressedMs;
/** What was drawn from one frame to the next, in the shaded underruns. */
const underrunStrides = ({ client, underruns }) =>
  underruns.flatMap(({ startMs, endMs }) =>
    strides(client.filter(({ atMs }) => atMs > startMs && atMs < endMs)),
  );
const offBeam = ({ shot }) => Math.abs(shot.judged.x - shot.beamX);
const offServerLine = ({ shot: { judged }, server }) =>
  Math.abs(server.find(({ atMs }) => atMs >= judged.atMs).x - judged.x);

/** What the learner must be able to see in the two plots. */
const PICTURES = {
  delay: ([slow, quick]) =>
    waitOf(slow) >= 600 && startOf(slow.server) < startOf(slow.client) && waitOf(quick) < 200,
  predict: ([off, on]) => waitOf(off) >= 600 && waitOf(on) < 40 && startOf(on.client) < startOf(on.server),
  reconcile: ([off, on]) => goesBack(off) && !goesBack(on),
  misprediction: ([right, wrong]) => !goesBack(right) && goesBack(wrong) && leapOf(wrong) < wrong.length,
  interpolate: ([raw, smooth]) => leapOf(raw) > 50 && leapOf(smooth) < 10,
  jitter: ([fixed]) => underrunStrides(fixed).includes(0),
  loss: ([stream]) => leapOf(stream) > 50,
  extrapolation: ([waits, runsOn]) =>
    underrunStrides(waits).includes(0) && underrunStrides(runsOn).some((stride) => stride !== 0),
  compensation: ([miss, hit]) => offBeam(miss) > 20 && offBeam(hit) <= 20 && offServerLine(hit) <= 15,
};

function otherValues(key, value) {
  if (typeof value === 'boolean') return [!value];
  const values = { mode: MODES, transport: ['stream', 'datagram'] }[key] ?? [
    RANGES[key].min,
    RANGES[key].max,
  ];
  return values.filter((other) => other !== value);
}

describe.each(LESSON_IDS)('the lesson on %s', (id) => {
  const lesson = COURSE[id];

  it.each([
    { seed: 1 },
    { seed: 2, fps: 144 },
    { seed: 3, fps: 30, frameLagMs: 3 },
    { seed: 4, socketMs: 300 },
    { seed: 5, sendRateHz: 20 },
  ])('shows what it claims with %o', (options) => {
    expect(new Learner(id, options).finish()).toSatisfy(CLAIMS[id]);
  });

  it.each(range(1, 11))('shows it in its numbers and its plots with seed %i', (seed) => {
    const learner = new Learner(id, { seed });
    expect(learner.finish()).toSatisfy(CLAIMS[id]);
    expect(learner.progress.outcomes.map(({ clip }) => clip)).toSatisfy(PICTURES[id]);
  });

  it.each(Object.keys(DEFAULT_SETTINGS))(
    'names %s if it is in the way, and else is not misled by it',
    (key) => {
      for (const [index, trial] of lesson.trials.entries()) {
        const needed = settingsFor(lesson, trial);
        for (const value of otherValues(key, needed[key])) {
          const learner = new Learner(id);
          if (index > 0) learner.pass();
          learner.page.configure({ ...trial.change, [key]: value });
          learner.sim.run(50);
          if (learner.progress.phase === 'blocked') {
            expect(learner.progress.obstacles).toEqual({ settings: [key], circumstances: [] });
            for (const language of ['en', 'zh'])
              expect(describeStrayed(key, learner.page.client.settings, needed, language)).not.toMatch(
                /undefined/,
              );
            learner.page.hold('right', 500);
            learner.sim.run(4000);
            expect(learner.progress.outcomes).toHaveLength(index);
          }
          expect(learner.finish(), `${value} in trial ${index + 1}`).toSatisfy(CLAIMS[id]);
        }
      }
    },
  );

  it('shows what it claims among classmates who stand in the way and fire at everyone', () => {
    const learner = new Learner(id);
    const { sim } = learner;
    for (const x of [100, 300, 600]) {
      const classmate = sim.join({ settings: { delayMs: 0 } });
      classmate.player.moveTo({ ...classmate.player.runner, x });
      classmate.onFrame(() => sim.random() < 1 / 60 && classmate.press('tag'));
    }
    expect(learner.finish(30)).toSatisfy(CLAIMS[id]);
  });
});

describe('a lesson names, and waits out,', () => {
  const trace = readTrace('time_ms,rtt_ms\n0,20\n1000,30\n2000,20\n');
  it.each([
    ['paused', ({ view }) => (view.playback = {}), ({ view }) => (view.playback = undefined)],
    ['scrolledAway', ({ view }) => (view.scrolledAway = true), ({ view }) => (view.scrolledAway = false)],
    ['cut', ({ page }) => page.emulator.network.cut(2000, page.nowMs), ({ sim }) => sim.run(2000)],
    [
      'trace',
      ({ page }) => page.emulator.playTrace(playbackOf(trace), page.nowMs),
      ({ page }) => page.emulator.playTrace(undefined, page.nowMs),
    ],
    ['offline', ({ page }) => page.disconnect(), ({ page }) => page.connect()],
    ['offline', ({ view }) => (view.silent = true), ({ view }) => (view.silent = false)],
    ['byWall', ({ page }) => page.hold('left', 1000), (learner) => learner.runToMiddle()],
    [
      'noBot',
      ({ page }) => page.client.command({ type: 'removeBot' }),
      ({ page }) => page.client.command({ type: 'addBot' }),
    ],
    [
      'tagOff',
      ({ page }) => page.client.receive({ type: 'rules', rules: { tagAllowed: false, pinned: [] } }),
      ({ page }) => page.client.receive({ type: 'rules', rules: { tagAllowed: true, pinned: [] } }),
    ],
  ])('%s', (circumstance, begin, end) => {
    const learner = new Learner('compensation');
    learner.settle();
    begin(learner);
    learner.sim.run(100);
    expect(learner.progress).toMatchObject({
      phase: 'blocked',
      obstacles: { circumstances: [circumstance] },
    });
    end(learner);
    expect(learner.finish()).toSatisfy(CLAIMS.compensation);
  });
});

describe('a lesson does not count', () => {
  function withClassmate(id) {
    const learner = new Learner(id);
    const classmate = learner.sim.join({ settings: { delayMs: 0 } });
    learner.settle();
    return { learner, classmate, sim: learner.sim };
  }

  it('a classmate’s Tag as a Shove', () => {
    const { learner, classmate, sim } = withClassmate('misprediction');
    learner.run.finishTrial();
    classmate.hold('tag', 2000);
    expect(learner.progress).toMatchObject({ outcomes: [undefined], doubt: 'tagged' });
    learner.page.client.command({ type: 'shove' });
    sim.run(1000);
    expect(learner.progress.outcomes).toHaveLength(2);
  });

  it('a knock as a pull of the rubber band', () => {
    const { learner, sim } = withClassmate('reconcile');
    learner.page.hold('right', 600);
    learner.page.client.command({ type: 'shove' });
    sim.run(2000);
    expect(learner.progress).toMatchObject({ outcomes: [], doubt: 'knocked' });
  });

  it('a hit on a classmate who stands still', () => {
    const { learner, classmate, sim } = withClassmate('compensation');
    learner.pass();
    learner.reset();
    classmate.player.moveTo({ ...classmate.player.runner, x: learner.page.player.runner.x });
    sim.runUntil(() => learner.bot.runner.x > 600);
    const tagged = classmate.collect('tagged');
    learner.page.hold('tag', 1000);
    expect(tagged).toHaveLength(1);
    expect(learner.progress.outcomes).toHaveLength(1);
    expect(learner.progress.doubt).toBe('offTarget');
  });

  it('a miss when the bot was knocked away', () => {
    const { learner, sim } = withClassmate('compensation');
    learner.shoot();
    const { bot } = learner;
    bot.moveTo({ ...bot.runner, x: bot.runner.x + 80, knocks: bot.runner.knocks + 1 });
    sim.run(1000);
    expect(learner.progress).toMatchObject({ outcomes: [], doubt: 'botKnocked' });
  });

  it('a press that waits behind packets sent under a longer Delay', () => {
    const learner = new Learner('delay', { settings: { predict: false, delayMs: 3000 } });
    learner.sim.run(3000);
    learner.reset();
    learner.page.hold('right', 200);
    expect(learner.progress.phase).toBe('settling');
    expect(learner.finish()).toSatisfy(CLAIMS.delay);
  });

  it('the time for which the tab was hidden', () => {
    const learner = new Learner('interpolate');
    learner.settle();
    learner.sim.run(1000);
    learner.page.setHidden(true);
    learner.sim.run(5000);
    learner.page.setHidden(false);
    learner.sim.run(100);
    expect(learner.progress).toMatchObject({ outcomes: [], doubt: undefined });
    expect(learner.finish()).toSatisfy(CLAIMS.interpolate);
  });

  it('a clean link as jitter', () => {
    const { settings } = COURSE.jitter;
    const learner = new Learner('jitter', { settings: { ...settings, jitterMs: 0 } });
    const findings = [];
    const frames = new Emitter();
    learner.page.onFrame((frame) => frames.emit('live', frame));
    COURSE.jitter.trials[0].watch(
      { ...learner.page, frames },
      { found: (finding) => findings.push(finding) },
    );
    learner.sim.run(15_000);
    expect(findings.map((finding) => COURSE.jitter.trials[0].shows(finding))).toEqual(Array(4).fill(false));
  });
});

describe('a lesson that cannot see its effect says so, and can be skipped,', () => {
  it('when the real connection is slower than the server will rewind', () => {
    const learner = new Learner('compensation', { socketMs: 900 });
    learner.pass();
    expect(() => learner.pass(3)).toThrow('tooFarBack');
    learner.run.finishTrial();
    expect(learner.run.trial).toBeUndefined();
    expect(learner.progress.outcomes[1]).toBeUndefined();
  });

  it.each(LESSON_IDS)('when the socket goes silent in the lesson on %s', (id) => {
    const learner = new Learner(id);
    learner.reset();
    learner.settle();
    learner.page.socket.stall(60_000);
    learner.sim.run(25_000);
    expect(learner.progress.outcomes).toEqual([]);
    expect(learner.progress.doubt).toBeDefined();
  });
});

it.each([{ skipped: [0] }, { skipped: [1] }, { skipped: [0, 1] }])(
  'a lesson plots nothing for a skipped step, and says so ($skipped)',
  ({ skipped }) => {
    const learner = new Learner('reconcile');
    for (const index of [0, 1]) {
      if (skipped.includes(index)) learner.run.finishTrial();
      else learner.pass();
    }
    const { lesson, progress } = learner;
    const html = renderToStaticMarkup(createElement(BeforeAndAfter, { lesson, outcomes: progress.outcomes }));
    expect(html.match(/<svg/g) ?? []).toHaveLength(2 - skipped.length);
    expect(html.match(/You skipped/g)).toHaveLength(skipped.length);
    expect(html).not.toMatch(/NaN|Infinity|undefined/);
  },
);
