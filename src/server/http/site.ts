// Serves static files, for `gridchomp`, `gridchomp serve`, `npm start` and the browser tests.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { extname, join, relative, sep } from 'node:path';

/** Each file's bytes by its path. A request is only ever a look-up here, never a path on disk. */
export type SiteFiles = ReadonlyMap<string, Uint8Array>;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.txt': 'text/plain; charset=utf-8',
  '.wav': 'audio/wav',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.opus': 'audio/ogg',
  '.m4a': 'audio/mp4',
  '.flac': 'audio/flac',
};

export function readSite(folder: string): SiteFiles {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/** The file that a request's URL names in a site served under `base`; empty when it names none. */
export function fileNameOf(url: string, base = '/'): string {
  try {
    const path = decodeURIComponent(url.split('?')[0]).replace(/\/$/, '/index.html');
    return path.startsWith(base) ? path.slice(base.length) : '';
  } catch {
    return '';
  }
}

/** Serves a site from a plain Node server. */
export function serveSite(site: SiteFiles, base = '/'): RequestListener {
  return (request, response) => {
    const name = fileNameOf(request.url ?? '', base);
    const body = site.get(name);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    } else if (!body) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    } else {
      response.writeHead(...headOf(name, { body, etag: etagOf(body) }, request)).end(body);
    }
  };
}

export function etagOf(body: Uint8Array): string {
  return `"${createHash('sha1').update(body).digest('base64url')}"`;
}

/** Gives a file's status and headers. If the browser has the file, it is 304, which has no body. */
export function headOf(
  name: string,
  { body, etag }: { body: Uint8Array; etag: string },
  { headers }: IncomingMessage,
): [number, Record<string, string | number>] {
  return [
    headers['if-none-match']?.includes(etag) ? 304 : 200,
    {
      'content-type': TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream',
      'content-length': body.length,
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
      etag,
    },
  ];
}
