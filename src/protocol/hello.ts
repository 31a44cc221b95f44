import * as v from 'valibot';
import { MAX_BOTS } from '../game/limits.ts';
import { BackupSchema } from './backup.ts';
import { IdSchema } from './fields.ts';
import { NameSchema } from './names.ts';
import { ProtocolError } from './refusal.ts';
import { SettingsSchema, wholeNumberIn } from './settings.ts';
import { validate } from './validate.ts';
import { PROTOCOL_VERSION } from './version.ts';

const SecretSchema = v.pipe(v.string(), v.uuid());

const HelloSchema = v.object({
  version: v.literal(PROTOCOL_VERSION),
  /** Asks for the notices that not every client of this version knows: `edited` and `classroom`. */
  extended: v.optional(v.boolean()),
  /** Made once per page load. */
  secret: SecretSchema,
  /** The secret of the page that this one was reloaded or duplicated from. */
  previousSecret: v.optional(SecretSchema),
  /** The id that this tab last had in the room, so that a pin can follow it to a new seat. */
  previousId: v.optional(IdSchema),
  /** Counts this page's sockets, so that a late hello from one that it gave up on cannot unseat it. */
  attempt: v.optional(v.number()),
  /** What this tab last was. It decides who presents when a room without a key starts over. */
  role: v.picklist(['newcomer', 'presenter', 'audience']),
  /** Whoever holds the key that the room is named after presents in it. */
  presenterKey: v.optional(v.pipe(v.string(), v.maxLength(64))),
  /** Counts only from a presenter. */
  backup: v.optional(BackupSchema),
  name: NameSchema,
  settings: SettingsSchema,
  inLesson: v.optional(v.boolean()),
  /** Counts only if this visit creates the room. */
  bots: wholeNumberIn({ min: 0, max: MAX_BOTS }),
});

/** A client's first words, sent with the handshake. */
export type Hello = v.InferOutput<typeof HelloSchema>;

export function parseHello(raw: unknown): Hello {
  const { version } = validate(v.object({ version: v.number() }), raw);
  if (version !== PROTOCOL_VERSION) {
    throw new ProtocolError(
      'wrongVersion',
      `This server speaks version ${PROTOCOL_VERSION}, not ${version}.`,
    );
  }
  return validate(HelloSchema, raw);
}
