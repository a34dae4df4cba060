import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { CODE_LETTERS } from '../server/protocol/rooms';
import { type RunningServer, type ServerOptions, startServer } from '../server/server';
import { BAD_INPUT, codeOf, Failure } from './failure';
import { MAX_PORT, portRefused, USUAL_PORT } from './listen';
import { wholeNumber, wrongUsage } from './options';

// The build puts this module in dist/cli/.
const BUILD_FOLDER = fileURLToPath(new URL('..', import.meta.url));

const DRAIN_SECONDS = 300;
const MAX_DRAIN_SECONDS = 86_400;

type Flags = Partial<Record<'port' | 'host' | 'data' | 'letter' | 'drain', string>>;

export async function serve(flags: Flags): Promise<void> {
  // An unset shell variable gives an empty flag, and an empty host would listen on every address.
  const empty = Object.entries(flags).find(([, value]) => value === '');
  if (empty) throw wrongUsage(`--${empty[0]} needs a value.`);
  const { DATABASE_URL, GRIDCHOMP_ORIGINS = '', GRIDCHOMP_TRUST_PROXY = '' } = process.env;
  const drainSeconds = wholeNumber('--drain', flags.drain, 0, MAX_DRAIN_SECONDS) ?? DRAIN_SECONDS;
  const server = await start({
    buildFolder: BUILD_FOLDER,
    port: wholeNumber('--port', flags.port, 0, MAX_PORT),
    host: flags.host,
    dataFolder: flags.data ?? join(homedir(), '.gridchomp'),
    databaseUrl: DATABASE_URL?.trim(),
    origins: GRIDCHOMP_ORIGINS.split(/[\s,]+/).filter(Boolean),
    trustProxy: isOn('GRIDCHOMP_TRUST_PROXY', GRIDCHOMP_TRUST_PROXY),
    rooms: { letter: parseLetter(flags.letter) },
  });
  const stopped = new Promise((stop) => {
    process.on('SIGTERM', stop).on('SIGINT', stop);
    process.on('SIGUSR2', () => drain(server, drainSeconds).then(stop));
  });
  console.log(`Gridchomp is at ${server.url} (Ctrl+C stops it)`);
  console.log(`Accounts and scores are in ${server.database}`);
  await stopped;
  await server.close();
}

/** Resolves when the games that are on have ended, or their time is up. */
function drain(server: RunningServer, seconds: number): Promise<void> {
  const drained = server.drain();
  console.log(`Draining: no new rooms, and games have ${seconds} s to finish`);
  return Promise.race([drained, sleep(seconds * 1000, undefined, { ref: false })]);
}

function parseLetter(text: string | undefined): string | undefined {
  const letter = text?.toUpperCase();
  if (letter === undefined || [...CODE_LETTERS].includes(letter)) return letter;
  throw wrongUsage(`--letter takes one of the letters ${CODE_LETTERS}, not "${text}".`);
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
