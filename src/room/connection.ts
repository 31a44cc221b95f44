import { INPUT_WINDOW } from '../game/limits.ts';
import { type Command, parseCommand } from '../protocol/commands.ts';
import type { Hello } from '../protocol/hello.ts';
import { InputDecoder, isPing, PING } from '../protocol/input-codec.ts';
import type { Refused, ToClient } from '../protocol/notices.ts';
import { malformed, ProtocolError, type Refusal } from '../protocol/refusal.ts';
import type { Player } from './player.ts';
import { RateLimit } from '../netcode/rate-limit.ts';

/** A socket, a worker's port or a test's stand-in. */
export interface Peer {
  send(message: ToClient): void;
  /** For a room with a `publish` function: from here on, that must reach this peer too. */
  subscribe?(): void;
  /** Tells the client why, and hangs up. */
  refuse(refused: Refused): void;
}

/** One client's connection to a room. It checks all that comes in, and drops a client that breaks the rules. */
export class Connection {
  open = true;
  readonly hello: Hello;
  private seated: { player: Player; decoder: InputDecoder; obey: (command: Command) => void } | undefined;
  // The burst covers a full emulated link that empties at once.
  private readonly packets = new RateLimit(200, 1500);
  private readonly commands = new RateLimit(60, 200);
  private readonly peer: Peer;

  constructor(peer: Peer, hello: Hello) {
    this.peer = peer;
    this.hello = hello;
  }

  /** From here on, what arrives acts on `player` and on nobody else. */
  bind(player: Player, obey: (command: Command) => void): void {
    this.seated = { player, decoder: new InputDecoder(player.ack), obey };
    this.peer.subscribe?.();
  }

  receive(raw: unknown, nowMs: number): void {
    if (!this.open) return;
    try {
      const isPacket = raw instanceof Uint8Array;
      if (!(isPacket ? this.packets : this.commands).allows(nowMs)) {
        throw new ProtocolError('flooding', 'Too many messages a second.');
      }
      if (!this.seated) throw malformed('A message came before the welcome.');
      if (!isPacket) return this.seated.obey(parseCommand(raw));
      if (isPing(raw)) return this.send(PING);
      for (const input of this.seated.decoder.decode(raw)) {
        if (this.seated.player.queue.push(input)) continue;
        throw new ProtocolError('flooding', `Inputs are over ${INPUT_WINDOW} ticks ahead of the server.`);
      }
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.refuse(error.reason, error.message);
    }
  }

  send(message: ToClient): void {
    if (this.open) this.peer.send(message);
  }

  refuse(reason: Refusal, detail: string): void {
    if (!this.open) return;
    this.close();
    this.peer.refuse({ type: 'refused', reason, detail });
  }

  close(): void {
    if (this.open) this.seated?.player.dropInputs();
    this.open = false;
  }
}
