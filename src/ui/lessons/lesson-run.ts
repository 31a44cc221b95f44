import isEqual from 'lodash/isEqual.js';
import type { Recorder } from '../../analysis/recording/recorder.ts';
import type { Recording } from '../../analysis/recording/recording.ts';
import { MAX_FRAME_GAP_MS } from '../../analysis/tracks.ts';
import { together } from '../../client/emitter.ts';
import { Store } from '../game/store.ts';
import { type Clip, clipOf, type Span } from './clip.ts';
import { closeUp } from './close-up.ts';
import type { Doubt, Lesson, Observed, Trial } from './lesson.ts';
import { disturbsLink, lessonBot, type Obstacles, obstaclesTo } from './obstacles.ts';

/** A trial that has waited or measured for this long says that it has seen nothing. */
const PATIENCE_MS = 20_000;

/** What a trial measured. */
export interface Outcome {
  finding: unknown;
  clip: Clip;
  /** Kept, since the recorder soon forgets. It ends with the clip or later. */
  recording: Recording;
}

export interface Progress {
  guess: number | undefined;
  /** One for each trial that is over. A skipped one has undefined. */
  outcomes: (Outcome | undefined)[];
  phase: 'blocked' | 'settling' | 'measuring';
  obstacles: Obstacles;
  doubt: Doubt | undefined;
}

/** Takes a learner through one lesson. It measures only while nothing is in the way, and only listens. */
export class LessonRun {
  readonly progress = new Store<Progress>({
    guess: undefined,
    outcomes: [],
    phase: 'settling',
    obstacles: { settings: [], circumstances: [] },
    doubt: undefined,
  });
  readonly lesson: Lesson;
  private readonly game: Observed;
  private readonly recorder: Recorder;
  private readonly isScrolledAway: () => boolean;
  private frameMs = -Infinity;
  private disturbedMs = Infinity;
  private waitingSinceMs = Infinity;
  /** Undefined until a ping has followed the last disturbed packet there and back. */
  private roundTripMs: number | undefined;
  private stopWatch: (() => void) | undefined;
  /** A try that has shown the effect, and is still being recorded. */
  private shown: { finding: unknown; span: Span } | undefined;

  constructor(lesson: Lesson, game: Observed, recorder: Recorder, isScrolledAway: () => boolean) {
    this.lesson = lesson;
    this.game = game;
    this.recorder = recorder;
    this.isScrolledAway = isScrolledAway;
  }

  /** Undefined once all are over. */
  get trial(): Trial<unknown> | undefined {
    return this.lesson.trials[this.progress.state.outcomes.length];
  }

  /** Returns a function that stops it. */
  start(): () => void {
    return together(
      this.game.frames.on('live', ({ atMs }) => this.frame(atMs)),
      this.game.client.events.on('roundTrip', ({ durationMs, atMs }) => {
        if (atMs - durationMs > this.disturbedMs)
          this.roundTripMs = Math.min(durationMs, this.roundTripMs ?? Infinity);
      }),
      () => this.dropTry(),
    );
  }

  guess(option: number): void {
    this.progress.update({ guess: option });
  }

  /** Ends the trial. With no outcome it is skipped, and the lesson claims nothing for it. */
  finishTrial(outcome?: Outcome): void {
    this.dropTry();
    this.waitingSinceMs = this.frameMs;
    this.progress.update({ outcomes: [...this.progress.state.outcomes, outcome], doubt: undefined });
  }

  private frame(nowMs: number): void {
    const { trial, progress } = this;
    if (!trial) return;
    const obstacles = obstaclesTo(trial, this.lesson, this.game, nowMs, this.isScrolledAway());
    const wasHidden = nowMs - this.frameMs > MAX_FRAME_GAP_MS;
    this.frameMs = nowMs;
    if (wasHidden || disturbsLink(obstacles)) [this.disturbedMs, this.roundTripMs] = [nowMs, undefined];

    const isBlocked = obstacles.settings.length + obstacles.circumstances.length > 0;
    const isIdle = isBlocked || wasHidden || progress.state.guess === undefined;
    if (isIdle) this.waitingSinceMs = nowMs;
    if (isIdle || this.roundTripMs === undefined) this.dropTry();
    else this.stopWatch ??= this.watch(trial);

    const isOverdue = nowMs - this.waitingSinceMs > PATIENCE_MS;
    progress.update({
      phase: isBlocked ? 'blocked' : this.roundTripMs === undefined ? 'settling' : 'measuring',
      obstacles: isEqual(obstacles, progress.state.obstacles) ? progress.state.obstacles : obstacles,
      doubt: isIdle ? undefined : (progress.state.doubt ?? (isOverdue ? 'unclear' : undefined)),
    });
    if (this.shown && nowMs >= this.shown.span.endMs) this.finishTrial(this.outcomeOf(this.shown));
  }

  private watch(trial: Trial<unknown>): () => void {
    const doubt = (why: Doubt): void => {
      if (!this.shown) this.progress.update({ doubt: why });
    };
    return trial.watch(this.game, {
      roundTripMs: () => this.roundTripMs!,
      nowMs: () => this.frameMs,
      doubt,
      found: (finding, span) => {
        if (trial.shows(finding, this.progress.state.outcomes[0]?.finding)) this.shown ??= { finding, span };
        else doubt('unclear');
      },
    });
  }

  private outcomeOf({ finding, span }: { finding: unknown; span: Span }): Outcome {
    const { room } = this.game.client;
    // Nothing is in the way, so the runner is there, and has been recorded.
    const laneId = this.lesson.activity === 'move' ? room.selfId! : lessonBot(room)!.id;
    const recording = this.recorder.recording()!;
    const plotted = this.lesson.activity === 'watch' ? closeUp(recording, laneId, span) : span;
    return { finding, clip: clipOf(recording, laneId, plotted), recording };
  }

  private dropTry(): void {
    this.stopWatch?.();
    this.stopWatch = this.shown = undefined;
  }
}
