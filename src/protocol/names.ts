import * as v from 'valibot';

export const LOBBY = 'lobby';
export const MAX_NAME_LENGTH = 24;
export const MAX_ROOM_NAME_LENGTH = 64;

/** Any text but control characters, halves of characters, and overrides of the writing direction. */
const PRINTABLE = /^[^\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]*$/u;

/** An empty name is shown as "Player 3", in each viewer's language. */
export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.regex(PRINTABLE));

export const RoomNameSchema = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(MAX_ROOM_NAME_LENGTH),
  v.regex(PRINTABLE),
);
