import { socketParser } from './socket-parser.ts';

/** How every client opens its socket.io connection. */
export function socketOptions(room: string): {
  transports: string[];
  parser: typeof socketParser;
  query: { room: string };
  forceNew: boolean;
  reconnectionDelay: number;
  reconnectionDelayMax: number;
} {
  return {
    transports: ['websocket'],
    parser: socketParser,
    // The room is in the URL, where a load balancer can hash it.
    query: { room },
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  };
}
