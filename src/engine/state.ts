import type { Direction } from '../maze/direction';
import type { CellSet } from './cell-set';
import type { FruitKind } from './rule-set';

export type Phase = 'ready' | 'playing' | 'dying' | 'cleared' | 'won' | 'lost';

export interface CharacterState {
  /** The cell that holds the character's centre. */
  cell: number;
  /** How far it is past that cell's centre, along `facing`. Negative on the way in. */
  offset: number;
  facing: Direction;
}

export interface PacmanState extends CharacterState {
  /** A turn that was pressed and isn't possible yet. */
  wanted: Direction | null;
}

/** A `roaming` ghost is loose in the maze: scattering, chasing or frightened. */
export type GhostStatus = 'house' | 'leaving' | 'roaming' | 'eaten';

export interface GhostState extends CharacterState {
  status: GhostStatus;
  frightened: boolean;
  /** Ticks until a ghost in the house may leave, or an eaten one may come back. */
  wait: number;
}

export interface FruitState {
  cell: number;
  kind: FruitKind;
  points: number;
  ticksLeft: number;
}

/** All that changes in a game, as plain JSON. A copy of it is a saved game. */
export interface GameState {
  /** The number of the last tick run. Tick 0 is the first after the opening ready pause. */
  tick: number;
  phase: Phase;
  /** Ticks left in the ready, dying or cleared phase, or in the hold after a ghost is eaten. */
  hold: number;
  level: number;
  score: number;
  /** Includes the life in play. */
  lives: number;
  random: number;
  /** The cells that still hold a dot or an energizer, and how many they are. */
  uneaten: CellSet;
  remaining: number;
  /** Even steps of the cycle scatter and odd ones chase. */
  cycleStep: number;
  cycleTicks: number;
  energizerTicks: number;
  /** Ghosts eaten on this energizer. */
  ghostsEaten: number;
  fruit: FruitState | null;
  /** Fruits that have appeared on this level. */
  fruitsShown: number;
  pacman: PacmanState;
  ghosts: GhostState[];
}

/** A deep copy of JSON data, several times faster than `structuredClone` on a game's state. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}
