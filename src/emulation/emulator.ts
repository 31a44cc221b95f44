import { Client } from '../client/client.ts';
import { Emitter } from '../client/emitter.ts';
import { type Crossing, Link } from '../netcode/link/link.ts';
import { type Random, seededRandom } from '../netcode/random.ts';
import type { Command, ToServer } from '../protocol/commands.ts';
import type { Refused, ToClient, Verdict } from '../protocol/notices.ts';
import { type Incoming, type Outgoing, PacketCodec, type Ping } from '../protocol/packet-codec.ts';
import type { Settings } from '../protocol/settings.ts';
import type { RoomSnapshot } from '../protocol/snapshot-codec.ts';
import type { TracePlayback } from '../testing/trace/playback.ts';
import { Network } from './network.ts';
import { isSameSetup, type Setup } from './setup.ts';
import { SnapshotDownsampler } from './snapshot-downsampler.ts';
import { SocketWatch } from './socket-watch.ts';

/** A ping that a hidden tab's slow timers held up for longer would measure them, and not the link. */
const MAX_PING_HOLD_MS = 100;

/** The emulator's own ping, which goes around the link both ways. */
const SOCKET_PING: Ping = { type: 'ping', sentMs: NaN };

/** What crosses the emulated link. Names, joins, settings and commands go around it. */
export type UpPacket = Exclude<Outgoing, Command>;
export type DownPacket = Extract<Incoming, { type: 'snapshot' | 'ping' | 'verdict' | 'tagged' }>;

export interface EmulatorEvents {
  /** A snapshot came off the socket. For the Server track and for measuring, never for a Client track. */
  truth: { snapshot: RoomSnapshot; atMs: number; socketDelayMs: number };
  /** A verdict came off the socket, and has the emulated link still to cross. */
  judged: Verdict;
  uplink: Crossing<UpPacket>;
  downlink: Crossing<DownPacket>;
  /** A setting changed, or a trace began or ended. */
  setup: Setup;
}

/** What lives exactly as long as one socket, so that nothing stale can reach the next. */
interface Path {
  uplink: Link<UpPacket>;
  downlink: Link<DownPacket>;
  downsampler: SnapshotDownsampler;
  socket: SocketWatch;
  sendRateHz: number;
}

/**
 * A plain client with a bad network between it and its transport. Packets are encoded on the transport's
 * side of that network, so emulated loss cannot break the deltas.
 */
export class Emulator {
  readonly client: Client;
  readonly network = new Network();
  readonly events = new Emitter<EmulatorEvents>();
  setup: Setup;
  /** What is sent from this time on cannot be held up behind the slower packets of an earlier setup. */
  settledMs = -Infinity;
  private readonly codec = new PacketCodec();
  private path: Path | undefined;
  /** It never runs backward, though a frame's timestamp lags the clock. */
  private nowMs = 0;
  private sendsAtMs = 0;
  private readonly transmit: (message: ToServer) => void;

  constructor(settings: Settings, transmit: (message: ToServer) => void) {
    this.transmit = transmit;
    this.client = new Client(settings, (packet) => {
      if (packet.type === 'inputs' || packet.type === 'ping') this.path?.uplink.send(packet, this.sendsAtMs);
      else transmit(packet);
    });
    this.setup = { atMs: -Infinity, settings, hasTrace: false };
    this.client.events.on('configured', () => this.noteSetup());
  }

  /** The real socket beneath the emulated link. Undefined while there is none. */
  get socket(): Pick<SocketWatch, 'isSilent' | 'oneWayMs'> | undefined {
    return this.path?.socket;
  }

  /** The emulated link, to look into. Undefined while there is no socket. */
  get link():
    { uplink: Pick<Link<UpPacket>, 'inspect'>; downlink: Pick<Link<DownPacket>, 'inspect'> } | undefined {
    return this.path;
  }

  /** Undefined goes back to the settings. */
  playTrace(playback: TracePlayback | undefined, nowMs: number): void {
    this.pump(nowMs);
    this.network.play(playback, nowMs);
    this.noteSetup();
  }

  /** Call once per frame, in place of the client's own. */
  advance(nowMs: number, viewServerMs?: number): void {
    this.pump(nowMs);
    this.sendsAtMs = nowMs;
    this.client.advance(nowMs, viewServerMs);
    this.pump(nowMs);
  }

