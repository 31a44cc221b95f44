import type { Client } from '../../src/client/client.ts';
import type { ClientEvents } from '../../src/client/events.ts';
import type { Pose } from '../../src/client/animator.ts';
import type { Action } from '../../src/client/keys.ts';
import { Meters } from '../../src/analysis/meters.ts';
import { selfIn } from '../../src/client/room-info.ts';
import { type Frame, type LaneFrame, Tracks } from '../../src/analysis/tracks.ts';
import { Scene } from '../../src/client/scene.ts';
import { Emulator, type EmulatorEvents } from '../../src/emulation/emulator.ts';
import type { Hello } from '../../src/protocol/hello.ts';
import type { Refused, ToClient } from '../../src/protocol/notices.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../src/protocol/settings.ts';
import { PROTOCOL_VERSION } from '../../src/protocol/version.ts';
import type { Player } from '../../src/room/player.ts';
import { MockSocket } from './mock-socket.ts';
import { HANG_UP } from './pipe.ts';
import type { Simulation } from './simulation.ts';

const PUMP_MS = 8;
const HIDDEN_PUMP_MS = 1000;

export interface VisitorOptions {
  settings?: Partial<Settings>;
  /** A reload or a duplicated tab has the `previousSecret` of the page that it came from. */
  hello?: Partial<Hello>;
  fps?: number;
  /** A browser runs a frame a little after the timestamp that it gives it. */
  frameLagMs?: number;
  /** The round trip of the socket itself. */
  socketMs?: number;
}

/** One page: it drives a client as the real one does. */
export class Visitor {
  readonly emulator: Emulator;
  readonly client: Client;
  readonly scene: Scene;
  readonly meters: Meters;
  readonly secret: string;
  socket!: MockSocket;
  refused: Refused | undefined;
  /** The last one drawn. */
  frame: Frame | undefined;
  private readonly tracks: Tracks;
  private hidden = false;
  private attempts = 0;
  private nextFrameMs: number;
  private nextPumpMs: number;
  private readonly openedMs: number;
  private readonly watchers: ((frame: Frame) => void)[] = [];
  private readonly simulation: Simulation;
  private readonly options: VisitorOptions;

  constructor(simulation: Simulation, secret: string, options: VisitorOptions) {
    this.simulation = simulation;
    this.secret = secret;
    this.options = options;
    this.openedMs = this.nextPumpMs = simulation.nowMs;
    this.nextFrameMs = simulation.nowMs + simulation.random() * this.frameMs;
    const settings = { ...DEFAULT_SETTINGS, ...options.settings };
    this.emulator = new Emulator(settings, (message) => this.socket.send(message));
    this.client = this.emulator.client;
    this.tracks = new Tracks(this.emulator);
    this.scene = new Scene(this.client);
    this.meters = new Meters(this.emulator);
    this.connect();
  }

  /** The page's own clock. */
  get nowMs(): number {
    return this.simulation.nowMs - this.openedMs;
  }

  get id(): string {
    return this.client.room.selfId!;
  }

  get presents(): boolean {
    return selfIn(this.client.room)?.presenter ?? false;
  }

  /** This visitor as the server knows it. */
  get player(): Player {
    return this.simulation.room.world.players.find(({ profile }) => profile.id === this.id)!;
  }

  get dueMs(): number {
    return this.hidden ? this.nextPumpMs : Math.min(this.nextPumpMs, this.nextFrameMs);
  }

  private get frameMs(): number {
    return 1000 / (this.options.fps ?? 60);
  }

  lane(id = this.id): LaneFrame | undefined {
    return this.frame?.lanes.find((lane) => lane.id === id);
  }

  onFrame(watcher: (frame: Frame) => void): void {
    this.watchers.push(watcher);
  }

  /** Returns a list that fills with what each frame from now on draws on one track. */
  watch(id = this.id, track: 'client' | 'server' = 'client'): (Pose & { atMs: number })[] {
    const poses: (Pose & { atMs: number })[] = [];
    this.onFrame(({ atMs }) => {
      const pose = this.lane(id)?.[track];
      if (pose) poses.push({ ...pose, atMs });
    });
    return poses;
  }

  /** Returns a list that fills with the client's events of one name. */
  collect<Name extends keyof ClientEvents>(name: Name): ClientEvents[Name][] {
    const events: ClientEvents[Name][] = [];
    this.client.events.on(name, (event) => events.push(event));
    return events;
  }

  /** The same, for what only the emulator sees. */
  tap<Name extends keyof EmulatorEvents>(name: Name): EmulatorEvents[Name][] {
    const events: EmulatorEvents[Name][] = [];
    this.emulator.events.on(name, (event) => events.push(event));
    return events;
  }

  press(action: Action): void {
    this.client.keys.press(action, this.nowMs);
  }

  release(action: Action): void {
    this.client.keys.release(action);
  }

  /** Runs the simulation with the key down. */
  hold(action: Action, durationMs: number): void {
    this.press(action);
    this.simulation.run(durationMs);
    this.release(action);
  }

  configure(changes: Partial<Settings>): void {
    const settings = { ...this.client.settings, ...changes };
    this.client.configure(settings);
    this.client.command({ type: 'profile', name: this.options.hello?.name ?? '', settings });
  }

  /** A hidden tab gets no frames, and its timers fire once a second. */
  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    this.nextFrameMs = Math.max(this.nextFrameMs, this.simulation.nowMs);
    if (!hidden) this.nextPumpMs = this.simulation.nowMs;
  }

  /** Opens a new socket, with the same secret. */
  connect(): void {
    const hello: Hello = {
      version: PROTOCOL_VERSION,
      secret: this.secret,
      attempt: ++this.attempts,
      role: !this.id ? 'newcomer' : this.presents ? 'presenter' : 'audience',
      name: '',
      settings: this.client.settings,
      bots: 0,
      ...this.options.hello,
    };
    const oneWayMs = (this.options.socketMs ?? 2) / 2;
    this.socket = new MockSocket(this.simulation, hello, oneWayMs, (message) => this.receive(message));
    this.simulation.add(this.socket);
  }

  disconnect(options?: { silently: boolean }): void {
    this.socket.close(options);
    this.emulator.disconnect();
  }

  act(): void {
    if (this.dueMs === this.nextPumpMs) {
      this.nextPumpMs = this.simulation.nowMs + (this.hidden ? HIDDEN_PUMP_MS : PUMP_MS);
      this.emulator.pump(this.nowMs);
      return;
    }
    this.nextFrameMs += this.frameMs;
    const timestampMs = this.nowMs - (this.options.frameLagMs ?? 0);
    this.emulator.advance(timestampMs, this.frame?.viewServerMs);
    this.frame = this.tracks.frame(this.scene.view(timestampMs));
    this.meters.frame(this.frame);
    for (const watcher of this.watchers) watcher(this.frame);
  }

  private receive(message: ToClient | typeof HANG_UP): void {
    if (message === HANG_UP) this.disconnect();
    else if (!(message instanceof Uint8Array) && message.type === 'refused') this.refused = message;
    else this.emulator.receive(message, this.nowMs);
  }
}
