import type { Direction } from '../maze/direction';
import type { Locks } from '../maze/tiles';
import type { CellSet } from './cell-set';
import type { FruitKind } from './rule-set';

export type Phase = 'ready' | 'playing' | 'dying' | 'cleared' | 'won' | 'lost';

/** What a personality or a quirk remembers about one character. Wiped with each life. */
export interface CharacterNotes {
  /** `wanderer`: the cell that it is heading for. */
  whim?: number;
  /** `skittish`: the ticks for which it still retreats. */
  retreat?: number;
  /** `eating-pauses`: the ticks for which Pacman still stands. */
  chewing?: number;
  /** `reversals`: it turns back at its next cell centre. */
  reverse?: 0 | 1;
  /** `leave-sideways`: it has made no turn since leaving the house. */
  indoors?: 0 | 1;
  /** `plan-ahead`: the exit that it has picked, and from which cell. */
  plan?: Direction;
  planCell?: number;
  /** `hurried-eyes`: it was eaten before this tick. */
  homing?: 0 | 1;
}

/** What quirks remember about a level. Wiped with each level. */
export interface LevelNotes {
  /** `dot-counters`: each ghost's own count of dots, by its index. */
  [own: `dots${number}`]: number | undefined;
  /** `dot-counters`: the count that all share after a death, and the ticks since the last dot. */
  sharedDots?: number;
  idleTicks?: number;
  /** `final-sprint`: a death has put it off. */
  sprintSuspended?: 0 | 1;
}

export interface CharacterState {
  /** The cell that holds the character's centre. */
  cell: number;
  /** How far it is past that cell's centre, along `facing`. Negative on the way in. */
  offset: number;
  facing: Direction;
  /** A turn that a player pressed and that isn't possible yet. */
  wanted: Direction | null;
  /** A teleporter has put it on this cell, so the cell won't carry it again. */
  teleported: boolean;
  notes: CharacterNotes;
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

/** What a score attack remembers about a level. */
export interface AttackState {
  /** How often the left and the right half have been refilled. */
  refills: number[];
  /** The half that the fruit on the board will refill. */
  emptyHalf: number;
  speedUps: number;
  /** The ticks of play that count toward what a dot is worth. */
  streak: number;
  /** The cells whose dot is an energizer, whatever their tiles say. */
  energizers: CellSet;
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
  /** The random generator's seed. */
  random: number;
  /** The cells that still hold a dot, an energizer or a key. */
  uneaten: CellSet;
  /** How many dots and energizers are left. */
  remaining: number;
  /** The locks whose keys are all taken. */
  openLocks: Locks;
  /** The ticks of play on this level, over all its lives. */
  levelTicks: number;
  /** The lives lost on this level. */
  livesLost: number;
  /** The step of the scatter-chase cycle, and the ticks spent in it. Even steps scatter. */
  cycleStep: number;
  cycleTicks: number;
  energizerTicks: number;
  /** Ghosts eaten on this energizer. */
  ghostsEaten: number;
  fruit: FruitState | null;
  /** This level's fruits in order, and the kinds that no level has drawn yet. */
  fruits: FruitKind[];
  fruitsUndrawn: FruitKind[];
  /** How many of this level's fruits have appeared, and the ticks since the board last had one. */
  fruitsShown: number;
  fruitlessTicks: number;
  /** The seats of the ghosts that players steer. */
  steeredSeats: number[];
  notes: LevelNotes;
  /** Only under a rule set with a `scoreAttack`. */
  attack?: AttackState;
  pacman: CharacterState;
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
