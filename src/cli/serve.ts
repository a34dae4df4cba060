import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type RunningServer, type ServerOptions, startServer } from '../server/server';
import { BAD_INPUT, codeOf, Failure } from './failure';
import { MAX_PORT, portRefused, USUAL_PORT } from './listen';
import { wholeNumber, wrongUsage } from './options';

// The build puts this module in dist/cli/.
const BUILD_FOLDER = fileURLToPath(new URL('..', import.meta.url));

type Flags = Partial<Record<'port' | 'host' | 'data', string>>;

export async function serve(flags: Flags): Promise<void> {
  // An unset shell variable gives an empty host, which would mean every address.
  const empty = Object.entries(flags).find(([, value]) => value === '');
  if (empty) throw wrongUsage(`--${empty[0]} needs a value.`);
  const { DATABASE_URL, GRIDCHOMP_ORIGINS = '', GRIDCHOMP_TRUST_PROXY = '' } = process.env;
  const server = await start({
    buildFolder: BUILD_FOLDER,
    port: wholeNumber('--port', flags.port, 0, MAX_PORT),
    host: flags.host,
    dataFolder: flags.data ?? join(homedir(), '.gridchomp'),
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
