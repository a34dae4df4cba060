import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { sumBy } from 'lodash-es';
import { listen } from '../../cli/listen';
import { TICK_MS } from '../../engine/units';
import { attachRooms } from '../../server/rooms/attach';
import type { RoomLimits } from '../../server/rooms/limits';

/** All the clients share one address, which the usual limits wouldn't allow. */
const UNLIMITED = { burst: Infinity, perSecond: 0 };
const RUN_MS = 10_000;

export interface Reading {
  /** The percentage of ticks that every room ran less than a tick late. */
  readonly onTime: number;
  /** In kB a second for each client. */
  readonly traffic: number;
  /** The server's percentage of one core, all its threads included. */
  readonly cpu: number;
}

/** A server of rooms in this process, and its clients in another. */
export interface RoomLab {
  /** Has room-clients.ts carry out an order, and gives the number of rooms that are playing. */
  order(order: 'play' | 'once' | 'large', count: number): Promise<number>;
  /** Watches the server while something goes on, or else for 10 s. */
  watch(activity?: Promise<unknown>): Promise<Reading>;
}

export async function withRoomLab<T>(
  buildFolder: string,
  measure: (lab: RoomLab) => Promise<T>,
  limits: Partial<RoomLimits> = {},
): Promise<T> {
  const server = createServer();
  const tcpSockets = new Set<Socket>();
  server.on('connection', (tcpSocket) =>
    tcpSockets.add(tcpSocket.on('close', () => tcpSockets.delete(tcpSocket))),
  );
  const bytes = (): number =>
    sumBy([...tcpSockets], (tcpSocket) => tcpSocket.bytesRead + tcpSocket.bytesWritten);
  let punctual = 0;
  const rooms = attachRooms(server, {
    buildFolder,
    isAllowedOrigin: () => true,
    trustProxy: false,
    // A countdown of one tick keeps every room in a game all the time.
    limits: { connections: UNLIMITED, newRooms: UNLIMITED, countdownTicks: 1, ...limits },
    onTick: (lateMs) => (punctual += Number(lateMs < TICK_MS)),
  });

  const args = ['build.mjs', '--run', 'src/dev/bench/room-clients.ts', await listen(server, 0)];
  const clients = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(clients.stdout)[Symbol.asyncIterator]();
  const failed = new Error("The benchmark's clients failed.");

  const order: RoomLab['order'] = async (name, count) => {
    clients.stdin.write(`${name} ${count}\n`);
    const { done, value } = await answers.next();
    if (done) throw failed;
    return Number(value);
  };
  const watch: RoomLab['watch'] = async (activity = sleep(RUN_MS)) => {
    const [start, bytesBefore, cpuBefore] = [performance.now(), bytes(), process.cpuUsage()];
    punctual = 0;
    await activity;
    if (clients.exitCode !== null) throw failed;
    const ms = performance.now() - start;
    const { user, system } = process.cpuUsage(cpuBefore);
    return {
      // Out of the ticks that were due, so that any which a stall dropped count as late.
      onTime: Math.min(100, (100 * punctual) / Math.floor(ms / TICK_MS)),
      traffic: (bytes() - bytesBefore) / ms / tcpSockets.size,
      cpu: (user + system) / ms / 10,
    };
  };
  try {
    return await measure({ order, watch });
  } finally {
    clients.kill();
    await rooms.close();
  }
}
