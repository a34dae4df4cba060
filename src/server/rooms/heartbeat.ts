import { once } from 'node:events';
import type { Socket } from 'socket.io';

/** Short, so that the computer takes over within seconds when a player's network fails. */
export const HEARTBEAT = { pingInterval: 3000, pingTimeout: 6000 };
/** A line that works is heard from within a heartbeat and a slow round trip. */
const OVERDUE_MS = HEARTBEAT.pingInterval + 1500;

/**
 * Gives a function that finds out whether a line still works, sooner than Socket.IO would.
 * Any packet proves it, and the roll call has the page send one at once.
 */
export function watchLine(socket: Socket): () => Promise<boolean> {
  let lastHeard = performance.now();
  socket.conn.on('packet', () => (lastHeard = performance.now()));
  return () => {
    const waitMs = Math.max(0, Math.ceil(lastHeard + OVERDUE_MS - performance.now()));
    socket.emit('rollCall', () => undefined);
    return once(socket.conn, 'packet', { signal: AbortSignal.timeout(waitMs) }).then(
      () => true,
      () => false,
    );
  };
}
