import type { Socket } from 'socket.io';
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
