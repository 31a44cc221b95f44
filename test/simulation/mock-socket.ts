import type { ToServer } from '../../src/protocol/commands.ts';
import { type Hello, parseHello } from '../../src/protocol/hello.ts';
import type { ToClient } from '../../src/protocol/notices.ts';
import type { Connection, Peer } from '../../src/room/connection.ts';
import { HANG_UP, Pipe } from './pipe.ts';
import type { Simulation } from './simulation.ts';

/** The real network between one page and the room, beneath the link that the page emulates. */
export class MockSocket {
  /** As the page sees it. The room may think otherwise for a while. */
  open = true;
  readonly up = new Pipe<ToServer | Hello>();
  readonly down = new Pipe<ToClient>();
  private connection: Connection | undefined;
  private readonly simulation: Simulation;
  private readonly oneWayMs: number;
  private readonly receive: (message: ToClient | typeof HANG_UP) => void;

  constructor(simulation: Simulation, hello: Hello, oneWayMs: number, receive: MockSocket['receive']) {
    this.simulation = simulation;
    this.oneWayMs = oneWayMs;
    this.receive = receive;
    this.up.send(hello, this.arrivalMs);
  }

  get dueMs(): number {
    return Math.min(this.up.dueMs, this.down.dueMs);
  }

  private get arrivalMs(): number {
    return this.simulation.nowMs + this.oneWayMs;
  }

  send(message: ToServer): void {
    if (this.open) this.up.send(message, this.arrivalMs);
  }

  /** Holds both directions, then delivers everything at once. */
  stall(durationMs: number): void {
    for (const pipe of [this.up, this.down]) pipe.holdUntil(this.simulation.nowMs + durationMs);
  }

  /** With `silently`, the room is never told, as when a phone leaves its Wi-Fi. */
  close({ silently = false } = {}): void {
    if (this.open && !silently) this.up.send(HANG_UP, this.arrivalMs);
    this.open = false;
  }

  /** Delivers the message that is due. */
  act(): void {
    const { room, nowMs } = this.simulation;
    if (this.up.dueMs > this.down.dueMs) {
      const message = this.down.take();
      if (this.open) this.receive(message);
      return;
    }
    const message = this.up.take();
    if (message === HANG_UP) this.connection?.close();
    else if (this.connection) this.connection.receive(message, nowMs);
    else this.connection = room.join(this.peer(), parseHello(message), nowMs);
  }

  private peer(): Peer {
    return {
      send: (message) => this.down.send(message, this.arrivalMs),
      refuse: (refused) => {
        this.down.send(refused, this.arrivalMs);
        this.down.send(HANG_UP, this.arrivalMs);
      },
    };
  }
}
