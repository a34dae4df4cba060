import type { Server as HttpServer } from 'node:http';
import { once } from 'lodash-es';
import { Server, type Socket } from 'socket.io';
import type { OriginCheck } from '../http/origins';
import type { ServerEvents } from '../protocol/rooms';
import { guardConnection, guardedWebSockets } from './guard';
import { type Admission, type Channel, Hub } from './hub';
import { ROOM_LIMITS, type RoomLimits } from './limits';
import { startClock } from './clock';
import { RoomThreads } from './threads';

/** Whatever a page sends is unknown until the hub has checked it. */
type Unchecked = Record<string, (message: unknown) => void>;
type RoomSocket = Socket<Unchecked, ServerEvents, object, SocketData>;

interface SocketData {
  admission: Admission;
}

/** A message of this many times the size limit isn't even read. It gets WebSocket's code 1009. */
const FAR_TOO_LARGE = 8;

export interface RoomOptions {
  /** The folder that `build.mjs` wrote, which holds the workers. */
  readonly buildFolder: string;
  readonly isAllowedOrigin: OriginCheck;
  /** Whether the last address in `X-Forwarded-For` is the player's. */
  readonly trustProxy: boolean;
  /** The first letter of every room's code, by which a proxy routes. See docs/several-processes.md. */
  readonly letter?: string;
  readonly limits?: Partial<RoomLimits>;
  /** Called after all rooms have run a tick, with the time since that tick was due. */
  readonly onTick?: (lateMs: number) => void;
}

export interface Rooms {
  readonly count: () => number;
  /** Takes no more rooms and starts no more games. Resolves once the last game is over. */
  drain(): Promise<void>;
  /** Tells the players, and closes the HTTP server. Resolves once all its connections have ended. */
  close(): Promise<void>;
}

/** Serves game rooms over Socket.IO on an HTTP server. */
export function attachRooms(httpServer: HttpServer, options: RoomOptions): Rooms {
  const limits = { ...ROOM_LIMITS, ...options.limits };
  const threads = new RoomThreads(options.buildFolder, limits);
  const io = new Server<Unchecked, ServerEvents, object, SocketData>(httpServer, {
    // Without polling, a proxy needs no sticky sessions and can route by the room's code alone.
    transports: ['websocket'],
    serveClient: false,
    wsEngine: guardedWebSockets(limits),
    // The HTTP routes answer the upgrades that aren't for a room.
    destroyUpgrade: false,
    maxHttpBufferSize: limits.messageBytes * FAR_TOO_LARGE,
    // The heartbeat is short, so that the computer takes over soon after a player's network fails.
    pingInterval: 3000,
    pingTimeout: 6000,
    connectTimeout: 10_000,
    allowRequest: ({ headers }, answer) =>
      answer(
        "This site isn't allowed to use the server.",
        options.isAllowedOrigin(headers.origin, headers.host),
      ),
  });

  const channelOf = (code: string): Channel => ({
    send: (name, ...args) => io.to(code).emit(name, ...args),
    close(message) {
      io.to(code).emit('closed', message);
      io.to(code).disconnectSockets(true);
    },
  });
  const hub = new Hub(channelOf, limits, threads, options.letter);

  io.use(async (socket, next) => {
    try {
      const { query, auth } = socket.handshake;
      socket.data.admission = await hub.admit(
        addressOf(socket, options.trustProxy),
        query.room,
        auth,
      );
      next();
    } catch (error) {
      next(error as Error);
    }
  });
  io.engine.on('connection', (connection) => guardConnection(connection, limits));
  io.on('connection', (socket) => handleConnection(socket, hub, limits));

  let onDrained: (() => void) | undefined;
  const stop = startClock(limits.tickMs, (due) => {
    hub.tick();
    if (hub.isDrained) onDrained?.();
    options.onTick?.(performance.now() - due);
  });
  return {
    count: () => hub.roomCount,
    drain: once(() => {
      hub.drain();
      return new Promise<void>((drained) => (onDrained = drained));
    }),
    async close() {
      stop();
      hub.closeAll('The server is shutting down.');
      // One turn of the event loop lets that message leave first.
      await new Promise((sent) => setImmediate(sent));
      await Promise.all([io.close(), threads.close()]);
    },
  };
}

/** Puts an admitted socket in its room, and passes its requests on. */
function handleConnection(socket: RoomSocket, hub: Hub, limits: RoomLimits): void {
  const { messageBytes, rollCallMs } = limits;
  const close = (message: string): void => {
    socket.emit('closed', message);
    socket.disconnect(true);
  };
  socket.conn.on('packet', ({ data = '' }: { data?: string | Buffer }) => {
    if (Buffer.byteLength(data) > messageBytes) {
      close(`That message is over the limit of ${messageBytes / 1000} kB.`);
    }
  });
  void socket.join(socket.data.admission.code);
  try {
    const handlers = hub.enter(socket.data.admission, {
      send: (name, ...args) => socket.emit(name, ...args),
      close,
      isAlive: () =>
        new Promise((tell) => socket.timeout(rollCallMs).emit('rollCall', (error) => tell(!error))),
    });
    // An event of another name is as invalid as a bad request, and counts against the same limit.
    socket.onAny((name, message) => handlers.request(name === 'request' ? message : undefined));
    socket.on('disconnect', handlers.drop);
  } catch (error) {
    close((error as Error).message);
  }
}

function addressOf({ handshake }: RoomSocket, trustProxy: boolean): string {
  const forwarded =
    trustProxy &&
    String(handshake.headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1);
  return (forwarded || handshake.address).trim();
}
