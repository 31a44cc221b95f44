/** The server echoes a ping. It needs no number, because the socket keeps order. */
export const PING = Uint8Array.of(0);

export function isPing(bytes: Uint8Array): boolean {
  return bytes.length === 1 && bytes[0] === 0;
}
