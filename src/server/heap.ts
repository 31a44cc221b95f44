import { setFlagsFromString } from 'node:v8';

/**
 * Sockets, queued inputs and history all outlive a collection or two. V8 takes that for a growing program,
 * and would let the heap reach five times what is in use. Call this once the server has loaded.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=100');
}
