import { v4 as uuid } from 'uuid';
import { Emitter } from '../../client/emitter.ts';
import { selfIn } from '../../client/room-info.ts';
import { Emulator } from '../../emulation/emulator.ts';
import type { Hello } from '../../protocol/hello.ts';
import type { Presented, Refused, ToClient } from '../../protocol/notices.ts';
import { PASSING_REFUSALS } from '../../protocol/refusal.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { settingsOf } from '../page/url.ts';
import type { GameState } from './state.ts';
import type { Store } from './store.ts';
import { throttle } from './throttle.ts';
import { TabMemory } from './tab-memory.ts';
import type { OpenTransport, Transport } from './transport.ts';

/** Packets fall due between frames too. */
const PUMP_MS = 8;
/** A dragged slider changes many times a second. */
const PROFILE_EVERY_MS = 400;
/** Each page waits between once and twice this long, so that a crowd does not come back all at once. */
const RETRY_MS = 2000;
/** More than one, since a room that starts over may be given back an older one. */
const REMEMBERED_PRESENTATIONS = 20;

/** Joins the page to its room and keeps it there, and tells the store how that is going. */
export class Connection {
  readonly emulator: Emulator;
  readonly transport: Transport;
  readonly memory: TabMemory;
  /** Unlike the client's own event, this comes once, whatever reloads and reconnects follow. */
  readonly events = new Emitter<{ presented: Presented }>();
  private readonly secret = uuid();
  private attempts = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** The server hangs up after a refusal, which is then no news. */
  private expectsClose = false;
  private readonly store: Store<GameState>;

  constructor(store: Store<GameState>, openTransport: OpenTransport) {
    const { urlState } = store.state;
    this.store = store;
    this.memory = new TabMemory(urlState);
    if (!this.memory.known.secret) this.memory.update({ secret: this.secret });
    this.emulator = new Emulator(settingsOf(urlState), (message) => this.transport.send(message));
    const { client } = this.emulator;
    client.events.on('room', (room) => store.update({ room }));
    client.events.on('welcome', () => this.welcomed());
    client.events.on('presented', (presented) => {
      if (this.noteFollowed(presented.id)) this.events.emit('presented', presented);
    });
    client.events.on('classroom', ({ backup, removed }) => {
      this.memory.update({ backup });
      store.update({ removed });
    });
    store.watch('urlState', () => {
      client.configure(settingsOf(store.state.urlState));
      this.sendProfile();
    });
    this.transport = openTransport(urlState, {
      hello: () => this.hello(),
      receive: (message) => this.receive(message),
      lost: () => this.lost(),
    });
    setInterval(() => this.emulator.pump(performance.now()), PUMP_MS);
  }

  /** Starts over with a new hello, as after a refusal. */
  rejoin(): void {
    this.reopen();
    this.store.update({ connection: 'connecting', refused: undefined });
  }

  presentWith(presenterKey: string): void {
    // With its own secret stored, this page cannot be taken for a duplicate of another.
    this.memory.update({ presenterKey, secret: this.secret });
    this.rejoin();
  }

  /** Sends this page's settings to the room. The client's `sent` event confirms the id. */
  present(id: string, lesson: string | undefined): void {
    const { client } = this.emulator;
    this.noteFollowed(id);
    client.command({ type: 'present', id, settings: client.settings, lesson });
  }

  private get profile(): Pick<Hello, 'name' | 'settings' | 'inLesson'> {
    const { name, lesson } = this.store.state.urlState;
    return { name, settings: this.emulator.client.settings, inLesson: lesson !== undefined };
  }

  private readonly sendProfile = throttle(() => {
    this.emulator.client.command({ type: 'profile', ...this.profile });
  }, PROFILE_EVERY_MS);

  private hello(): Hello {
    const { urlState, room } = this.store.state;
    const { id, presents, presenterKey, backup } = this.memory.known;
    const { secret: storedSecret } = this.memory.stored;
    return {
      version: PROTOCOL_VERSION,
      extended: true,
      secret: this.secret,
      attempt: ++this.attempts,
      previousSecret: storedSecret === this.secret ? undefined : storedSecret,
      previousId: id,
      role: !id ? 'newcomer' : presents ? 'presenter' : 'audience',
      presenterKey,
      backup,
      ...this.profile,
      bots: room.selfId ? room.players.filter(({ kind }) => kind === 'bot').length : urlState.bots,
    };
  }

  private receive(message: ToClient): void {
    if (message instanceof Uint8Array || message.type !== 'refused') {
      this.emulator.receive(message, performance.now());
    } else {
      this.refused(message);
    }
  }

  private welcomed(): void {
    const { id, presenter } = selfIn(this.emulator.client.room)!;
    // A duplicated tab is a student from here on, so it gives up its copy of the key.
    const givenUp = presenter ? {} : { presenterKey: undefined, backup: undefined };
    this.memory.update({ secret: this.secret, id, presents: presenter, ...givenUp });
    this.expectsClose = false;
    this.store.update({ connection: 'connected', refused: undefined });
    // Settings may have changed since the hello.
    this.sendProfile();
  }

  /** Returns whether it is new to this tab. */
  private noteFollowed(id: string | undefined): boolean {
    const { followedIds = [] } = this.memory.known;
    if (id === undefined) return true;
    if (followedIds.includes(id)) return false;
    this.memory.update({ followedIds: [id, ...followedIds].slice(0, REMEMBERED_PRESENTATIONS) });
    return true;
  }

  private refused(refused: Refused): void {
    this.emulator.disconnect();
    this.expectsClose = true;
    this.store.update({ connection: 'refused', refused });
    if (!PASSING_REFUSALS.includes(refused.reason)) return;
    this.retry = setTimeout(() => this.reopen(), RETRY_MS * (1 + Math.random()));
  }

  private reopen(): void {
    clearTimeout(this.retry);
    this.transport.reopen();
    this.expectsClose = false;
  }

  private lost(): void {
    this.emulator.disconnect();
    if (this.expectsClose) return;
    const connection = this.store.state.room.selfId ? 'reconnecting' : 'unreachable';
    this.store.update({ connection, refused: undefined });
  }
}
