import type { Direction } from '../maze/direction';
import type { Effect } from '../maze/own-tiles';
import type { Phase } from './state';

/**
 * A press of a direction. Seat 0 is Pacman, and seat n the n-th ghost where the rule set lets
 * players steer ghosts. A player's first press takes a ghost over, and null gives it back.
 */
export interface Input {
  readonly seat: number;
  readonly direction: Direction | null;
}

/** An input, and the number of the tick that took it. */
export interface TimedInput extends Input {
  readonly tick: number;
}

export const PACMAN_SEAT = 0;

/** What happened on a tick. Sound, pop-ups and announcements follow these. */
export type GameEvent =
  // A `thing` is a tile of the level's legend that Pacman has taken.
  | { type: 'dot' | 'energizer' | 'fruit' | 'key' | 'thing'; cell: number; points: number }
  | { type: 'effect'; cell: number; effect: Effect; seconds: number }
  // A ghost that is only bitten has more bites left.
  | {
      type: 'ghost-eaten' | 'ghost-bitten';
      cell: number;
      points: number;
      ghost: number;
      byTrap?: true;
    }
  | { type: 'ghost-woke' | 'spotted'; cell: number; ghost: number }
  | { type: 'caught'; ghost: number }
  // `trapped` costs Pacman a life. Each kind of trap that turns on gives a `traps-fired`, with its first cell.
  | { type: 'trapped' | 'traps-fired'; cell: number }
  | { type: 'exit-opened' }
  // For `gates-opened`, the cell is the last key's. A `step` is Pacman's, onto a tile with a sound.
  | { type: 'gates-opened' | 'step'; cell: number }
  // `ghost` is null when it is Pacman who teleports.
  | { type: 'teleport'; from: number; cell: number; ghost: number | null }
  | { type: 'time-up' }
  | { type: 'extra-life' }
  | { type: 'phase'; phase: Phase };

export function isLostLife({ type }: GameEvent): boolean {
  return type === 'caught' || type === 'trapped' || type === 'time-up';
}
