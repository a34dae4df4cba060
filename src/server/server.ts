import { type AddressInfo, isIPv6, type Server, type Socket } from 'node:net';
import { resolve } from 'node:path';
import { once } from 'lodash-es';
import { buildApp } from './app';
import { originCheck } from './http/origins';
import { LIMITS, type Limits } from './limits';
import { attachRooms, type RoomOptions } from './rooms/attach';
import { Verifier } from './scores/verifier';
import { type DatabasePlace, describePlace, openDatabase } from './store/database';

const LOOPBACK = '127.0.0.1';

export interface ServerOptions extends DatabasePlace {
  /** The folder that `build.mjs` wrote, which holds the site and the workers. */
  readonly buildFolder: string;
  /** The default is any free port. */
  readonly port?: number;
  /** The default is the loopback address. */
  readonly host?: string;
  /** Other sites whose pages may use this server. */
  readonly origins?: readonly string[];
  /** Whether a client's address is the last in X-Forwarded-For. */
  readonly trustProxy?: boolean;
  readonly limits?: Partial<Limits>;
  readonly rooms?: Pick<RoomOptions, 'letter' | 'limits' | 'onTick'>;
  readonly now?: () => number;
}

export interface RunningServer {
  /** The server's address, which ends in a slash. */
  readonly url: string;
  /** Where the accounts and scores are, in words. */
  readonly database: string;
  /** Takes no more rooms and starts no more games. Resolves once the last game is over. */
  drain(): Promise<void>;
  /** Tells the rooms, answers the requests in progress, and closes the database. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { buildFolder, port = 0, host = LOOPBACK, trustProxy = false, now = Date.now } = options;
  const limits = { ...LIMITS, ...options.limits };
  const isAllowedOrigin = originCheck(options.origins ?? []);
  const verifier = new Verifier(resolve(buildFolder, 'cli/verify.worker.cjs'), limits);
  const siteFolder = resolve(buildFolder, 'site');

  // The parts are closed in the reverse order of their start, also when one of them fails to start.
  const closers: (() => Promise<unknown>)[] = [];
  const close = once(async () => {
    for (const closePart of closers.reverse()) await closePart();
  });
  try {
    const db = await openDatabase(options);
    closers.push(
      () => db.destroy(),
      () => verifier.close(),
    );

    const deps = { db, verifier, siteFolder, isAllowedOrigin, trustProxy, limits, now };
    const app = await buildApp(deps);
    closers.push(() => app.close());

    const rooms = attachRooms(app.server, {
      ...options.rooms,
      buildFolder,
      isAllowedOrigin,
      trustProxy,
    });
    const connections = openConnectionsOf(app.server);
    closers.push(async () => {
      const deadline = setTimeout(
        () => connections.forEach((one) => one.destroy()),
        limits.shutdownMs,
      );
      await rooms.close();
      clearTimeout(deadline);
    });

    // For `localhost`, Fastify would open a second server, which would have no rooms.
    await app.listen({ port, host: host === 'localhost' ? LOOPBACK : host });
    const url = urlOf(app.server.address() as AddressInfo);
    return { url, database: describePlace(options), drain: rooms.drain, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Node's own `closeAllConnections` misses WebSockets, so a silent player would delay a shutdown. */
export function openConnectionsOf(server: Server): ReadonlySet<Socket> {
  const open = new Set<Socket>();
  server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  return open;
}

function urlOf({ address, port }: AddressInfo): string {
  const host = address === '0.0.0.0' || address === '::' ? LOOPBACK : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}
