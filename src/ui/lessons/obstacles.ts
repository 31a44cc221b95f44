import type { RoomInfo } from '../../client/room-info.ts';
import { LINK_SETTINGS } from '../../emulation/setup.ts';
import { TRACK_LENGTH } from '../../game/runner.ts';
import type { Profile } from '../../protocol/notices.ts';
import { isOnline } from '../game/state.ts';
import { type Lesson, type Observed, settingsFor, type Trial } from './lesson.ts';
import type { HeldSetting } from './setting-text.ts';

const TRAFFIC_SETTINGS = [...LINK_SETTINGS, 'snapshotRateHz'] as const;
/** From the middle. Further out, the bot turns round while a shot is on its way, which muddles the picture. */
const SHOOTING_RANGE = 250;

export type Circumstance =
  'offline' | 'trace' | 'cut' | 'paused' | 'scrolledAway' | 'noBot' | 'tagOff' | 'byWall';

/** What keeps a trial from being measured. */
export interface Obstacles {
  /** Those that matter and are not as the trial needs them. */
  settings: HeldSetting[];
  circumstances: Circumstance[];
}

export function obstaclesTo(
  trial: Trial<unknown>,
  lesson: Lesson,
  game: Observed,
  nowMs: number,
  scrolledAway: boolean,
): Obstacles {
  const { settings, room, own } = game.client;
  const { network } = game.emulator;
  const { state } = game.store;
  const needed = settingsFor(lesson, trial);
  const applies: Record<Circumstance, boolean> = {
    offline: !own || !isOnline(state),
    trace: network.hasTrace,
    // The Loss slider stops short of everything.
    cut: !network.hasTrace && network.conditionsAt(nowMs, 'down', settings).lossRatio === 1,
    paused: state.playback !== undefined,
    scrolledAway,
    noBot: !!own && lesson.activity !== 'move' && !lessonBot(room),
    tagOff: lesson.activity === 'shoot' && !room.rules.tagAllowed,
    byWall: lesson.activity === 'shoot' && !!own && Math.abs(own.shown.x - TRACK_LENGTH / 2) > SHOOTING_RANGE,
  };
  return {
    settings: [...lesson.holds, ...TRAFFIC_SETTINGS].filter((key) => settings[key] !== needed[key]),
    circumstances: (Object.keys(applies) as Circumstance[]).filter((each) => applies[each]),
  };
}

/** Packets that set out past these obstacles are still on their way once they are gone. */
export function disturbsLink({ settings, circumstances }: Obstacles): boolean {
  return (
    TRAFFIC_SETTINGS.some((key) => settings.includes(key)) ||
    circumstances.some((each) => each === 'offline' || each === 'trace' || each === 'cut')
  );
}

/** Lessons are about the first bot. */
export function lessonBot({ players }: RoomInfo): Profile | undefined {
  return players.find(({ kind }) => kind === 'bot');
}
