import * as v from 'valibot';
import { MAX_BOTS } from '../game/limits.ts';
import { NameSchema } from './names.ts';
import { ProtocolError } from './refusal.ts';
import { SettingsSchema, wholeNumberIn } from './settings.ts';
import { validate } from './validate.ts';

export const PROTOCOL_VERSION = 1;

const SecretSchema = v.pipe(v.string(), v.uuid());

const HelloSchema = v.object({
  version: v.literal(PROTOCOL_VERSION),
  /** Made once per page load. */
  secret: SecretSchema,
  /** The secret of the page that this one was reloaded or duplicated from. */
  previousSecret: v.optional(SecretSchema),
  /** Counts this page's sockets, so that a late hello from one that it gave up on cannot unseat it. */
  attempt: v.optional(v.number()),
  /** What this page was before it lost its server. It decides who presents in a room that starts over. */
  role: v.picklist(['newcomer', 'presenter', 'audience']),
  name: NameSchema,
  settings: SettingsSchema,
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
