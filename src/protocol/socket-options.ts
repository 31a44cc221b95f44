import { socketParser } from './socket-parser.ts';

/** How every client opens its socket.io connection. */
export function socketOptions(room: string): {
  transports: string[];
  parser: typeof socketParser;
  query: { room: string };
  forceNew: boolean;
} {
  // The room is in the URL, where a load balancer can hash it.
  return { transports: ['websocket'], parser: socketParser, query: { room }, forceNew: true };
}
