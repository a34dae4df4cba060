import type { Socket } from 'node:net';
import type { ServerEvents } from '../protocol/rooms';

/** A WebSocket frame's first byte, for a whole message of text. */
const TEXT = 0x81;
/** Engine.IO's "message", then Socket.IO's "event". */
const EVENT = '42';

/** An event as Socket.IO would put it on the wire. RFC 6455, section 5.2, describes the frame. */
export function encodeEvent(name: keyof ServerEvents, ...args: unknown[]): Buffer {
  const text = EVENT + JSON.stringify([name, ...args]);
  const length = Buffer.byteLength(text);
  const head = [TEXT, ...lengthBytes(length)];
  const frame = Buffer.allocUnsafe(head.length + length);
  frame.set(head);
  frame.write(text, head.length);
  return frame;
}

/** A short length is one byte. 126 says that two bytes follow, and 127 eight. Each keeps its low 8 bits. */
function lengthBytes(length: number): number[] {
  if (length < 126) return [length];
  if (length < 65_536) return [126, length >> 8, length];
  return [127, 0, 0, 0, 0, length >> 24, length >> 16, length >> 8, length];
}

/**
 * Writes a room's events straight to a player's TCP socket. Sending is most of what a room costs,
 * and Socket.IO's own path adds much to it. Socket.IO still connects, reads and sends heartbeats.
 */
export class Outbox {
  private held?: Buffer;

  constructor(
    private readonly tcpSocket: Socket,
    private readonly backlogBytes: number,
  ) {}

  write(frame: Buffer): void {
    const { tcpSocket, held } = this;
    this.held = undefined;
    if (tcpSocket.writable) tcpSocket.write(held ? Buffer.concat([held, frame]) : frame);
    if (tcpSocket.writableLength > this.backlogBytes) tcpSocket.destroy();
  }

  /** Sends this with the next write, which saves a packet. */
  hold(frame: Buffer): void {
    if (this.held) this.write(frame);
    else this.held = frame;
  }
}
