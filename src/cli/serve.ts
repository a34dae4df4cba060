import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunningServer, ServerOptions } from '../server/server';
import { BAD_INPUT, codeOf, Failure } from './failure';
import { MAX_PORT, portRefused, USUAL_PORT } from './listen';
import { parseOptions, wholeNumber, wrongUsage } from './options';

// The build puts this module in dist/cli/.
const BUILD_FOLDER = fileURLToPath(new URL('..', import.meta.url));

export const HELP = `Usage: gridchomp serve [--port N] [--host H] [--data DIR]

Serves the game with lobbies, accounts and leaderboards, and prints its URL.

  --port N     The port; 0 takes any free one (default: ${USUAL_PORT}, or a free one if that is busy)
  --host H     The address to listen on; 0.0.0.0 lets other computers in (default: 127.0.0.1)
  --data DIR   The folder for the SQLite database (default: .gridchomp in your home folder)

Environment:

  DATABASE_URL            A PostgreSQL database to use in place of SQLite
  GRIDCHOMP_ORIGINS       Other sites that may use this server, with commas between them
  GRIDCHOMP_TRUST_PROXY   1 behind a proxy that adds X-Forwarded-For`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseOptions(args, { port: 'string', host: 'string', data: 'string' });
  // An unset shell variable gives an empty host, which would mean every address.
  const empty = Object.entries(values).find(([, value]) => value === '');
  if (empty) throw wrongUsage(`--${empty[0]} needs a value.`);
  const { DATABASE_URL, GRIDCHOMP_ORIGINS = '', GRIDCHOMP_TRUST_PROXY = '' } = process.env;
  const server = await start({
    buildFolder: BUILD_FOLDER,
    port: wholeNumber('--port', values.port, 0, MAX_PORT),
    host: values.host,
    dataFolder: values.data ?? join(homedir(), '.gridchomp'),
    databaseUrl: DATABASE_URL?.trim(),
    origins: GRIDCHOMP_ORIGINS.split(/[\s,]+/).filter(Boolean),
    trustProxy: isOn('GRIDCHOMP_TRUST_PROXY', GRIDCHOMP_TRUST_PROXY),
  });
  const stopped = new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
  console.log(`Gridchomp is at ${server.url} (Ctrl+C stops it)`);
  console.log(`Accounts and scores are in ${server.database}`);
  await stopped;
  await server.close();
}

function isOn(name: string, value: string): boolean {
  if (/^(1|true)$/i.test(value.trim())) return true;
  if (/^(0|false|)$/i.test(value.trim())) return false;
  throw new Failure(BAD_INPUT, `${name} must be 1 or 0, not "${value}".`);
}

async function start(options: ServerOptions): Promise<RunningServer> {
  // Loaded only now, so that --help doesn't wait for the server's packages.
  const { startServer } = await import('../server/server');
  const { port = USUAL_PORT, host } = options;
  try {
    return await startServer({ ...options, port });
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    const code = codeOf(error);
    if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') {
      const message = `Can't listen on "${host}" (${code}). --host takes an address of this computer.`;
      throw new Failure(BAD_INPUT, message);
    }
    if (options.port === undefined) return start({ ...options, port: 0 });
    throw portRefused(port, error);
  }
}
