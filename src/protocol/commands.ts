import * as v from 'valibot';
import { NameSchema } from './names.ts';
import { SettingsSchema } from './settings.ts';
import { validate } from './validate.ts';

export const MAX_PINNED = 8;

const IdSchema = v.pipe(v.string(), v.maxLength(32));

const RulesSchema = v.object({
  tagAllowed: v.boolean(),
  /** Players whose lanes everyone sees first. */
  pinned: v.pipe(v.array(IdSchema), v.maxLength(MAX_PINNED)),
});

export type Rules = v.InferOutput<typeof RulesSchema>;

const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('profile'), name: NameSchema, settings: SettingsSchema }),
  v.object({ type: v.literal('shove') }),
  v.object({ type: v.literal('teleport') }),
  v.object({ type: v.literal('addBot'), onlyIfNone: v.optional(v.boolean()) }),
  v.object({ type: v.literal('removeBot') }),
  v.object({ type: v.literal('alive') }),
  // The rest count only from the presenter.
  v.object({ type: v.literal('present'), settings: SettingsSchema, lesson: v.optional(IdSchema) }),
  v.object({ type: v.literal('setRules'), rules: RulesSchema }),
  v.object({ type: v.literal('remove'), id: IdSchema }),
]);

/** Commands skip the emulated link. None says whom it is from: the connection does. */
export type Command = v.InferOutput<typeof CommandSchema>;

/** Inputs and pings are bytes; the rest is JSON. */
export type ToServer = Uint8Array | Command;

export function parseCommand(raw: unknown): Command {
  return validate(CommandSchema, raw);
}
