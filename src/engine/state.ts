import type { Direction } from '../maze/direction';
import type { Point } from '../maze/point';
import type { Locks } from '../maze/tiles';
import type { CellSet } from './cell-set';
import type { FruitKind } from './rule-set';

export type Phase = 'ready' | 'playing' | 'dying' | 'cleared' | 'won' | 'lost';

/**
 * What personalities and mechanics remember about one character, until the life ends.
 * A mechanic declares its own fields in its own file.
 */
export interface CharacterNotes {
  /** The cell that a `wanderer` is heading for. */
  whim?: number;
  /** The ticks for which a `skittish` ghost will still retreat. */
  retreat?: number;
  /** The last cells that Pacman has been on, the newest first, for each `follower`. */
  trail?: number[];
}

/** What mechanics remember until the level ends. Each declares its own fields in its own file. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface LevelNotes {}

export interface CharacterState {
  /** The cell that holds the character's centre. */
  cell: number;
  /** How far it is past that cell's centre, along `facing`. It is negative on the way in. */
  offset: number;
  facing: Direction;
  /** A turn that a player pressed and that isn't possible yet. */
  wanted: Direction | null;
  /** A teleporter has put it on this cell, so the cell won't carry it again. */
  teleported: boolean;
  notes: CharacterNotes;
}

/**
 * A `roaming` ghost is loose in the maze: scattering, chasing or frightened. Only mechanics make one
 * `asleep`, so that it stays where it is, or `gone`, so that it is off the board.
 */
export type GhostStatus = 'house' | 'leaving' | 'roaming' | 'eaten' | 'asleep' | 'gone';

export interface GhostState extends CharacterState {
  status: GhostStatus;
  frightened: boolean;
  /** Ticks until a ghost in the house may leave, or an eaten one may come back. */
  wait: number;
  /** Where a program last told it to hunt, or null if it left that to the personality. */
  givenTarget?: Point | null;
}

/** Whether a ghost can catch Pacman, or be frightened and bitten. Eyes can't, and nor can one that is gone. */
export function hasBody({ status }: GhostState): boolean {
  return status !== 'eaten' && status !== 'gone';
}

export interface FruitState {
  cell: number;
  kind: FruitKind;
  points: number;
  ticksLeft: number;
}

/** All that changes in a game, as plain JSON. A copy of it is a saved game. */
export interface GameState extends LevelState {
  /** The number of the last tick run. Tick 0 is the first after the opening ready pause. */
  tick: number;
  phase: Phase;
  /** Ticks left in the ready, dying or cleared phase, or in the hold after a ghost is eaten. */
  hold: number;
  level: number;
  score: number;
  /** The lives that are left, including the one in play. */
  lives: number;
  /** The random generator's seed. */
  random: number;
  /** This level's fruits in order, and the kinds that no level has drawn yet. */
  fruits: FruitKind[];
  fruitsUndrawn: FruitKind[];
  /** The seats of the ghosts that players steer. */
  steeredSeats: number[];
}

/** The part of the state that is reset for each level. */
export interface LevelState extends LifeState {
  /** The cells that still hold a dot, an energizer or a pickup. */
  uneaten: CellSet;
  /** The cells whose dot is an energizer. A mechanic may lay either kind on any plain floor. */
  energizers: CellSet;
  /** How many dots, energizers and needed things are left. */
  remaining: number;
  /** The locks whose keys are all taken. */
  openLocks: Locks;
  /** The ticks of play on this level, over all its lives. */
  levelTicks: number;
  /** The lives lost on this level. */
  livesLost: number;
  /** How many of this level's fruits have appeared. */
  fruitsShown: number;
  notes: LevelNotes;
}

/** The part of the state that is reset for each life. */
export interface LifeState {
  pacman: CharacterState;
  ghosts: GhostState[];
  /** The step of the scatter-chase cycle, and the ticks spent in it. Even steps scatter. */
  cycleStep: number;
  cycleTicks: number;
  energizerTicks: number;
  /** How many ghosts have been eaten in the current chain. Each doubles the next one's points. */
  ghostsEaten: number;
  /** The ticks left of each timed effect that is running, by its name. */
  effects: Record<string, number>;
  fruit: FruitState | null;
  /** The ticks since the board last had a fruit. */
  fruitlessTicks: number;
}

/** A deep copy of JSON data, several times faster than `structuredClone`. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy;
}
