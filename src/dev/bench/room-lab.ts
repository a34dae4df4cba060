import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { sumBy } from 'lodash-es';
import { listen } from '../../cli/listen';
import { TICK_MS } from '../../engine/units';
import { attachRooms } from '../../server/rooms/attach';
import type { RoomLimits } from '../../server/rooms/limits';
import { openConnectionsOf } from '../../server/server';
import { cpuSeconds, freshBuild } from './lab';

const UNLIMITED = { burst: Infinity, perSecond: 0 };
/** The clients all share one address, and a countdown of one tick keeps every room in a game. */
export const BENCH_LIMITS = { connections: UNLIMITED, newRooms: UNLIMITED, countdownTicks: 1 };
const RUN_MS = 10_000;

export interface Reading {
  /** The percentage of ticks that every room ran less than a tick late. */
  readonly onTime: number;
  /** The kB a second that each client sends and receives. */
  readonly traffic: number;
  /** The server's percentage of one core, all its threads included. */
  readonly cpu: number;
}

/** Has room-clients.ts carry out an order, and gives the number of rooms that are playing. */
type Order = (name: 'play' | 'once' | 'large', count: number) => Promise<number>;

/** A server of rooms in this process, and its clients in another. */
export interface RoomLab {
  readonly order: Order;
  /** Watches the server while something goes on, or else for 10 s. */
  watch(activity?: Promise<unknown>): Promise<Reading>;
}

/** Runs room-clients.ts against a server while `use` runs. It throws if a client has failed. */
export async function withClients<T>(url: string, use: (order: Order) => Promise<T>): Promise<T> {
  const args = ['build.mjs', '--run', 'src/dev/bench/room-clients.ts', url];
  const clients = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(clients.stdout)[Symbol.asyncIterator]();
  const failed = new Error("The benchmark's clients failed.");
  try {
    const result = await use(async (name, count) => {
      clients.stdin.write(`${name} ${count}\n`);
      const { done, value } = await answers.next();
      if (done) throw failed;
      return Number(value);
    });
    if (clients.exitCode !== null) throw failed;
    return result;
  } finally {
    clients.kill();
  }
}

/** Counts out of the ticks that were due in `ms`, so that any which a stall dropped count as late. */
export function percentOnTime(punctualTicks: number, ms: number): number {
  return Math.min(100, (100 * punctualTicks) / Math.floor(ms / TICK_MS));
}

export async function withRoomLab<T>(
  measure: (lab: RoomLab) => Promise<T>,
  limits: Partial<RoomLimits> = {},
): Promise<T> {
  const server = createServer();
  const sockets = openConnectionsOf(server);
  const bytes = (): number =>
    sumBy([...sockets], (socket) => socket.bytesRead + socket.bytesWritten);
  let punctual = 0;
  const rooms = attachRooms(server, {
    buildFolder: freshBuild(),
    isAllowedOrigin: () => true,
    trustProxy: false,
    limits: { ...BENCH_LIMITS, ...limits },
    onTick: (lateMs) => (punctual += Number(lateMs < TICK_MS)),
  });

  const watch: RoomLab['watch'] = async (activity = sleep(RUN_MS)) => {
    const [start, bytesBefore, cpuBefore] = [performance.now(), bytes(), cpuSeconds()];
    punctual = 0;
    await activity;
    const ms = performance.now() - start;
    return {
      onTime: percentOnTime(punctual, ms),
      traffic: (bytes() - bytesBefore) / ms / sockets.size,
      cpu: (100 * (cpuSeconds() - cpuBefore)) / (ms / 1000),
    };
  };
  const url = await listen(server, 0);
  return withClients(url, (order) => measure({ order, watch })).finally(rooms.close);
}
