import * as v from 'valibot';
import { IdSchema, MAX_LESSONS, PlainIdSchema, TimeSchema } from './fields.ts';
import { wholeNumberIn } from './settings.ts';

/** Counted from 0. */
const OptionSchema = wholeNumberIn({ min: 0, max: 9 });

const AnswerSchema = v.object({
  lesson: PlainIdSchema,
  firstGuess: v.optional(OptionSchema),
  guess: v.optional(OptionSchema),
  /** The `round` of the last thing that the student had been sent, or 0 if nothing. */
  guessedRound: v.optional(TimeSchema),
  finishedRound: v.optional(TimeSchema),
  /** Finished outside this class, as the student's browser remembers it. */
  finishedElsewhere: v.optional(v.boolean()),
});

/** What one student has done in one lesson. */
export type Answer = v.InferOutput<typeof AnswerSchema>;

export const AnswersSchema = v.pipe(v.array(AnswerSchema), v.maxLength(MAX_LESSONS));

/** What a student's tab keeps. */
export const OwnSheetSchema = v.object({
  /** Made by the tab, so that it outlives a seat and a server. Other students never see it. */
  id: IdSchema,
  answers: AnswersSchema,
});

export const SheetSchema = v.object({
  ...OwnSheetSchema.entries,
  /** From the profile of whoever last wrote in it. */
  student: v.object({ id: IdSchema, name: v.string(), number: v.number() }),
});

/** One student's answers. */
export type Sheet = v.InferOutput<typeof SheetSchema>;

/** A newer answer replaces the older one for its lesson. Past the limit, the oldest go. */
export function mergeAnswers(older: readonly Answer[], newer: readonly Answer[]): Answer[] {
  const byLesson = new Map([...older, ...newer].map((answer) => [answer.lesson, answer]));
  return [...byLesson.values()].slice(-MAX_LESSONS);
}

/** Adds news of a sheet to those known by id. */
export function mergeSheet(sheets: Map<string, Sheet>, news: Sheet): void {
  sheets.set(news.id, { ...news, answers: mergeAnswers(sheets.get(news.id)?.answers ?? [], news.answers) });
}
