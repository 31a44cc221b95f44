import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import { v4 as uuid } from 'uuid';
import { Client } from '../../client/client.ts';
import type { Hello } from '../../protocol/hello.ts';
import type { ToClient } from '../../protocol/notices.ts';
import { PacketCodec } from '../../protocol/packet-codec.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../protocol/settings.ts';
import { socketOptions } from '../../protocol/socket-options.ts';
import { MESSAGE } from '../../protocol/socket-parser.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';

const SETTINGS: Settings = { ...DEFAULT_SETTINGS, delayMs: 0 };

export function botHello(): Hello {
  return {
    version: PROTOCOL_VERSION,
    secret: uuid(),
    role: 'audience',
    name: '',
    settings: SETTINGS,
    bots: 0,
  };
}

/** The page's own client straight on a socket, with the autopilot at the keys and nothing to draw. */
export class SocketBot {
  readonly client: Client;
  readonly socket: Socket;
  /** Resolves once it has a seat, and rejects if it is lost before. */
  readonly seated: Promise<void>;
  /** Resolves with the cause the first time that it fails to connect or is dropped. */
  readonly lost: Promise<string>;

  constructor(url: string, room: string, options: Partial<ManagerOptions & SocketOptions> = {}) {
    const socket = io(url, { ...socketOptions(room), auth: botHello(), reconnection: false, ...options });
    const codec = new PacketCodec();
    const client = new Client(SETTINGS, (packet) => socket.send(codec.encode(packet)));
    client.keys.startAutopilot(Math.random, { stops: false });
    this.socket = socket;
    this.client = client;
    this.lost = new Promise((resolve) => {
      socket.on(MESSAGE, (message: ToClient) => {
        if (!(message instanceof Uint8Array) && message.type === 'refused') {
          return resolve(`refused (${message.reason}): ${message.detail}`);
        }
        const packet = codec.decode(message);
        if (packet) client.receive(packet, performance.now());
      });
      socket.on('connect_error', (error: Error & { description?: { message?: string } }) => {
        resolve(`unable to connect to ${url}: ${error.description?.message || error.message}`);
      });
      socket.on('disconnect', (reason) => {
        client.disconnect();
        resolve(`disconnected: ${reason}`);
      });
    });
    this.seated = new Promise((resolve, reject) => {
      client.events.on('welcome', () => resolve());
      void this.lost.then((cause) => reject(new Error(cause)));
    });
  }
}
