import { DOOR, DOT, EMPTY, ENERGIZER, FRUIT, GHOST, PACMAN, TUNNEL, WALL } from '../maze/tiles';

export const CELL_ROLES = [
  'wall',
  'dot',
  'energizer',
  'empty',
  'door',
  'house',
  'player',
  'ghost',
  'fruit',
  'tunnel',
] as const;

/** What a value stands for in someone else's map. */
export type CellRole = (typeof CELL_ROLES)[number];

/** The tile that each role becomes. A house is empty floor, with a door wherever it meets the corridors. */
export const SYMBOL_OF: Readonly<Record<CellRole, string>> = {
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
};

export type Legend = ReadonlyMap<string, CellRole>;

export interface LegendEntry {
  /** As written in the map. A blank cell is one space. */
  value: string;
  count: number;
  role: CellRole;
  /** Another role that is nearly as likely. A value whose role was given or stated has none. */
  rival?: CellRole;
}

/** Help for a map that can't be read without it. */
export interface ReadOptions {
  /** The values that it leaves out are worked out. */
  legend?: Record<string, CellRole>;
  /** The length of a row, for a flat list of cells. */
  width?: number;
  /** Which of several mazes to read, counted from 1. */
  pick?: number;
}
