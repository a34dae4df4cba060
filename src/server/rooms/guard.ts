import type { Socket } from 'socket.io';
import { TokenBucket } from './token-bucket';
import type { RoomLimits } from './limits';

/**
 * Cuts off a connection that floods the server or has stopped reading. It works beneath Socket.IO,
 * which answers some packets itself, and queues without limit for whoever doesn't read.
 */
export function guardConnection(connection: Socket['conn'], limits: RoomLimits): void {
  const tcpSocket = connection.request.socket;
  const bytes = new TokenBucket(limits.bytes);
  let queued = 0;
  const checkBacklog = (): void => {
    if (queued + tcpSocket.writableLength > limits.backlogBytes) tcpSocket.destroy();
  };
  connection.on('drain', () => (queued = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    queued += data?.length ?? 0;
    checkBacklog();
  });
  tcpSocket.on('data', ({ length }) =>
    bytes.spend(length) ? checkBacklog() : tcpSocket.destroy(),
  );
}
