/** Stands for the end of the connection in a pipe, so that it arrives after what was sent before it. */
export const HANG_UP = Symbol('hang up');

/** One direction of a socket: in order, and nothing lost. */
export class Pipe<Message> {
  /** All that was sent, for tests of what is on the wire. */
  sent = { messages: 0, bytes: 0 };
  private readonly inFlight: { message: Message | typeof HANG_UP; dueMs: number }[] = [];
  private heldUntilMs = -Infinity;

  /** When the next message arrives. */
  get dueMs(): number {
    return Math.max(this.inFlight[0]?.dueMs ?? Infinity, this.heldUntilMs);
  }

  send(message: Message | typeof HANG_UP, dueMs: number): void {
    if (message instanceof Uint8Array) {
      this.sent.bytes += message.length;
    } else if (message !== HANG_UP) {
      const text = JSON.stringify(message);
      this.sent.bytes += text.length;
      message = JSON.parse(text) as Message;
    }
    this.sent.messages++;
    this.inFlight.push({ message, dueMs });
  }

  take(): Message | typeof HANG_UP {
    return this.inFlight.shift()!.message;
  }

  holdUntil(untilMs: number): void {
    this.heldUntilMs = untilMs;
  }
}
