import type { Sequenced } from './predictor.ts';

export interface InputQueueOptions {
  /** Unused steps that can be saved up to catch up with. */
  bankSteps: number;
  /** How far past the last applied input a sequence number may lie. */
  window: number;
}

const CLEAN_DEPTH = 2;
/** A silence longer than this is a stall to recover from, not jitter to plan for. */
const MAX_DEPTH = 30;
const MAX_INPUTS_PER_STEP = 4;
const MIN_GAP_WAIT_STEPS = 6;
const REVIEW_STEPS = 120;

/**
 * The server's jitter buffer for one player. Inputs arrive in clumps and leave one per step, and
 * never more in total than steps have passed, so sending faster buys no speed.
 */
export class InputQueue<Input extends Sequenced> {
  /** The last input applied. */
  ack = 0;
  /** The depth that this player's link needs in order not to run dry. */
  targetDepth = CLEAN_DEPTH;
  private waiting: { input: Input; arrivedStep: number }[] = [];
  private step: number;
  private bankedSteps = 0;
  private drySteps = 0;
  private resting = true;
  private review = { steps: 0, lowestDepth: Infinity };
  private readonly options: InputQueueOptions;

  constructor(step: number, options: InputQueueOptions) {
    this.step = step;
    this.options = options;
  }

  get depth(): number {
    return this.waiting.length;
  }

  /** Ignores repeats. Returns false for an input beyond the window, which no honest client sends. */
  push(input: Input): boolean {
    if (input.seq > this.ack + this.options.window) return false;
    const before = this.waiting.findLastIndex((entry) => entry.input.seq <= input.seq);
    const isNew = input.seq > this.ack && this.waiting[before]?.input.seq !== input.seq;
    if (isNew) this.waiting.splice(before + 1, 0, { input, arrivedStep: this.step });
    return true;
  }

  /** Call once per simulation step. */
  play(step: number, apply: (input: Input) => void): void {
    this.bankedSteps = Math.min(this.options.bankSteps, this.bankedSteps + step - this.step);
    this.step = step;
    if (!this.ready()) {
      if (!this.resting) this.drySteps++;
      return;
    }
    this.adaptDepth();
    const backlog = this.depth - this.targetDepth;
    let budget = Math.min(Math.max(1, backlog), MAX_INPUTS_PER_STEP, this.bankedSteps);
    for (let input; budget > 0 && (input = this.ready()); budget--) {
      this.waiting.shift();
      this.ack = input.seq;
      this.bankedSteps--;
      this.resting = false;
      apply(input);
    }
  }

  /** Says that the player has stopped sending on purpose, so that the silence is not taken for jitter. */
  rest(): void {
    this.resting = true;
  }

  clear(): void {
    this.waiting = [];
    this.drySteps = 0;
    this.rest();
  }

  /** The next input, unless it should wait: for a cushion to build up behind it, or for a gap to fill. */
  private ready(): Input | undefined {
    const next = this.waiting[0];
    if (!next) return undefined;
    const waitedSteps = this.step - next.arrivedStep;
    const afterGap = next.input.seq > this.ack + 1;
    if (afterGap && waitedSteps < Math.max(this.targetDepth, MIN_GAP_WAIT_STEPS)) return undefined;
    if (this.resting && waitedSteps < this.targetDepth && this.depth <= this.targetDepth) return undefined;
    return next.input;
  }

  /** Deepens at once by as much as the queue ran dry, and gives back slowly what goes unused. */
  private adaptDepth(): void {
    if (this.drySteps <= MAX_DEPTH) this.targetDepth = Math.min(MAX_DEPTH, this.targetDepth + this.drySteps);
    this.review.lowestDepth = this.drySteps > 0 ? 0 : Math.min(this.review.lowestDepth, this.depth);
    this.drySteps = 0;
    if (++this.review.steps < REVIEW_STEPS) return;
    const unused = Math.floor(this.review.lowestDepth / 2);
    this.targetDepth = Math.max(CLEAN_DEPTH, this.targetDepth - unused);
    this.review = { steps: 0, lowestDepth: Infinity };
  }
}
