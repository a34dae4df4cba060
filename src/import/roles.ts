import { DOOR, DOT, EMPTY, ENERGIZER, FRUIT, GHOST, PACMAN, TUNNEL, WALL } from '../maze/tiles';

/**
 * What a value may stand for in someone else's map, and the tile that it becomes. A house gets a
 * door wherever it meets the corridors, and each further pair of teleporters takes the next digit.
 */
export const SYMBOL_OF = {
  wall: WALL,
  dot: DOT,
  energizer: ENERGIZER,
  empty: EMPTY,
  door: DOOR,
  house: EMPTY,
  player: PACMAN,
  ghost: GHOST,
  fruit: FRUIT,
  tunnel: TUNNEL,
  teleporter: '1',
  ignored: EMPTY,
};

export type CellRole = keyof typeof SYMBOL_OF;
export const CELL_ROLES = Object.keys(SYMBOL_OF) as CellRole[];

export function isFood(role?: CellRole): boolean {
  return role === 'dot' || role === 'energizer';
}

export type Legend = ReadonlyMap<string, CellRole>;

/** One value, list, layer or type of object. */
export interface LegendRow {
  /** The value as it is written, or the name of the part. A blank cell is one space. */
  value: string;
  count: number;
  role: CellRole;
}

/** A doubt about how a maze is read, which only its user can settle. */
export interface Question {
  /** The row of the legend that it is about. */
  readonly value: string;
  readonly reason: string;
  readonly cells: readonly number[];
  /** Each answer settles the question when it is added to the legend. The likeliest comes first. */
  readonly answers: readonly Record<string, CellRole>[];
}

/** Help for a file that can't be read without it. */
export interface ReadOptions {
  /** The roles of some values, for all of the file's mazes. The roles that it leaves out are worked out. */
  legend?: Record<string, CellRole>;
  /** The length of a row, for a flat list of cells. */
  width?: number;
  /** Which of several mazes to read, counted from 1. */
  pick?: number;
}

/** A value as a message shows it. */
export function nameOf(value: string): string {
  if (value === ' ') return 'space';
  return /^[\p{L}\p{N}_-]{2,}$|^\d$/u.test(value) ? value : JSON.stringify(value);
}
