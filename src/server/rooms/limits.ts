import { toTicks } from '../../engine/units';

/** So many at once, refilled at so many a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export const ROOM_LIMITS = {
  rooms: 1000,
  /** Five seats, and watchers. */
  playersInRoom: 20,
  /** Enough for a 128 × 128 level with its settings. */
  messageBytes: 64 * 1024,
  /** From one address. */
  connections: { burst: 60, perSecond: 2 } as Rate,
  newRooms: { burst: 10, perSecond: 0.1 } as Rate,
  /** From one connection. A press costs 1, a change of seat or name 5, and a maze 20. */
  requests: { burst: 120, perSecond: 40 } as Rate,
  /** A connection is dropped after this many refusals in quick succession. */
  refusals: { burst: 50, perSecond: 1 } as Rate,
  countdownTicks: toTicks(3),
  /** A dropped player keeps their seat for this long, and in any case until the game ends. */
  seatHeldTicks: toTicks(60),
  /** Long enough for a reload, before the next player takes over as host. */
  hostHeldTicks: toTicks(5),
};

export type RoomLimits = typeof ROOM_LIMITS;
