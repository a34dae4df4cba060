// A request may offer an upgrade that isn't for a room, as those of `curl --http2` do. HTTP lets a
// server ignore the offer, so such a request is served as an ordinary one.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { chunk } from 'lodash-es';

export function isForRooms({ url = '' }: IncomingMessage): boolean {
  return url.startsWith('/socket.io/');
}

/**
 * Node 22.18 has no `shouldUpgradeCallback`, so no request with an `Upgrade` header reaches the
 * routes. This hands such a request back to the server without that header.
 */
export function ignoreOtherUpgrades(server: Server): void {
  server.on('upgrade', (request: IncomingMessage, socket: Duplex, body: Buffer) => {
    if (isForRooms(request)) return;
    const { method, url, httpVersion, rawHeaders } = request;
    const headers = chunk(rawHeaders, 2)
      .filter(([name]) => name.toLowerCase() !== 'upgrade')
      .map(([name, value]) => `${name}: ${value}\r\n`);
    const head = `${method} ${url} HTTP/${httpVersion}\r\n${headers.join('')}\r\n`;
    socket.unshift(Buffer.concat([Buffer.from(head, 'latin1'), body]));
    server.emit('connection', socket);
  });
}
