import { Decoder as JsonDecoder, Encoder as JsonEncoder, type Packet, PacketType } from 'socket.io-parser';

/** The only socket.io event, in both directions. It is the one that `socket.send` emits. */
export const MESSAGE = 'message';

class Encoder {
  private readonly json = new JsonEncoder();

  encode(packet: Packet): unknown[] {
    const payload: unknown = Array.isArray(packet.data) ? packet.data[1] : undefined;
    return payload instanceof Uint8Array ? [payload] : this.json.encode(packet);
  }
}

class Decoder extends JsonDecoder {
  override add(frame: string | ArrayBuffer | Uint8Array): void {
    if (typeof frame === 'string') return super.add(frame);
    const bytes = frame instanceof Uint8Array ? frame : new Uint8Array(frame);
    this.emitReserved('decoded', { type: PacketType.EVENT, nsp: '/', data: [MESSAGE, bytes] });
  }
}

/** socket.io's own format for JSON, but bytes go as one bare frame where it would spend two. */
export const socketParser = { Encoder, Decoder };
