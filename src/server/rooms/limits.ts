import { toTicks } from '../../engine/units';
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
  gameLoad: 0.002,
  /** This many rooms are let in whatever the load, since they can't be its cause. */
  fewRooms: 10,
  /** A game on a maze with more cells gets a thread of its own, of which there are `largeGames`. */
  smallMazeCells: 40 * 40,
  largeGames: 16,
  /** `waiting` counts mazes in the one, and ticks and presses in the other. */
  mazeThread: { waiting: 32, ms: 10_000, heapMb: 256 } as JobLimits,
  matchThread: { waiting: 2000, ms: 10_000, heapMb: 256 } as JobLimits,
  /** Five seats, and watchers. */
  playersInRoom: 20,
  messageBytes: MAX_MESSAGE_BYTES,
  /** A connection is cut when this much is waiting for it to read. */
  backlogBytes: 512_000,
  /** From one address. */
  connections: { burst: 60, perSecond: 2 } as Rate,
  newRooms: { burst: 10, perSecond: 0.1 } as Rate,
  /** From one connection. A press costs 1, a change of seat or name 5, a maze 15 to 97. */
  requests: { burst: 120, perSecond: 40 } as Rate,
  /** From one connection, whatever they hold. Past this it is cut. */
  bytes: { burst: 1_000_000, perSecond: 50_000 } as Rate,
  /** A connection is dropped after this many refusals in quick succession. */
  refusals: { burst: 50, perSecond: 1 } as Rate,
  countdownTicks: toTicks(3),
  /** A dropped player keeps their seat for this long, and in any case until the game ends. */
  seatHeldTicks: toTicks(60),
  /** Long enough for a reload, before the next player takes over as host. */
  hostHeldTicks: toTicks(5),
  /** A draining server waits this long after its last game, so that the players see the result. */
  resultTicks: toTicks(5),
};

export type RoomLimits = typeof ROOM_LIMITS;
