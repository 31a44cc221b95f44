import type { IncomingMessage } from 'node:http';

/** Browsers let any page open a WebSocket to any server, so the server has to check whose page it is. */
export function isAllowedOrigin({ headers }: IncomingMessage, allowedOrigins: readonly string[]): boolean {
  // Only browsers send an Origin, and only they carry a visitor's access to a private network.
  if (headers.origin === undefined) return true;
  return allowedOrigins.includes(headers.origin) || URL.parse(headers.origin)?.host === headers.host;
}
