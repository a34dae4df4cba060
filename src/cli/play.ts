import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { readSite, serveSite } from '../server/http/site';
import { listen, MAX_PORT } from './listen';
import { wholeNumber } from './options';

// The build puts this module in dist/cli/, beside dist/site/.
const SITE_FOLDER = fileURLToPath(new URL('../site', import.meta.url));

/** Serves the game's files alone: no database, no sockets. */
export async function play(flags: { port?: string }): Promise<void> {
  const port = wholeNumber('--port', flags.port, 0, MAX_PORT);
  const url = await listen(createServer(serveSite(readSite(SITE_FOLDER))), port);
  console.log(`Gridchomp is at ${url} (Ctrl+C stops it)`);
}
