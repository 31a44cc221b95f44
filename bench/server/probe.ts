// Preloaded into a server under measurement, whichever it is. It answers its parent over IPC.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

export interface Usage {
  atMs: number;
  /** User and system time, on all threads. */
  cpuMs: number;
  residentBytes: number;
  heapBytes: number;
  /** TCP payload. */
  bytesUp: number;
  bytesDown: number;
}

const sockets = new Set<Socket>();
const ofClosed = { bytesRead: 0, bytesWritten: 0 };
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    ofClosed.bytesRead += socket.bytesRead;
    ofClosed.bytesWritten += socket.bytesWritten;
  });
});

process.on('message', ({ collectGarbage }: { collectGarbage: boolean }) => {
  if (collectGarbage) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const usage: Usage = {
    atMs: performance.now(),
    cpuMs: (user + system) / 1000,
    residentBytes: rss,
    heapBytes: heapUsed,
    bytesUp: [...sockets].reduce((sum, socket) => sum + socket.bytesRead, ofClosed.bytesRead),
    bytesDown: [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, ofClosed.bytesWritten),
  };
  process.send?.(usage);
});
process.on('disconnect', () => process.exit());
