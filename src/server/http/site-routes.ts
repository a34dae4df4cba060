import { gzipSync } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { etagOf, headOf, readSite } from './site';

const SERVER_TAG = /(<meta name="gridchomp-server" content=")[^"]*/;
const VERSION = /(?<=main\.js\?v=)\w+/;
/** Matches the name of a chunk, in which esbuild puts a hash of the contents. */
const HASHED_NAME = /-[A-Z\d]{8}\.js$/;
/** Browsers ask for these at a fixed address, so they are never cached, even with a `?v=`. */
const ENTRY_POINTS = ['index.html', 'embed.js', 'service-worker.js'];
const FOR_GOOD = 'public, max-age=31536000, immutable';
/** Finds gzip in Accept-Encoding, unless it is turned down with `q=0`. */
const TAKES_GZIP = /\bgzip\b(?!\s*;\s*q=0[.0]*\s*(,|$))/i;

/**
 * Serves the built game beside the API, without hidden files, and tells its page that the server
 * is here. Files are read, compressed and hashed now, so a request costs the rooms next to nothing.
 */
export async function siteRoutes(app: FastifyInstance, folder: string): Promise<void> {
  const site = new Map(readSite(folder));
  const page = new TextDecoder().decode(site.get('index.html'));
  site.set('index.html', Buffer.from(page.replace(SERVER_TAG, '$1./')));
  const version = VERSION.exec(page)?.[0];
  for (const [name, body] of site) {
    if (!/(^|\/)\./.test(name)) fileRoutes(app, name, body, version);
  }
}

function fileRoutes(app: FastifyInstance, name: string, body: Uint8Array, version?: string): void {
  const plain = { body, etag: etagOf(body) };
  const packed = gzipSync(body);
  const gzipped = packed.length < body.length ? { body: packed, etag: etagOf(packed) } : undefined;
  // A URL with another version's `?v=` gets this version's bytes, so no cache may keep the answer.
  const neverChanges = (asked?: string): boolean =>
    HASHED_NAME.test(name) || (!!asked && asked === version && !ENTRY_POINTS.includes(name));

  // In a route, a colon stands for itself only when doubled.
  const path = `/${name.replaceAll(':', '::')}`;
  for (const route of name === 'index.html' ? ['/', path] : [path]) {
    app.get<{ Querystring: { v?: string } }>(route, ({ headers, query, raw }, reply) => {
      const file = (TAKES_GZIP.test(headers['accept-encoding'] ?? '') && gzipped) || plain;
      const [status, head] = headOf(name, file, raw);
      reply.code(status).headers(head).header('vary', 'accept-encoding');
      if (file === gzipped) reply.header('content-encoding', 'gzip');
      if (neverChanges(query.v)) reply.header('cache-control', FOR_GOOD);
      return reply.send(file.body);
    });
  }
}
