// The players of the rooms benchmark, in a process of their own: room-clients.ts URL
// It carries out one order for each line of its input, and answers each with its number of rooms.
//   play N   asks for rooms of five until it has N, or the server refuses one, and keeps them playing
//   once N   plays one short game in each of N rooms, and leaves
//   large N  picks a 128 × 128 maze in a new room, starts it and leaves, again and again for N seconds
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { random, times } from 'lodash-es';
import { TICK_MS } from '../../engine/units';
import { generateMap } from '../../generator/generate';
import { DIRECTIONS } from '../../maze/direction';
import type { Request } from '../../server/protocol/room-requests';
import {
  CODE_LENGTH,
  CODE_LETTERS,
  GHOST_SEATS,
  PROTOCOL_VERSION,
  TICKS_BETWEEN_PINGS,
} from '../../server/protocol/rooms';
import { RoomSocket } from './room-socket';

const url = new URL(process.argv[2]);

const PRESS_MS = 333;
const PING_MS = TICKS_BETWEEN_PINGS * TICK_MS;
/** As far ahead as a page on a fast line times its presses. */
const LEAD_TICKS = 4;
/** Between one new room and the next, so that they don't all keep step. */
const ARRIVAL_MS = 40;
const LARGE_GAME_MS = 1500;
const EASY_WIN = { map: ['############', '#..P      G#', '############'] };
const LARGE = { map: generateMap({ width: 128, height: 128, seed: 1 }) };
const FRAME = '42["frame",';

let codesUsed = 0;
let playing = 0;

function fail(reason: string): never {
  console.error(`A benchmark client failed: ${reason}`);
  process.exit(1);
}

/** Emits `entered` with whether it got in, each stage of its room, and the room's other events. */
class Player extends EventEmitter {
  readonly socket: RoomSocket;
  private tick = 0;
  private isLeaving = false;

  constructor(code: string, seat: number) {
    super();
    const key = `${seat}`.repeat(16);
    const greeting = { version: PROTOCOL_VERSION, create: seat === 0, name: '', key } as const;
    const onClose = (): unknown => (this.isLeaving ? this.emit('left') : fail('It was cut off.'));
    this.socket = new RoomSocket(url, code, greeting, (packet) => this.hear(packet), onClose);
  }

  /** Presses and pings at steady intervals, from a random moment. */
  keepPlaying(): void {
    this.every(PING_MS, () => ({ type: 'ping', sent: this.tick }));
    this.every(PRESS_MS, () => ({
      type: 'press',
      direction: DIRECTIONS[random(3)],
      tick: this.tick,
    }));
  }

  async leave(): Promise<void> {
    this.isLeaving = true;
    this.socket.send({ type: 'leave' });
    await once(this, 'left');
  }

  private every(ms: number, request: () => Request): void {
    setTimeout(() => {
      const timer = setInterval(
        () => (this.isLeaving ? clearInterval(timer) : this.socket.send(request())),
        ms,
      );
    }, random(ms));
  }

  private hear(packet: string): void {
    if (packet.startsWith(FRAME)) {
      this.tick = parseInt(packet.slice(FRAME.length)) + LEAD_TICKS;
    } else if (packet.startsWith('44')) {
      if (JSON.parse(packet.slice(2)).data !== 'full') fail(packet);
      this.isLeaving = true;
      this.socket.close();
      this.emit('entered', false);
    } else if (packet.startsWith('42') && !packet.startsWith('42["pong"')) {
      const [name, detail] = JSON.parse(packet.slice(2));
      if (name === 'refused') fail(detail);
      if (name === 'welcome') this.emit('entered', true);
      else this.emit(name === 'room' ? detail.stage : name);
    }
  }
}

/** The host first. There are none if the server has no space. */
async function openRoom(): Promise<Player[]> {
  const [number, base] = [codesUsed++, CODE_LETTERS.length];
  const letter = (place: number): string => CODE_LETTERS[Math.floor(number / base ** place) % base];
  const code = times(CODE_LENGTH, letter).join('');
  const host = new Player(code, 0);
  const [isIn] = await once(host, 'entered');
  if (!isIn) return [];
  host.socket.send({ type: 'sit', as: 'eater' });
  const ghosts = times(GHOST_SEATS, (ghost) => new Player(code, ghost + 1));
  await Promise.all(ghosts.map((ghost) => once(ghost, 'entered')));
  return [host, ...ghosts];
}

async function start([host]: Player[], level?: object): Promise<void> {
  if (!host) fail('The server had no space.');
  if (level) host.socket.send({ type: 'maze', level });
  host.socket.send({ type: 'start' });
  await once(host, 'playing');
}

const leave = (players: Player[]): Promise<unknown> =>
  Promise.all(players.map((player) => player.leave()));

async function play(rooms: number): Promise<void> {
  for (; playing < rooms; playing++) {
    const players = await openRoom();
    if (players.length === 0) return;
    void start(players).then(() => {
      for (const player of players) player.keepPlaying();
      players[0].on('lobby', () => start(players));
    });
    await sleep(ARRIVAL_MS);
  }
}

async function playOnce(): Promise<void> {
  const players = await openRoom();
  await start(players, EASY_WIN);
  for (const ghost of players.slice(1)) ghost.keepPlaying();
  await once(players[0], 'lobby');
  await leave(players);
}

async function playLarge(seconds: number): Promise<void> {
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    const players = await openRoom();
    await start(players, LARGE);
    // The bot takes over.
    await leave(players.splice(0, 1));
    await sleep(LARGE_GAME_MS);
    await leave(players);
  }
}

async function playEachOnce(rooms: number): Promise<void> {
  await Promise.all(times(rooms, (room) => sleep(room * ARRIVAL_MS).then(playOnce)));
}

const ORDERS: Record<string, (count: number) => Promise<void>> = {
  play,
  once: playEachOnce,
  large: playLarge,
};

for await (const line of createInterface(process.stdin)) {
  const [order, count] = line.split(' ');
  await ORDERS[order](Number(count));
  console.log(playing);
}
process.exit();
