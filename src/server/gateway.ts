import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { parseHello } from '../protocol/hello.ts';
import { RoomNameSchema } from '../protocol/names.ts';
import { ProtocolError } from '../protocol/refusal.ts';
import { MESSAGE, socketParser } from '../protocol/socket-parser.ts';
import { validate } from '../protocol/validate.ts';
import type { Peer } from '../room/connection.ts';
import { isAllowedOrigin } from './origin.ts';
import { Rooms } from './rooms.ts';
import { startTicker } from './ticker.ts';

export interface GatewayOptions {
  sendRateHz: number;
  allowedOrigins: readonly string[];
}

const MAX_ROOMS = 1000;
const MAX_MESSAGE_BYTES = 8192;

/** Serves the game over socket.io on an HTTP server. Returns a function that closes both. */
export function attachGateway(http: HttpServer, options: GatewayOptions): () => Promise<void> {
  const rooms = new Rooms(options.sendRateHz, MAX_ROOMS);
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    parser: socketParser,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, answer) => answer(null, isAllowedOrigin(request, options.allowedOrigins)),
  });
  io.on('connection', (socket) => admit(socket, rooms));
  const stopTicker = startTicker(options.sendRateHz, (nowMs) => rooms.advance(nowMs));
  return () => {
    stopTicker();
    return io.close();
  };
}

function admit(socket: Socket, rooms: Rooms): void {
  const peer: Peer = {
    send: (message) => socket.send(message),
    refuse: (refused) => socket.send(refused).disconnect(true),
  };
  try {
    const hello = parseHello(socket.handshake.auth);
    const room = rooms.open(validate(RoomNameSchema, socket.handshake.query.room), performance.now());
    const connection = room.join(peer, hello, performance.now());
    socket.on(MESSAGE, (message: unknown) => connection.receive(message, performance.now()));
    socket.on('disconnect', () => connection.close());
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
    peer.refuse({ type: 'refused', reason: error.reason, detail: error.message });
  }
}
