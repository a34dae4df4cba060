import type { Socket } from 'socket.io';
import { type WebSocket, WebSocketServer } from 'ws';
import type { RoomLimits } from './limits';
import { TokenBucket } from './token-bucket';

/** What a packet takes on the wire besides its data. Counting it gives an empty packet a cost. */
const HEADER_BYTES = 7;

interface Packet {
  readonly data?: string | Buffer;
}

/**
 * Closes a connection that floods the server or has stopped reading. Socket.IO limits neither. This
 * counts packets rather than events, so it also covers a connection that has not entered a room.
 */
export function guardConnection(connection: Socket['conn'], limits: RoomLimits): void {
  const allowance = new TokenBucket(limits.bytes);
  let backlog = 0;
  // Closing drops the player from the room, which must not happen in the middle of a broadcast.
  const close = (): unknown => setImmediate(() => connection.close(true));

  connection.on('packet', ({ data = '' }: Packet) => {
    if (!allowance.spend(HEADER_BYTES + Buffer.byteLength(data))) close();
  });
  connection.on('packetCreate', ({ data = '' }: Packet) => {
    backlog += data.length;
    if (backlog > limits.backlogBytes) close();
  });
  connection.on('drain', () => (backlog = 0));
}

/**
 * Makes the class for Socket.IO's `wsEngine` option. Socket.IO never hears WebSocket's own pings and
 * pongs, so this closes a connection that floods the server with those.
 */
export function guardedWebSockets(limits: RoomLimits): new () => WebSocketServer {
  const guard = (socket: WebSocket): void => {
    const allowance = new TokenBucket(limits.bytes);
    const check = (data: Buffer): void => {
      const isFlood = !allowance.spend(HEADER_BYTES + data.length);
      if (isFlood || socket.bufferedAmount > limits.backlogBytes) socket.terminate();
    };
    socket.on('ping', check).on('pong', check);
  };
  return class extends WebSocketServer {
    override handleUpgrade(
      ...[request, socket, head, done]: Parameters<WebSocketServer['handleUpgrade']>
    ): void {
      super.handleUpgrade(request, socket, head, (webSocket) => {
        guard(webSocket);
        done(webSocket, request);
      });
    }
  };
}
