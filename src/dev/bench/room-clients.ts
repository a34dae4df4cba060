// The players of the rooms benchmark, in a process of their own: room-clients.ts URL
// It carries out one order for each line of its input, and answers each with its number of rooms.
//   play N   asks for rooms of five until it has N, or the server refuses one, and keeps them playing
//   once N   plays one short game in each of N rooms, and leaves
//   large N  picks a 128 × 128 maze in a new room, starts it and leaves, again and again for N seconds
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { random, times } from 'lodash-es';
import { io, type Socket } from 'socket.io-client';
import { TICK_MS } from '../../engine/units';
import { generateMap } from '../../generator/generate';
import { DIRECTIONS } from '../../maze/direction';
import type { Greeting, Request } from '../../server/protocol/room-requests';
import { MOST_GHOST_SEATS } from '../../rules/multiplayer';
import {
  type ClientEvents,
  CODE_LENGTH,
  CODE_LETTERS,
  PROTOCOL_VERSION,
  type Refusal,
  type ServerEvents,
  TICKS_BETWEEN_PINGS,
} from '../../server/protocol/rooms';

const url = process.argv[2];

const PRESS_MS = 333;
const PING_MS = TICKS_BETWEEN_PINGS * TICK_MS;
/** A page on a fast line times its presses this far ahead. */
const LEAD_TICKS = 4;
/** New rooms come this far apart, so that they don't all keep step. */
const ARRIVAL_MS = 40;
const LARGE_GAME_MS = 1500;
const EASY_WIN = { map: ['############', '#..P      G#', '############'] };
const LARGE = { map: generateMap({ width: 128, height: 128, seed: 1 }) };

let codesUsed = 0;
let playing = 0;

function fail(reason: string): never {
  console.error(`A benchmark client failed: ${reason}`);
  process.exit(1);
}

/** Emits `entered` with whether it got in, `left`, and each stage that its room reaches. */
class Player extends EventEmitter {
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private tick = 0;
  private isLeaving = false;

  constructor(room: string, seat: number) {
    super();
    const auth: Greeting = {
      version: PROTOCOL_VERSION,
      create: seat === 0,
      key: `${seat}`.repeat(16),
      name: '',
      earlierKeys: [],
      processId: null,
    };
    this.socket = io(url, { query: { room }, auth, transports: ['websocket'], forceNew: true });
    this.socket
      .on('welcome', () => this.emit('entered', true))
      .on('room', ({ stage }) => this.emit(stage))
      .on('frame', (tick) => (this.tick = tick + LEAD_TICKS))
      .on('refused', fail)
      .on('connect_error', ({ data, message }: Error & { data?: Refusal }) =>
        data === 'full' ? this.emit('entered', false) : fail(message),
      )
      .on('disconnect', (reason) => (this.isLeaving ? this.emit('left') : fail(reason)));
  }

  send(request: Request): void {
    this.socket.emit('request', request);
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
    this.send({ type: 'leave' });
    await once(this, 'left');
  }

  private every(ms: number, request: () => Request): void {
    setTimeout(() => {
      const timer = setInterval(
        () => (this.isLeaving ? clearInterval(timer) : this.send(request())),
        ms,
      );
    }, random(ms));
  }
}

/** Fills a new room and gives its players, the host first, or none if the server has no space. */
async function openRoom(): Promise<Player[]> {
  const [number, base] = [codesUsed++, CODE_LETTERS.length];
  const letter = (place: number): string => CODE_LETTERS[Math.floor(number / base ** place) % base];
  const code = times(CODE_LENGTH, letter).join('');
  const host = new Player(code, 0);
  const [isIn] = await once(host, 'entered');
  if (!isIn) return [];
  host.send({ type: 'sit', as: 'eater' });
  const ghosts = times(MOST_GHOST_SEATS, (ghost) => new Player(code, ghost + 1));
  await Promise.all(ghosts.map((ghost) => once(ghost, 'entered')));
  return [host, ...ghosts];
}

async function start([host]: Player[], level?: object): Promise<void> {
  if (!host) fail('The server had no space.');
  if (level) host.send({ type: 'maze', level });
  host.send({ type: 'start' });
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
    // Once the host has left, the bot takes the eater's seat.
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
