import { INPUT_WINDOW, MAX_SPEED, MIN_SPEED } from '../game/limits.ts';
import { Button, type Input } from '../game/runner.ts';
import { unzigzag, VarintReader, writeVarint, zigzag } from '../netcode/encoding/varint.ts';
import { malformed, ProtocolError } from './refusal.ts';

const BUTTON_COMBINATIONS = 32;

/** Packs consecutive inputs as runs of equal ones. A client keeps one for each socket, from its seat's ack on. */
export class InputEncoder {
  private nextSeq: number;

  constructor(ack: number) {
    this.nextSeq = ack + 1;
  }

  encode(inputs: readonly Input[]): Uint8Array {
    const bytes: number[] = [];
    const firstSeq = inputs[0]?.seq ?? this.nextSeq;
    // Plus 1, because 0 is a ping.
    writeVarint(bytes, 1 + zigzag(firstSeq - this.nextSeq));
    this.nextSeq = firstSeq + inputs.length;
    let repeats = 0;
    for (const [index, { buttons, speed, viewTick }] of inputs.entries()) {
      const next = inputs[index + 1];
      if (next?.buttons === buttons && next.speed === speed && next.viewTick === viewTick) {
        repeats++;
        continue;
      }
      writeVarint(bytes, repeats * BUTTON_COMBINATIONS + buttons);
      writeVarint(bytes, speed);
      if (buttons & Button.tag) writeVarint(bytes, viewTick ?? 0);
      repeats = 0;
    }
    return new Uint8Array(bytes);
  }
}

/** The server's end, which starts from the same ack. */
export class InputDecoder {
  private nextSeq: number;

  constructor(ack: number) {
    this.nextSeq = ack + 1;
  }

  decode(bytes: Uint8Array): Input[] {
    const reader = new VarintReader(bytes, malformed);
    const inputs: Input[] = [];
    const header = reader.read();
    let seq = this.nextSeq + unzigzag(header - 1);
    if (header === 0 || seq < 1) throw malformed('Sequence numbers start at 1.');
    do {
      const run = reader.read();
      const buttons = run % BUTTON_COMBINATIONS;
      const count = 1 + Math.floor(run / BUTTON_COMBINATIONS);
      const speed = reader.read();
      const viewTick = buttons & Button.tag ? reader.read() : undefined;
      if (speed < MIN_SPEED || speed > MAX_SPEED) {
        throw malformed(`Speed ${speed} is not from ${MIN_SPEED} to ${MAX_SPEED}.`);
      }
      if (inputs.length + count > INPUT_WINDOW) {
        throw new ProtocolError('flooding', `A packet holds more than ${INPUT_WINDOW} inputs.`);
      }
      for (let made = 0; made < count; made++) inputs.push({ seq: seq++, buttons, speed, viewTick });
    } while (!reader.done);
    this.nextSeq = seq;
    return inputs;
  }
}

/** A packet with no inputs is a ping, which the server echoes. It needs no number, because the socket keeps order. */
export const PING = Uint8Array.of(0);

export function isPing(bytes: Uint8Array): boolean {
  return bytes.length === 1 && bytes[0] === 0;
}
