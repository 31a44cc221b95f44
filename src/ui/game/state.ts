import type { RoomInfo } from '../../client/room-info.ts';
import type { Frame } from '../../client/scene.ts';
import type { Refused } from '../../protocol/notices.ts';
import type { TraceReplay } from '../network/replay.ts';
import type { Link } from '../page/url.ts';
import type { PanelId } from '../panels/ids.ts';
import type { Shot } from '../tag/shots.ts';
import type { Text } from '../text.ts';

/** While one is set, the lanes show it in place of the live room, which goes on. */
export interface Playback {
  readonly room: RoomInfo;
  frameAt(nowMs: number): Frame;
}

/** What React renders. Positions are not here: they go from the frame loop straight to the DOM. */
export interface GameState {
  /** The settings and all else that the URL holds. */
  link: Link;
  room: RoomInfo;
  connection: 'connecting' | 'connected' | 'reconnecting' | 'unreachable' | 'refused';
  refused: Refused | undefined;
  stalled: boolean;
  autopilot: boolean;
  notices: readonly Text<string>[];
  openPanels: readonly PanelId[];
  playback: Playback | undefined;
  /** The lane that the inspector is on, which takes your own lane's place in view. */
  inspectedId: string | undefined;
  /** A measured network that plays in place of Delay, Jitter and Loss. */
  replay: TraceReplay | undefined;
  shot: Shot | undefined;
  projector: boolean;
}
