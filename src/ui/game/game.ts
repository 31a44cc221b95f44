import { Meters } from '../../analysis/meters.ts';
import { type Frame, Tracks } from '../../analysis/tracks.ts';
import type { Client } from '../../client/client.ts';
import { Emitter } from '../../client/emitter.ts';
import type { Action } from '../../client/keys.ts';
import { Scene } from '../../client/scene.ts';
import type { Emulator } from '../../emulation/emulator.ts';
import type { Presented } from '../../protocol/notices.ts';
import type * as Links from '../class/links.ts';
import { LESSON_IDS, ROUND_IDS } from '../lessons/ids.ts';
import { PRESENTED_NOTICE } from '../page/notices.ts';
import { LOAD_FAILURE } from '../parts/LoadFailure.tsx';
import type { BadValue, UrlState } from '../page/url.ts';
import { Buttons } from './buttons.ts';
import { Connection } from './connection.ts';
import { Notices } from './notices.ts';
import { firstState, type GameState, type PanelId } from './state.ts';
import { Store } from './store.ts';
import type { OpenTransport } from './transport.ts';

export interface FrameEvents {
  /** Every frame of the live room, paused or not. */
  live: Frame;
  /** What the lanes show: the live frame, or the playback's. */
  draw: { frame: Frame; nowMs: number };
}

/** Runs the frame loop, and holds the parts and the state that React renders from. */
export class Game {
  readonly store: Store<GameState>;
  readonly frames = new Emitter<FrameEvents>();
  readonly notices: Notices;
  readonly connection: Connection;
  readonly emulator: Emulator;
  readonly client: Client;
  readonly scene: Scene;
  readonly meters: Meters;
  readonly buttons: Buttons<Action>;
  private readonly tracks: Tracks;
  private viewServerMs = 0;

  constructor(url: { urlState: UrlState; badValues: BadValue[] }, openTransport: OpenTransport) {
    this.store = new Store(firstState(url.urlState, url.badValues));
    this.notices = new Notices(this.store);
    this.connection = new Connection(this.store, openTransport);
    this.emulator = this.connection.emulator;
    this.client = this.emulator.client;
    this.scene = new Scene(this.client);
    this.tracks = new Tracks(this.emulator);
    this.meters = new Meters(this.emulator);
    this.buttons = new Buttons(this.client.keys);
    if (url.urlState.autopilot) this.client.keys.startAutopilot(Math.random);
    this.connection.events.on('presented', (presented) => this.follow(presented));
    requestAnimationFrame(this.onFrame);
  }

  configure(change: Partial<UrlState>): void {
    this.store.update({ urlState: { ...this.store.state.urlState, ...change } });
  }

  /** It takes the place of the panel that was open. Undefined closes that one. */
  showPanel(panel: PanelId | undefined): void {
    this.store.update({ panel });
  }

  stopAutopilot(): void {
    this.client.keys.autopilot = undefined;
  }

  /** What makes and copies links is not needed for the first screen, so it loads on demand. */
  withLinks(use: (links: typeof Links) => unknown): void {
    import('../class/links.ts').then(use, () => this.notices.show(LOAD_FAILURE));
  }

  private readonly onFrame = (nowMs: number): void => {
    requestAnimationFrame(this.onFrame);
    const { client, store } = this;
    this.emulator.advance(nowMs, this.viewServerMs);
    const frame = this.tracks.frame(this.scene.view(nowMs));
    this.viewServerMs = frame.viewServerMs;
    this.meters.frame(frame);
    this.frames.emit('live', frame);
    this.frames.emit('draw', { frame: store.state.playback?.frameAt(nowMs) ?? frame, nowMs });
    store.update({
      silent: this.emulator.socket?.isSilent ?? false,
      stalled: client.stalled,
      autopilot: client.keys.autopilot !== undefined,
    });
  };

  private follow({ settings, lesson: sentLesson }: Presented): void {
    const { store } = this;
    const lesson = LESSON_IDS.find((id) => id === sentLesson);
    const round = ROUND_IDS.find((id) => id === sentLesson);
    // A trace would go on playing in place of the settings.
    store.state.trace?.stop();
    this.configure({ ...settings, lesson, round, scene: round && 'kickoff' });
    if (lesson ?? round) {
      const lessonsSent = store.state.lessonsSent + 1;
      store.update({ playback: undefined, inspectedId: undefined, panel: undefined, lessonsSent });
    }
    this.notices.show(PRESENTED_NOTICE);
  }
}
