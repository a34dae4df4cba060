import { io, type Socket } from 'socket.io-client';
import type { Greeting } from '../../protocol/room-requests';
import {
  type ClientEvents,
  CODE_LENGTH,
  CODE_LETTERS,
  PROTOCOL_VERSION,
  type ServerEvents,
} from '../../protocol/rooms';
import { storageKey } from '../../storage/storage-key';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

function randomLetters(count: number): string {
  const draws = crypto.getRandomValues(new Uint32Array(count));
  return Array.from(draws, (draw) => CODE_LETTERS[draw % CODE_LETTERS.length]).join('');
}

export function newRoomCode(): string {
  return randomLetters(CODE_LENGTH);
}

/** This tab's secret. It outlasts a reload, which is how the room knows to give the seat back. */
function tabKey(): string {
  const fresh = randomLetters(32);
  try {
    const key = sessionStorage.getItem(storageKey('room-key')) ?? fresh;
    sessionStorage.setItem(storageKey('room-key'), key);
    return key;
  } catch {
    return fresh;
  }
}

/** Connects to a room, and again by itself whenever the line drops. */
export function connectToRoom(
  server: URL,
  code: string,
  name: string,
  create: boolean,
): RoomSocket {
  const greeting: Greeting = { version: PROTOCOL_VERSION, key: tabKey(), name, create };
  const socket: RoomSocket = io(server.origin, {
    path: `${server.pathname}socket.io/`,
    query: { room: code },
    auth: (send) => send(greeting),
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
    timeout: 8000,
  });
  socket.once('connect', () => (greeting.create = false));
  return socket;
}
