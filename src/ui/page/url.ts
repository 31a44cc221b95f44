import * as v from 'valibot';
import { MAX_BOTS } from '../../game/limits.ts';
import { KICKOFF_RANGES } from '../../kickoff/ranges.ts';
import type { KickoffSettings } from '../../kickoff/settings.ts';
import {
  LOBBY,
  MAX_NAME_LENGTH,
  MAX_ROOM_NAME_LENGTH,
  NameSchema,
  RoomNameSchema,
  visibleName,
} from '../../protocol/names.ts';
import {
  DEFAULT_SETTINGS,
  MODES,
  type Range,
  RANGES,
  type Settings,
  SettingsSchema,
  TRANSPORTS,
  wholeNumberIn,
} from '../../protocol/settings.ts';
import { LESSON_IDS, type LessonId, ROUND_IDS, type RoundId } from '../lessons/ids.ts';
import { type Language, LANGUAGES } from '../text.ts';

/** All that a link says. A setting of Kick-off that it leaves out is the round's own. */
export interface UrlState extends Settings, Partial<KickoffSettings> {
  scene?: 'kickoff';
  round?: RoundId;
  room: string;
  name: string;
  bots: number;
  autopilot: boolean;
  embed: boolean;
  xray: boolean;
  language: Language | undefined;
  lesson: LessonId | undefined;
  host: string | undefined;
  port: number | undefined;
}

export interface BadValue {
  parameter: string;
  value: string;
  /** A list of values, a range of numbers, or a limit on text. */
  allowed: string | Range | { maxLength: number };
}

interface Parameter {
  name: string;
  schema: v.GenericSchema;
  allowed: BadValue['allowed'];
  /** From the URL's text to a value for `schema` to judge. */
  read: (text: string) => unknown;
}

const DEFAULTS: UrlState = {
  ...DEFAULT_SETTINGS,
  room: LOBBY,
  name: '',
  bots: 1,
  autopilot: true,
  embed: false,
  xray: false,
  language: undefined,
  lesson: undefined,
  host: undefined,
  port: undefined,
};

function flag(name: string): Parameter {
  return {
    name,
    schema: v.boolean(),
    allowed: '0, 1',
    read: (text) => text === '1' || (text === '0' ? false : text),
  };
}

function choice(name: string, options: readonly string[]): Parameter {
  return {
    name,
    schema: v.picklist(options),
    allowed: options.join(', '),
    read: (text) => text.toLowerCase(),
  };
}

function number(name: string, range: Range, schema = wholeNumberIn(range)): Parameter {
  return { name, schema, allowed: range, read: Number };
}

function text(name: string, schema: v.GenericSchema, allowed: BadValue['allowed']): Parameter {
  return { name, schema, allowed, read: String };
}

const HostSchema = v.pipe(v.string(), v.regex(/^([\w.-]+|\[[\d:a-f]+\])$/i));

const PARAMETERS: Record<keyof UrlState, Parameter> = {
  scene: choice('scene', ['kickoff']),
  round: choice('round', ROUND_IDS),
  room: text('room', RoomNameSchema, { maxLength: MAX_ROOM_NAME_LENGTH }),
  name: { ...text('name', NameSchema, { maxLength: MAX_NAME_LENGTH }), read: visibleName },
  lesson: choice('lesson', LESSON_IDS),
  predict: flag('predict'),
  reconcile: flag('reconcile'),
  interpolate: flag('interpolate'),
  delayMs: number('delay', RANGES.delayMs),
  speed: number('speed', RANGES.speed),
  snapshotRateHz: number('rate', RANGES.snapshotRateHz),
  mode: choice('mode', MODES),
  bufferMs: number('buffer', RANGES.bufferMs),
  jitterMs: number('jitter', RANGES.jitterMs),
  lossPct: number('loss', RANGES.lossPct, SettingsSchema.entries.lossPct),
  uplinkPct: number('uplink', RANGES.uplinkPct),
  transport: choice('transport', TRANSPORTS),
  resend: flag('resend'),
  seed: number('seed', RANGES.seed),
  compensate: flag('compensate'),
  aRoundTripMs: number('a-rtt', KICKOFF_RANGES.aRoundTripMs),
  aJitterMs: number('a-jitter', KICKOFF_RANGES.aJitterMs),
  aLossPct: number('a-loss', KICKOFF_RANGES.aLossPct),
  bRoundTripMs: number('b-rtt', KICKOFF_RANGES.bRoundTripMs),
  bJitterMs: number('b-jitter', KICKOFF_RANGES.bJitterMs),
  bLossPct: number('b-loss', KICKOFF_RANGES.bLossPct),
  inputDelayTicks: number('input-delay', KICKOFF_RANGES.inputDelayTicks),
  maxRollbackTicks: number('max-rollback', KICKOFF_RANGES.maxRollbackTicks),
  dropsKick: flag('drop'),
  usesDatagrams: flag('datagrams'),
  predictsAll: flag('predict-all'),
  bots: number('bots', { min: 0, max: MAX_BOTS }),
  autopilot: flag('autopilot'),
  embed: flag('embed'),
  xray: flag('xray'),
  language: { ...choice('lang', LANGUAGES), read: (tag) => tag.toLowerCase().split(/[-_]/)[0] },
  host: text('host', HostSchema, 'example.org, 192.0.2.1, [::1]'),
  port: number('port', { min: 1, max: 65_535 }),
};

const KEYS = Object.keys(PARAMETERS) as (keyof UrlState)[];

/** A bad value falls back to its default, and is reported. */
export function readUrl(search: string): { urlState: UrlState; badValues: BadValue[] } {
  const query = new URLSearchParams(search);
  const urlState = { ...DEFAULTS };
  const badValues: BadValue[] = [];
  for (const key of KEYS) {
    const { name, schema, allowed, read } = PARAMETERS[key];
    const value = query.get(name)?.trim();
    if (!value) continue;
    if (v.is(schema, read(value))) Object.assign(urlState, { [key]: read(value) });
    else badValues.push({ parameter: name, value, allowed });
  }
  // A round belongs to Kick-off, and a lesson to the lanes.
  if (urlState.round) urlState.scene = 'kickoff';
  if (urlState.scene) urlState.lesson = undefined;
  return { urlState, badValues };
}

/** Leaves out what is at its default. */
export function writeUrl(urlState: UrlState, base: string): string {
  const url = new URL(base);
  url.search = '';
  for (const key of KEYS) {
    const value = urlState[key];
    if (value === DEFAULTS[key]) continue;
    url.searchParams.set(PARAMETERS[key].name, String(typeof value === 'boolean' ? Number(value) : value));
  }
  return url.href;
}

export function settingsOf(urlState: UrlState): Settings {
  return v.parse(SettingsSchema, urlState);
}

/** For other people, who have a name and a language of their own. */
export function shareableUrl(urlState: UrlState, base: string): string {
  return writeUrl({ ...urlState, name: '', language: undefined, embed: false }, base);
}
