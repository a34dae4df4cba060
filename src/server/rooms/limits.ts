import { TICK_MS, toTicks } from '../../engine/units';
import { MAX_MESSAGE_BYTES } from '../protocol/rooms';
import type { JobLimits } from '../job-thread';

/** A token bucket's size, and how fast it refills. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const ROOM_LIMITS = {
  rooms: 1000,
  /** A new room is refused if a game in every room would keep the thread busier than this. */
  load: 0.65,
  /** The share of the thread that one game is taken to need, until enough have been measured. */
  gameLoad: 0.004,
  /** This many rooms are let in whatever the load, since they can't be its cause. */
  fewRooms: 10,
  /** A game on a maze with more cells, or with rules of its own, gets a thread of its own, of which there are `largeGames`. */
  smallMazeCells: 40 * 40,
  largeGames: 16,
  /** A job of this thread is the check of one maze. */
  mazeThread: { waiting: 32, ms: 10_000, heapMb: 256 } as JobLimits,
  /** A job of such a thread is one tick or one press. */
  matchThread: { waiting: 2000, ms: 10_000, heapMb: 256 } as JobLimits,
  /** This counts the five seats and the watchers. */
  playersInRoom: 20,
  messageBytes: MAX_MESSAGE_BYTES,
  /** A connection is closed when this much is queued for it because it isn't reading. */
  backlogBytes: 512_000,
  /** How often one address may connect. */
  connections: { burst: 60, perSecond: 2 } as Rate,
  /** How often one address may create a room. */
  newRooms: { burst: 10, perSecond: 0.1 } as Rate,
  /** What one connection may ask for. A press costs 1, a new seat or name 5, and a maze 15 to 97. */
  requests: { burst: 120, perSecond: 40 } as Rate,
  /** A connection that sends more bytes than this is closed. */
  bytes: { burst: 1_000_000, perSecond: 50_000 } as Rate,
  /** A connection is closed after this many refusals in quick succession. */
  refusals: { burst: 50, perSecond: 1 } as Rate,
  /** How long a tab has to answer a roll call, before a new tab of its browser takes its seat. */
  rollCallMs: 3000,
  /** The real time between ticks. Only tests change it, so as not to wait for a whole game. */
  tickMs: TICK_MS,
  countdownTicks: toTicks(3),
  /** A dropped player keeps their seat for this long, and in any case until the game ends. */
  seatHeldTicks: toTicks(60),
  /** A host who has dropped stays host for this long, which is enough for a reload. */
  hostHeldTicks: toTicks(5),
  /** A draining server waits this long after its last game, so that the players see the result. */
  resultTicks: toTicks(5),
};

export type RoomLimits = typeof ROOM_LIMITS;
