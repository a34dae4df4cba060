import { io, type Socket } from 'socket.io-client';
import type { Greeting } from '../../../server/protocol/room-requests';
import {
  type ClientEvents,
  PROTOCOL_VERSION,
  type Refusal,
  type ServerEvents,
} from '../../../server/protocol/rooms';
import { newRoomCodes } from './codes';
import { tabKey } from './tab-key';
import { saveVisit, visitsTo } from './visits';

export type RoomSocket = Socket<ServerEvents, ClientEvents>;

/** One try at connecting may take this long. */
const TRY_MS = 8000;
/** After the line drops, the page keeps trying for as long as a room keeps a seat. */
const RETURN_MS = 60_000;

const UNREACHABLE = "The server can't be reached. Try again in a moment.";

export interface ConnectionNews {
  /** The room has let the player in, for the first time or after the line dropped. */
  joined(code: string): void;
  /** The socket has closed for good. The notice is for the player. */
  failed(notice: string): void;
}

/** Connects to a room, and again by itself whenever the line drops. A null code creates one. */
export function connectToRoom(
  server: URL,
  wanted: string | null,
  name: string,
  news: ConnectionNews,
): RoomSocket {
  const [firstCode, ...spareCodes] = wanted === null ? newRoomCodes() : [wanted];
  let code = firstCode;
  let hasJoined = false;
  let lostAt: number | undefined;

  const socket: RoomSocket = io(server.origin, {
    path: `${server.pathname}socket.io/`,
    query: { room: code },
    auth: (send) => send(greetingFor(code, name, wanted === null && !hasJoined)),
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
    timeout: TRY_MS,
  });

  /** Sets the room that the next try at connecting asks for. */
  const aimAt = (room: string): void => {
    code = room;
    socket.io.opts.query = { room };
  };

  const fail = (notice: string): void => {
    socket.off().disconnect();
    news.failed(notice);
  };

  const takeRefusal = (refusal: Refusal, message: string): void => {
    const mayBeSpaceElsewhere = refusal === 'full' || refusal === 'code-taken';
    const spare = spareCodes.pop();
    if (hasJoined || !mayBeSpaceElsewhere || !spare) return fail(message);
    aimAt(spare);
    socket.connect();
  };

  /** Handles a server that doesn't answer. Socket.IO tries again by itself, unless this gives up. */
  const takeSilence = (): void => {
    const isFirst = lostAt === undefined;
    lostAt ??= performance.now();
    if (hasJoined) {
      if (performance.now() - lostAt >= RETURN_MS) fail(lostNotice(code));
      return;
    }
    // One process may have hung while the others are well, so a new room gets one more code.
    const spare = isFirst && spareCodes.pop();
    if (spare) aimAt(spare);
    else fail(UNREACHABLE);
  };

  socket.on('welcome', (_id, _rules, place) => {
    aimAt(place.code);
    [hasJoined, lostAt] = [true, undefined];
    saveVisit({ code, key: tabKey(), processId: place.processId });
    news.joined(code);
  });
  socket.on('rollCall', (answer) => answer());
  socket.on('closed', fail);
  socket.on('connect_error', ({ data, message }: Error & { data?: Refusal }) =>
    data ? takeRefusal(data, message) : takeSilence(),
  );
  socket.on('disconnect', (reason) => {
    if (socket.active) takeSilence();
    else if (reason === 'io server disconnect') fail(UNREACHABLE);
  });
  return socket;
}

function greetingFor(code: string, name: string, create: boolean): Greeting {
  const visits = visitsTo(code);
  return {
    version: PROTOCOL_VERSION,
    create,
    key: tabKey(),
    name,
    earlierKeys: visits.map(({ key }) => key),
    processId: visits.at(-1)?.processId ?? null,
  };
}

function lostNotice(code: string): string {
  return `The server of room ${code} hasn't answered for a minute. It has stopped, or you are offline.`;
}
