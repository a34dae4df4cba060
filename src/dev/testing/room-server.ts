import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket as TcpSocket } from 'node:net';
import { io, type Socket } from 'socket.io-client';
import { PROTOCOL_VERSION, type RoomView } from '../../server/protocol/rooms';
import { attachRooms } from '../../server/rooms/attach';
import type { RoomLimits } from '../../server/rooms/limits';
import { useBuild } from './build';

export const CODE = 'BCDFG';
const GREETING = { version: PROTOCOL_VERSION, create: false, earlierKeys: [], processId: null };

/** Limits under which games run eight times as fast, for a test that waits for one to get on. */
export const FAST = { tickMs: 2 };

/** Pacman clears it without a press, well ahead of the ghosts. */
export const EASY_WIN = {
  name: 'Walkover',
  map: ['############', '#..P      G#', '############'],
};

/** Polls `check` until it gives a truthy value, for up to a minute. */
export async function eventually<T>(check: () => T): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 6000; tries++) {
    const found = check();
    if (found) return found;
    await new Promise((done) => setTimeout(done, 10));
  }
  throw new Error(`Never happened: ${check}`);
}

/** A player on a real socket. It records every event that the room sends. */
export class RoomClient {
  readonly socket: Socket;
  private readonly events: unknown[][] = [];

  constructor(port: number, name: string, { code = CODE, origin = '', ...greeting } = {}) {
    this.socket = io(`http://127.0.0.1:${port}`, {
      query: { room: code },
      auth: { ...GREETING, name, key: name.padEnd(16), ...greeting },
      extraHeaders: origin ? { origin } : {},
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    this.socket.onAny((...event) => this.events.push(event));
    this.socket.on('rollCall', (answer) => answer());
  }

  get room(): RoomView {
    return this.heard('room').at(-1)?.[0];
  }

  get me() {
    return this.room.players.find(({ id }) => id === this.heard('welcome')[0][0])!;
  }

  /** The arguments of each event of that name so far. */
  heard(name: string) {
    return this.events.filter(([heard]) => heard === name).map(([, ...args]) => args as never[]);
  }

  send(request: unknown): void {
    this.socket.emit('request', request);
  }

  /** Sends a request, and gives the refusal that follows. */
  async refusalOf(request: unknown): Promise<string> {
    const before = this.heard('refused').length;
    this.send(request);
    return (await eventually(() => this.heard('refused')[before]))[0];
  }
}

/** Gives a function that connects a player for one test. It rejects with the server's refusal. */
export function useClients() {
  const clients: RoomClient[] = [];
  afterEach(() => clients.splice(0).forEach(({ socket }) => socket.disconnect()));
  return async (port: number, name: string, options: object = {}): Promise<RoomClient> => {
    const client = new RoomClient(port, name, options);
    clients.push(client);
    await new Promise((joined, refused) =>
      client.socket.once('room', joined).once('connect_error', refused),
    );
    return client;
  };
}

/** Gives a function that serves rooms on loopback, for one test. */
export function useRooms(buildFolder = useBuild()) {
  const connect = useClients();
  const closers: (() => unknown)[] = [];
  afterEach(async () => {
    for (const close of closers.splice(0).reverse()) await close();
  });
  return async (limits: Partial<RoomLimits> = {}) => {
    const server = createServer();
    const tcpSockets: TcpSocket[] = [];
    server.on('connection', (tcpSocket) => tcpSockets.push(tcpSocket));
    const rooms = attachRooms(server, {
      buildFolder,
      isAllowedOrigin: (origin) => origin === undefined,
      trustProxy: false,
      limits: { countdownTicks: 1, ...limits },
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    closers.push(() => {
      for (const tcpSocket of tcpSockets) tcpSocket.destroy();
      return rooms.close();
    });
    const { port } = server.address() as AddressInfo;

    const join = (name: string, options = {}, through = port) => connect(through, name, options);
    const create = (name: string, code = CODE) => join(name, { code, create: true });
    return { port, rooms, tcpSockets, join, create };
  };
}
