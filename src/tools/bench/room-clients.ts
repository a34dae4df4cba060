// The players of the rooms benchmark, in a process of their own: room-clients.ts URL ROOMS MODE
// `load` plays until its input closes. `once` plays one short game in each room, and leaves.
import { random, times } from 'lodash-es';
import { io, type Socket } from 'socket.io-client';
import { TICKS_PER_SECOND } from '../../engine/units';
import { DIRECTIONS } from '../../maze/direction';
import {
  type ClientEvents,
  CODE_LENGTH,
  CODE_LETTERS,
  GHOST_SEATS,
  PROTOCOL_VERSION,
  type RoomView,
  type ServerEvents,
  TICKS_BETWEEN_PINGS,
} from '../../protocol/rooms';

type Player = Socket<ServerEvents, ClientEvents>;

const [url, roomCount, mode] = process.argv.slice(2);

const LONGEST_RUN_MS = mode === 'load' ? 20 * 60_000 : 60_000;
const PRESS_MS = 333;
const PING_MS = (TICKS_BETWEEN_PINGS * 1000) / TICKS_PER_SECOND;
/** As far ahead as a page on a fast line times its presses. */
const LEAD_TICKS = 4;
const EASY_WIN = { map: ['############', '#..P      G#', '############'] };

function fail(reason: unknown): never {
  console.error(`A benchmark client failed: ${String(reason)}`);
  process.exit(1);
}

function join(room: string, seat: number): Promise<Player> {
  const player: Player = io(url, {
    query: { room },
    auth: { version: PROTOCOL_VERSION, create: seat === 0, name: '', key: `${seat}`.repeat(16) },
    transports: ['websocket'],
    forceNew: true,
  });
  player.on('connect_error', fail).on('refused', fail).on('disconnect', fail);
  return new Promise((joined) => player.once('room', () => joined(player)));
}

function reached(player: Player, stage: RoomView['stage']): Promise<void> {
  return new Promise((done) => player.on('room', (room) => room.stage === stage && done()));
}

/** Presses and pings at steady intervals. Each player starts at a random moment. */
function keepPlaying(player: Player): void {
  let tick = 0;
  player.on('frame', (upTo) => (tick = upTo + LEAD_TICKS));
  const every = (ms: number, act: () => void): unknown =>
    setTimeout(() => setInterval(act, ms), random(ms));
  every(PING_MS, () => player.emit('request', { type: 'ping', sent: tick }));
  every(PRESS_MS, () =>
    player.emit('request', { type: 'press', direction: DIRECTIONS[random(3)], tick }),
  );
}

async function runRoom(number: number): Promise<void> {
  const base = CODE_LETTERS.length;
  const letter = (place: number): string => CODE_LETTERS[Math.floor(number / base ** place) % base];
  const code = times(CODE_LENGTH, letter).join('');
  const host = await join(code, 0);
  host.emit('request', { type: 'sit', as: 'eater' });
  const ghosts = await Promise.all(times(GHOST_SEATS, (ghost) => join(code, ghost + 1)));
  const start = (): unknown => host.emit('request', { type: 'start' });
  if (mode === 'once') host.emit('request', { type: 'maze', level: EASY_WIN });
  start();
  await reached(host, 'playing');
  ghosts.forEach(keepPlaying);
  if (mode === 'load') {
    keepPlaying(host);
    host.on('room', ({ stage }) => stage === 'lobby' && start());
    return;
  }
  await reached(host, 'lobby');
  const leave = (player: Player): Promise<unknown> =>
    new Promise((left) =>
      player.off('disconnect').on('disconnect', left).emit('request', { type: 'leave' }),
    );
  await Promise.all([host, ...ghosts].map(leave));
}

setTimeout(() => fail('It ran out of time.'), LONGEST_RUN_MS);
process.stdin.on('end', () => process.exit()).resume();
await Promise.all(times(Number(roomCount), runRoom));
console.log('ready');
