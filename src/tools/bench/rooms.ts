import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { sumBy } from 'lodash-es';
import { listen } from '../../cli/listen';
import { TICK_MS } from '../../engine/units';
import { attachRooms } from '../../server/rooms/attach';
import { type Figures, summarize } from './lab';

const ROOMS = 100;
const WAVES = 10;
const WARM_UP_MS = 4000;
const RUN_MS = 10_000;
/** All the clients share one address, which the usual limits wouldn't allow. */
const UNLIMITED = { burst: Infinity, perSecond: 0 };

/** Runs the clients, and calls `measure` once they are ready. */
async function withClients(
  url: string,
  mode: string,
  measure?: () => Promise<void>,
): Promise<void> {
  const args = ['build.mjs', '--run', 'src/tools/bench/room-clients.ts', url, `${ROOMS}`, mode];
  const clients = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = once(clients, 'exit');
  await Promise.race([once(clients.stdout, 'data'), ended]);
  if (clients.exitCode === null) await measure?.();
  clients.stdin.end();
  const [status] = await ended;
  if (status !== 0) throw new Error("The benchmark's clients failed.");
}

async function withServer<T>(
  measure: (url: string, tcpSockets: Set<Socket>) => Promise<T>,
  onTick?: (lateMs: number) => void,
): Promise<T> {
  const server = createServer();
  const tcpSockets = new Set<Socket>();
  server.on('connection', (tcpSocket) =>
    tcpSockets.add(tcpSocket.on('close', () => tcpSockets.delete(tcpSocket))),
  );
  const rooms = attachRooms(server, {
    isAllowedOrigin: () => true,
    trustProxy: false,
    // A countdown of one tick keeps every room in a game all the time.
    limits: { connections: UNLIMITED, newRooms: UNLIMITED, countdownTicks: 1 },
    onTick,
  });
  try {
    return await measure(await listen(server, 0), tcpSockets);
  } finally {
    await rooms.close();
    server.close();
  }
}

async function measureLoad(runs: number): Promise<Figures> {
  const [onTime, traffic, cpu]: number[][] = [[], [], []];
  let punctual = 0;
  const measure = async (tcpSockets: Set<Socket>): Promise<void> => {
    const bytes = (): number =>
      sumBy([...tcpSockets], (tcpSocket) => tcpSocket.bytesRead + tcpSocket.bytesWritten);
    await sleep(WARM_UP_MS);
    for (let run = 0; run < runs; run++) {
      const [start, bytesBefore, cpuBefore] = [performance.now(), bytes(), process.cpuUsage()];
      punctual = 0;
      await sleep(RUN_MS);
      const ms = performance.now() - start;
      const { user, system } = process.cpuUsage(cpuBefore);
      // Out of the ticks that were due, so that any which a stall dropped count as late.
      onTime.push(Math.min(100, (100 * punctual) / Math.floor(ms / TICK_MS)));
      traffic.push((bytes() - bytesBefore) / ms / tcpSockets.size);
      cpu.push((user + system) / ms / 10);
    }
  };
  await withServer(
    (url, tcpSockets) => withClients(url, 'load', () => measure(tcpSockets)),
    (lateMs) => (punctual += Number(lateMs < TICK_MS)),
  );
  return {
    [`${ROOMS} rooms, % of ticks under a tick late`]: summarize(onTime, 1),
    [`${ROOMS} rooms, kB a second a client`]: summarize(traffic, 2),
    [`${ROOMS} rooms, server's % of one core`]: summarize(cpu, 0),
  };
}

function measureHeap(): Promise<Figures> {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  return withServer(async (url) => {
    const heaps: string[] = [];
    for (let wave = 0; wave < WAVES; wave++) {
      await withClients(url, 'once');
      await sleep(200);
      collectGarbage();
      heaps.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
    }
    return { [`Heap in MB after each ${ROOMS} games`]: heaps.join(' ') };
  });
}

export async function measureRooms(runs: number): Promise<Figures> {
  return { ...(await measureLoad(runs)), ...(await measureHeap()) };
}
