import type { Input } from '../game/runner.ts';
import type { Command, ToServer } from './commands.ts';
import { InputEncoder, isPing, PING } from './input-codec.ts';
import type { Notice, Refused } from './notices.ts';
import { type RoomSnapshot, SnapshotDecoder } from './snapshot-codec.ts';

export interface Ping {
  type: 'ping';
  sentMs: number;
}

/** What a client sends, before it is encoded. */
export type Outgoing = { type: 'inputs'; inputs: readonly Input[] } | Ping | Command;
/** What a client receives, once it is decoded. A refusal is about the socket, so it is for whoever owns that. */
export type Incoming = { type: 'snapshot'; snapshot: RoomSnapshot } | Ping | Exclude<Notice, Refused>;

/** A client's end of the wire: turns its packets into bytes and back. Each welcome starts it afresh. */
export class PacketCodec {
  private inputs = new InputEncoder(0);
  private snapshots = new SnapshotDecoder();
  /** On the wire a ping has no number, because the socket keeps order. */
  private unanswered: Ping[] = [];

  encode(packet: Outgoing): ToServer {
    if (packet.type === 'inputs') return this.inputs.encode(packet.inputs);
    if (packet.type !== 'ping') return packet;
    this.unanswered.push(packet);
    return PING;
  }

  /** Undefined for the echo of a ping that this codec did not send. */
  decode(message: Uint8Array | Exclude<Notice, Refused>): Incoming | undefined {
    if (message instanceof Uint8Array) {
      if (isPing(message)) return this.unanswered.shift();
      return { type: 'snapshot', snapshot: this.snapshots.decode(message) };
    }
    if (message.type === 'welcome') {
      this.inputs = new InputEncoder(message.state.ack);
      this.snapshots = new SnapshotDecoder(message.baseline);
      this.unanswered = [];
    }
    return message;
  }
}
