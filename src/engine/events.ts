import type { Direction } from '../maze/direction';
import type { Phase } from './state';

/**
 * A press of a direction. Seat 0 is Pacman, and seat n the n-th ghost where the rule set lets
 * players steer ghosts. A ghost is theirs from the first press; null hands it back to the computer.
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
  | { type: 'dot' | 'energizer' | 'fruit' | 'key'; cell: number; points: number }
  | { type: 'ghost-eaten'; cell: number; points: number; ghost: number }
  | { type: 'caught'; ghost: number }
  // `cell` held the last key. `ghost` is null for Pacman. A `step` is onto a tile with a sound.
  | { type: 'gates-opened' | 'step'; cell: number }
  | { type: 'teleport'; from: number; cell: number; ghost: number | null }
  | { type: 'time-up' }
  | { type: 'extra-life' }
  | { type: 'phase'; phase: Phase };

export function isLostLife({ type }: GameEvent): boolean {
  return type === 'caught' || type === 'time-up';
}