  /** Moves packets along the link. Call it between frames too, since a hidden tab has none. */
  pump(nowMs: number): void {
    this.sendsAtMs = this.nowMs = Math.max(this.nowMs, nowMs);
    const { path } = this;
    if (!path) return;
    path.socket.advance(this.nowMs);
    this.client.ping(this.nowMs);
    path.uplink.advance(this.nowMs);
    if (path.socket.needsPing) this.putOnSocket(SOCKET_PING, this.nowMs);
    // It stands in for a quiet server, and not for one that is gone.
    if (!path.socket.isSilent) path.downsampler.advance(this.nowMs, this.snapshotRateHz(path));
    path.downlink.advance(this.nowMs);
  }

  receive(message: Exclude<ToClient, Refused>, nowMs: number): void {
    const packet = this.codec.decode(message);
    if (packet?.type === 'welcome') this.path = this.openPath(packet.sendRateHz, nowMs);
    const { path } = this;
    if (!path || !packet) return;
    path.socket.heard();
    if (packet.type === 'snapshot') {
      const socketDelayMs = path.socket.oneWayMs ?? 0;
      this.events.emit('truth', { snapshot: packet.snapshot, atMs: nowMs, socketDelayMs });
      path.downsampler.push(packet.snapshot, nowMs, this.snapshotRateHz(path));
    } else if (packet.type === 'ping') {
      path.socket.echoed(nowMs);
      if (packet !== SOCKET_PING) path.downlink.send(packet, nowMs);
    } else if (packet.type === 'verdict' || packet.type === 'tagged') {
      if (packet.type === 'verdict') this.events.emit('judged', packet);
      path.downlink.send(packet, nowMs, true);
    } else {
      return this.client.receive(packet, nowMs);
    }
    this.pump(nowMs);
  }

  disconnect(): void {
    this.path = undefined;
    this.client.disconnect();
  }

  private snapshotRateHz({ sendRateHz }: Path): number {
    return Math.min(this.client.settings.snapshotRateHz, sendRateHz);
  }

  private noteSetup(): void {
    const { nowMs, network } = this;
    const setup = { atMs: nowMs, settings: this.client.settings, hasTrace: network.hasTrace };
    if (isSameSetup(setup, this.setup)) return;
    this.setup = setup;
    this.settledMs = network.settlesAtMs(nowMs, setup.settings);
    this.events.emit('setup', setup);
  }

  private openPath(sendRateHz: number, openedMs: number): Path {
    const { client, events, network } = this;
    const uplink = new Link<UpPacket>({
      random: this.dice((seed) => seed),
      conditionsAt: (nowMs) => network.launch(nowMs, 'up', client.settings),
      deliver: (packet, dueMs) => this.putOnSocket(packet, dueMs),
      observe: (crossing) => events.emit('uplink', crossing),
    });
    const downlink = new Link<DownPacket>({
      random: this.dice((seed) => ~seed),
      conditionsAt: (nowMs) => network.launch(nowMs, 'down', client.settings),
      deliver: (packet, atMs) => client.receive(packet, atMs),
      observe: (crossing) => events.emit('downlink', crossing),
    });
    const downsampler = new SnapshotDownsampler((snapshot, atMs) => {
      downlink.send({ type: 'snapshot', snapshot }, atMs);
    });
    return { uplink, downlink, downsampler, socket: new SocketWatch(openedMs), sendRateHz };
  }

  private putOnSocket(packet: UpPacket, dueMs: number): void {
    if (packet.type === 'ping') {
      if (this.nowMs - dueMs > MAX_PING_HOLD_MS) return;
      this.path?.socket.pinged(this.nowMs);
    }
    this.transmit(this.codec.encode(packet));
  }

  /** Each direction has its own dice, so that its luck does not depend on the other's traffic. */
  private dice(ownSeed: (seed: number) => number): Random {
    let current: { seed: number; random: Random } | undefined;
    return () => {
      const { seed } = this.client.settings;
      if (current?.seed !== seed) current = { seed, random: seededRandom(ownSeed(seed)) };
      return current.random();
    };
  }
}
