import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { map } from 'lodash-es';
import { ROOM_LIMITS } from '../../server/rooms/limits';
import { type Figures, repeat, summarize } from './lab';
import { type RoomLab, withRoomLab } from './room-lab';

const ROOMS = 100;
const WAVES = 10;
const WARM_UP_MS = 3000;
const RUN_SECONDS = 10;
const ON_TIME = 99;
const STEP_ROOMS = 50;
/** How long a crowd keeps asking for more rooms than fit, and how often. */
const CROWD_SECONDS = 40;
const ASK_MS = 250;
/** These limits let every room and maze in. Only `measureCrowd` tests how the server refuses. */
const WHATEVER_THE_LOAD = { fewRooms: ROOM_LIMITS.rooms, mazeThread: { waiting: Infinity } };

async function measureLoad({ order, watch }: RoomLab, runs: number): Promise<Figures> {
  const rooms = await order('play', ROOMS);
  await sleep(WARM_UP_MS);
  const usual = await repeat(runs, watch);
  const large = await repeat(runs, () => watch(order('large', RUN_SECONDS)));
  return {
    [`${rooms} rooms, % of ticks under a tick late`]: summarize(map(usual, 'onTime'), 1),
    [`${rooms} rooms, kB a second a client`]: summarize(map(usual, 'traffic'), 2),
    [`${rooms} rooms, server's % of one core`]: summarize(map(usual, 'cpu'), 0),
    'On time beside 128 × 128 picks and games': summarize(map(large, 'onTime'), 1),
  };
}

async function measureHeap({ order }: RoomLab): Promise<Figures> {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const heaps: string[] = [];
  for (let wave = 0; wave < WAVES; wave++) {
    await order('once', ROOMS);
    await sleep(200);
    collectGarbage();
    heaps.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  }
  return { [`Heap in MB after each ${ROOMS} games`]: heaps.join(' ') };
}

/** Adds rooms in steps, until the server takes no more or two steps running have late ticks. */
async function measureHeld({ order, watch }: RoomLab): Promise<Figures> {
  const steps: string[] = [];
  let [rooms, held, misses] = [0, 0, 0];
  while (misses < 2) {
    const before = rooms;
    rooms = await order('play', Math.max(ROOMS, rooms + STEP_ROOMS));
    if (rooms === before) break;
    await sleep(WARM_UP_MS);
    const { onTime, cpu } = await watch();
    steps.push(`${rooms}: ${onTime.toFixed(1)}, ${cpu.toFixed(0)}`);
    [held, misses] = onTime >= ON_TIME ? [rooms, 0] : [held, misses + 1];
  }
  return {
    [`Rooms held with ${ON_TIME}% of ticks on time`]: `${held}`,
    'Rooms: % on time, % of one core': steps.join('; '),
  };
}

async function measureCrowd({ order, watch }: RoomLab): Promise<Figures> {
  let rooms = await order('play', 1);
  const keepAsking = async (): Promise<void> => {
    for (const end = performance.now() + CROWD_SECONDS * 1000; performance.now() < end;) {
      rooms = await order('play', ROOM_LIMITS.rooms);
      await sleep(ASK_MS);
    }
  };
  const { onTime } = await watch(keepAsking());
  return {
    [`${ROOM_LIMITS.rooms} rooms asked for, rooms let in`]: `${rooms}`,
    [`${ROOM_LIMITS.rooms} rooms asked for, % of ticks on time`]: onTime.toFixed(1),
  };
}

export async function measureRooms(runs: number): Promise<Figures> {
  return {
    ...(await withRoomLab((lab) => measureLoad(lab, runs), WHATEVER_THE_LOAD)),
    ...(await withRoomLab(measureHeap, WHATEVER_THE_LOAD)),
  };
}

/** Takes each measurement once, since one takes minutes. */
export async function measureCapacity(): Promise<Figures> {
  return {
    ...(await withRoomLab(measureHeld, WHATEVER_THE_LOAD)),
    ...(await withRoomLab(measureCrowd)),
  };
}
