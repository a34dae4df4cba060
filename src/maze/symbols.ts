export const WALL = '#';
export const DOT = '.';
export const ENERGIZER = 'o';
export const EMPTY = ' ';
export const DOOR = '-';
export const PLAYER = 'P';
export const GHOST = 'G';
export const FRUIT = 'F';
export const TUNNEL = '=';

export const SYMBOLS = [WALL, DOT, ENERGIZER, EMPTY, DOOR, PLAYER, GHOST, FRUIT, TUNNEL].join('');

/** What 0, 1, 2 and 3 stand for in a level whose map is rows of numbers. */
export const NUMBERED_SYMBOLS: readonly string[] = [EMPTY, DOT, WALL, ENERGIZER];

export function isEdible(symbol: string): boolean {
  return symbol === DOT || symbol === ENERGIZER;
}
