// Tells a maze from a table, a picture or a paragraph, with no legend.
import { range, sumBy } from 'lodash-es';

import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { DOT, WALL } from '../maze/tiles';
import { holdsEdgeMasks } from './legend/edge-masks';
import { findFloor } from './legend/floor';
import { scoreFloor } from './legend/floor-score';
import { shareOf, ValueGrid } from './legend/value-grid';
import {
  BLANK,
  type Cells,
  evenShare,
  hasWord,
  isNearlyOurs,
  isRepetitive,
  usualWidth,
} from './raw-map';

/**
 * A grid with corridors is sure to be a maze. A room may only be a framed picture, and a pattern
 * may be anything.
 */
export type Shape = 'corridors' | 'room' | 'pattern';

/** A large grid is judged by a corner with sides this long, to save time. */
const SAMPLE_SIDE = 64;
/**
 * A grid has corridors if it has at least this `side`, `least` cells of corridor, this `share` of
 * corridor and this many `forks`, and at most this share of `deadEnds`.
 */
const CORRIDORS = { side: 5, least: 24, share: 0.15, deadEnds: 0.1, forks: 2 };
/**
 * In a room, one value fills at least this share of the `border`, and at most this share of the
 * cells just `inside` it. A room has at most this many `values`.
 */
const ROOM = { border: 0.75, inside: 0.5, values: 16 };
/**
 * A pattern has at least this `side`, its `commonest` value fills at most this share, and its cells
 * repeat this far `aboveChance`.
 */
const PATTERN = { side: 7, commonest: 0.8, aboveChance: 0.1 };

export function isMaze(shape?: Shape): boolean {
  return shape === 'corridors' || shape === 'room';
}

export function mazeShape(cells: Cells): Shape | undefined {
  const sides = [cells.length, usualWidth(cells)];
  if (Math.min(...sides) < MIN_SIDE || Math.max(...sides) > MAX_SIDE) return undefined;
  const grid = new ValueGrid(cells);
  const isOurs = grid.values.includes(WALL) && grid.values.includes(DOT) && isNearlyOurs(cells);
  // Trimmed spaces shorten many of a drawing's rows, but most lines of text are uneven.
  if (!isOurs && (evenShare(cells) < 0.4 || !isRepetitive(cells))) return undefined;
  const sample = cells.slice(0, SAMPLE_SIDE).map((row) => row.slice(0, SAMPLE_SIDE));
  if (hasCorridors(new ValueGrid(sample))) return 'corridors';
  // Edge masks count as a maze, so that reading them gives an error that says what to do.
  if (isOurs || holdsEdgeMasks(cells)) return 'room';
  const isText = cells.some(
    (row) => row.every(({ length }) => length === 1) && hasWord(row.join('')),
  );
  if (isText || evenShare(cells) < 0.6) return undefined;
  if (isRoom(grid)) return 'room';
  const isVaried = grid.cellsOf[0].length <= grid.kinds.length * PATTERN.commonest;
  const chance = sumBy(grid.cellsOf, ({ length }) => (length / grid.kinds.length) ** 2);
  const least = chance + Math.min(chance / 2, PATTERN.aboveChance);
  const isPattern = isVaried && [1, grid.width].every((by) => matchShare(grid.kinds, by) >= least);
  return isPattern && Math.min(...sides) >= PATTERN.side ? 'pattern' : undefined;
}

/** Whether the likeliest floor is mostly thin passages, which fork and seldom end. */
function hasCorridors(grid: ValueGrid): boolean {
  const found = findFloor(grid, new Map());
  if (!found || Math.min(grid.width, grid.height) < CORRIDORS.side) return false;
  const { floor, isFloor, isRoomy, deadEnds } = found;
  const thin = floor.filter((cell) => !isRoomy[cell]);
  const inner = thin.filter((cell) => !grid.isOnEdge(cell));
  const forks = inner.filter((cell) => sumBy(grid.around(cell), (next) => isFloor[next]) > 2);
  return (
    thin.length >=
      Math.max(CORRIDORS.least, grid.kinds.length * CORRIDORS.share, floor.length / 2) &&
    deadEnds <= floor.length * CORRIDORS.deadEnds &&
    forks.length >= CORRIDORS.forks
  );
}

/** Whether one value runs round the border, and a floor that is mostly in one piece lies just inside it. */
function isRoom(grid: ValueGrid): boolean {
  const { kinds, values } = grid;
  const border = range(kinds.length).filter((cell) => grid.isOnEdge(cell));
  const inside = border.flatMap((cell) => grid.around(cell)).filter((cell) => !grid.isOnEdge(cell));
  const share = (cells: number[], kind: number): number =>
    shareOf(cells, (cell) => kinds[cell] === kind);
  const wall = values.findIndex(
    (value, kind) => value !== BLANK && share(border, kind) >= ROOM.border,
  );
  if (values.length > ROOM.values || wall < 0 || share(inside, wall) > ROOM.inside) return false;
  const { floor } = scoreFloor(
    grid,
    values.map((_, kind) => kind !== wall),
    wall === 0 ? 1 : 0,
  );
  return floor.length >= (kinds.length - grid.cellsOf[wall].length) / 2;
}

/** The share of the cells that match the cell one step further on, or else two steps if that is more. */
export function matchShare<T>(values: ArrayLike<T>, step: number): number {
  const matching = (by: number): number =>
    shareOf(range(by, values.length, 1), (cell) => values[cell] === values[cell - by]);
  return Math.max(matching(step), matching(2 * step));
}
