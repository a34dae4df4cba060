import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const SERVER_TAG = /(<meta name="gridchomp-server" content=")[^"]*/;

/** Serves the built game, and tells its page that the server is here. */
export async function siteRoutes(site: FastifyInstance, root: string): Promise<void> {
  const page = (await readFile(join(root, 'index.html'), 'utf8')).replace(SERVER_TAG, '$1./');
  for (const path of ['/', '/index.html']) {
    site.get(path, (_, reply) =>
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page),
    );
  }
  // Without the wildcard each file has its own route, and no request becomes a path on disk.
  await site.register(fastifyStatic, { root, wildcard: false, globIgnore: ['index.html'] });
}
