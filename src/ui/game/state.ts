import { NO_ROOM, type RoomInfo } from '../../client/room-info.ts';
import type { Playback } from '../../analysis/recording/playback.ts';
import type { Profile, Refused } from '../../protocol/notices.ts';
import type { TraceSummary } from '../../testing/trace/probes.ts';
import type { AnyLessonId } from '../lessons/ids.ts';
import { badValueNotice } from '../page/notices.ts';
import type { BadValue, UrlState } from '../page/url.ts';
import type { Text } from '../text.ts';
import type { XrayLayer } from '../xray/layers.ts';

export const PANEL_IDS = ['inspector', 'network', 'timeline', 'compare', 'tag', 'class', 'glossary'] as const;
/** The last two are Kick-off's. */
export type PanelId = (typeof PANEL_IDS)[number] | 'settings' | 'costs';

export interface TraceRun extends TraceSummary {
  /** Undefined for pasted text. */
  fileName: string | undefined;
  stop: () => void;
}

/** What React renders. Positions are not here: they go from the frame loop straight to the DOM. */
export interface GameState {
  /** The settings and all else that the URL holds. */
  urlState: UrlState;
  room: RoomInfo;
  connection: 'connecting' | 'connected' | 'reconnecting' | 'unreachable' | 'refused';
  refused: Refused | undefined;
  /** The socket is open, but the server has stopped answering. */
  silent: boolean;
  stalled: boolean;
  autopilot: boolean;
  notices: readonly Text<string>[];
  /** The dock shows one panel at a time, in front of any lesson. */
  panel: PanelId | undefined;
  /** While one is set, the lanes show it in place of the live room, which goes on. */
  playback: Playback | undefined;
  /** The lane that the inspector is on, which takes your own lane's place in view. */
  inspectedId: string | undefined;
  /** A measured network that plays in place of Delay, Jitter and Loss. */
  trace: TraceRun | undefined;
  projector: boolean;
  /** Each lesson that the presenter sends starts afresh, even if it is the one that is open. */
  lessonsSent: number;
  /** While X-ray is on, a lesson narrows it to this one layer. */
  xrayLayer: XrayLayer | undefined;
  finishedLessons: readonly AnyLessonId[];
  /** Known only to a presenter. */
  removed: readonly Profile[];
}

/** A command sent now would reach the server. */
export function isOnline({ connection, silent }: GameState): boolean {
  return connection === 'connected' && !silent;
}

export function firstState(urlState: UrlState, badValues: BadValue[]): GameState {
  return {
    urlState,
    room: NO_ROOM,
    connection: 'connecting',
    refused: undefined,
    silent: false,
    stalled: false,
    autopilot: urlState.autopilot,
    notices: badValues.map(badValueNotice),
    panel: undefined,
    playback: undefined,
    inspectedId: undefined,
    trace: undefined,
    projector: false,
    lessonsSent: 0,
    xrayLayer: undefined,
    finishedLessons: [],
    removed: [],
  };
}
