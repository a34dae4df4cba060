import { connect, type Socket } from 'node:net';
import type { Greeting, Request } from '../../server/protocol/room-requests';

/** Every socket reads into this, and is done with it before the next does. */
const READ_BUFFER = Buffer.alloc(65_536);
const TEXT_FRAME = 0x81;
const MASKED = 0x80;
/** In place of a frame's length, this says that two bytes of length follow. */
const LONG = 126;

/**
 * Just enough of WebSocket and Socket.IO for a benchmark's player. Socket.IO's own client takes
 * more CPU than the server does, so thousands of them would measure the clients instead.
 */
export class RoomSocket {
  private readonly tcp: Socket;
  private unread = Buffer.alloc(0);
  private isUpgraded = false;

  /** `hear` gets each Socket.IO packet as text, such as `42["room",{…}]`. */
  constructor(
    url: URL,
    code: string,
    private readonly greeting: Greeting,
    private readonly hear: (packet: string) => void,
    onClose: () => void,
  ) {
    const callback = (length: number): boolean => (this.read(length), true);
    const onread = { buffer: READ_BUFFER, callback };
    this.tcp = connect({ host: url.hostname, port: Number(url.port), noDelay: true, onread });
    this.tcp.on('close', onClose).on('error', () => undefined);
    this.tcp.write(
      `GET /socket.io/?EIO=4&transport=websocket&room=${code} HTTP/1.1\r\nHost: ${url.host}\r\n` +
        'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n' +
        `Sec-WebSocket-Key: ${btoa('any sixteen byte')}\r\n\r\n`,
    );
  }

  send(request: Request): void {
    this.write(`42["request",${JSON.stringify(request)}]`);
  }

  close(): void {
    this.tcp.destroy();
  }

  /** Sends up to 64 kB of ASCII. The mask isn't zero, so the server has to undo it, as for a browser. */
  private write(text: string): void {
    const { length } = text;
    const size = length < LONG ? [MASKED | length] : [MASKED | LONG, length >> 8, length & 255];
    const head = [TEXT_FRAME, ...size, 1, 1, 1, 1];
    const frame = Buffer.allocUnsafe(head.length + length);
    frame.set(head);
    for (let at = 0; at < length; at++) frame[head.length + at] = text.charCodeAt(at) ^ 1;
    this.tcp.write(frame);
  }

  private read(length: number): void {
    const bytes = Buffer.concat([this.unread, READ_BUFFER.subarray(0, length)]);
    let at = this.isUpgraded ? 0 : bytes.indexOf('\r\n\r\n') + 4;
    this.isUpgraded = true;
    while (at + 2 <= bytes.length) {
      const isLong = bytes[at + 1] === LONG;
      const start = at + (isLong ? 4 : 2);
      if (start > bytes.length) break;
      const end = start + (isLong ? bytes.readUInt16BE(at + 2) : bytes[at + 1]);
      if (end > bytes.length) break;
      if (bytes[at] === TEXT_FRAME) this.take(bytes.toString('latin1', start, end));
      else this.close();
      at = end;
    }
    this.unread = bytes.subarray(at);
  }

  /** Answers Engine.IO's opening packet and its heartbeat, and passes the rest on. */
  private take(packet: string): void {
    if (packet[0] === '0') this.write(`40${JSON.stringify(this.greeting)}`);
    else if (packet === '2') this.write('3');
    else this.hear(packet);
  }
}
