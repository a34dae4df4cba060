import { difference, intersection, maxBy, memoize, range, sortBy, sum, sumBy } from 'lodash-es';
import { FEW } from '../raw-map';
import type { Legend } from '../roles';
import { type FloorScore, OTHER_ROOM, scoreFloor } from './floor-score';
import { usualRole } from './role-hints';
import { shareOf, type ValueGrid } from './value-grid';

export interface Floor extends FloorScore {
  readonly isOpen: readonly boolean[];
  /** The kind that the floor was grown from. */
  readonly main: number;
  /** The score of the best other reading, in which the main kind is a wall. */
  readonly rival: number;
  /** Whether the walls use only a value or two, as opposed to one value for each shape of wall. */
  readonly hasPlainWalls: boolean;
}

/** A grid with more kinds of value than this is taken for other data, not a map. */
const MAX_KINDS = 256;
const MAINS_TRIED = 4;
const MAX_ROUNDS = 4;
/** This limits the work: the number of values that are tried, times the number of cells in the grid. */
const MAX_TRIAL_CELLS = 400_000;
/** A value with fewer cells than this share of the commonest is not tried as the floor. */
const MIN_MAIN_SHARE = 0.05;
/** Added for each cell of corridor, so that one neat loop doesn't beat a whole untidy maze. */
const COVERAGE = 0.5;
/**
 * The bonus for treating a value as floor, before its cells are scored. If the walls are plain, any
 * other value is probably floor.
 */
const OPENING = { unknown: -1, byPlainWalls: 4, perRareCell: 5 };
const USUAL_WORTH: Record<string, number> = { wall: -3, player: 2, ghost: 2, fruit: 2 };
/** The walls are plain when this share of those beside the floor run both across and down. */
const PLAIN_SHARE = 0.8;

/**
 * Tells walls from floor. Each of the commonest values is tried as the floor, the others are opened
 * or closed while that makes the map more like a maze, and the best result wins.
 */
export function findFloor(grid: ValueGrid, known: Legend): Floor | undefined {
  const { values, cellsOf } = grid;
  if (values.length > MAX_KINDS) return undefined;
  const kinds = range(values.length);
  const isShut = (kind: number): boolean => /wall|door/.test(known.get(values[kind]) ?? '');
  // Each cell that stands alone costs a point, so that the corners of walls stay closed.
  const bonuses = values.map(
    (value, kind) =>
      USUAL_WORTH[usualRole(value) ?? ''] ??
      OPENING.unknown - cellsOf[kind].filter((cell) => grid.isLone(cell)).length,
  );
  const grown = (...held: number[]): boolean[] => {
    const isFree = (kind: number): boolean => !held.includes(kind) && !known.has(values[kind]);
    const start = kinds.map((kind) => !isFree(kind) && !isShut(kind));
    return improved(grid, held[0], start, kinds.filter(isFree), (kind) => bonuses[kind]);
  };
  const common = kinds.filter(
    (kind) => !isShut(kind) && cellsOf[kind].length >= cellsOf[0].length * MIN_MAIN_SHARE,
  );
  const dots = common.filter((kind) => known.get(values[kind]) === 'dot');
  const readings = (dots.length > 0 ? dots : common)
    .slice(0, MAINS_TRIED)
    .map((main) => {
      const isOpen = grown(main);
      const { score, floor, isRoomy } = scoreFloor(grid, isOpen, main);
      const corridors = floor.filter((cell) => !isRoomy[cell] && !grid.isOnEdge(cell));
      return { main, isOpen, score: score + COVERAGE * corridors.length };
    })
    .sort((a, b) => b.score - a.score);
  if (readings.length === 0) return undefined;

  const [{ main, score, isOpen: first }] = readings;
  const closed = kinds.filter((kind) => !first[kind] && !known.has(values[kind]));
  const plain = plainWalls(grid, first, main);
  const byPlainWalls = (kind: number): number => {
    const { length } = cellsOf[kind];
    if (usualRole(values[kind]) === 'wall') return USUAL_WORTH.wall;
    return OPENING.byPlainWalls + (length <= FEW ? OPENING.perRareCell : -OTHER_ROOM) * length;
  };
  const worth = (isOpen: boolean[]): number =>
    scoreFloor(grid, isOpen, main).score + sum(bonuses.filter((_, kind) => isOpen[kind]));
  const hasPlainWalls = plain.length > 0;
  // Other values may cut bare corridors into pieces, so that opening one value alone gains nothing.
  // So the floor is also grown again with the likeliest value held open.
  const likeliest = maxBy(intersection(closed, common).slice(0, MAINS_TRIED), (kind) =>
    worth(first.with(kind, true)),
  );
  const bare = hasPlainWalls || likeliest === undefined ? first : grown(main, likeliest);
  const best = worth(bare) > worth(first) ? bare : first;
  const isOpen = hasPlainWalls
    ? improved(grid, main, first, difference(closed, plain), byPlainWalls)
    : best.map((open, kind) => open || (closed.includes(kind) && isMisfit(grid, best, kind)));
  const rival = readings.find((reading) => !reading.isOpen[main])?.score ?? -Infinity;
  return { ...scoreFloor(grid, isOpen, main), score, isOpen, main, rival, hasPlainWalls };
}

/** Opens or closes one of the free kinds at a time, for as long as that raises the score. */
function improved(
  grid: ValueGrid,
  main: number,
  start: readonly boolean[],
  free: readonly number[],
  worth: (kind: number) => number,
): boolean[] {
  const isOpen = [...start];
  const scoreOf = memoize((open: readonly boolean[]) => scoreFloor(grid, open, main).score, String);
  const gain = (kind: number): number =>
    scoreOf(isOpen.with(kind, !isOpen[kind])) - scoreOf(isOpen);
  // If there are too many values, only the commonest and the rarest are tried. The rest stay walls.
  const half = MAX_TRIAL_CELLS / grid.kinds.length / 2;
  const tried = free.filter((_, rank) => rank < half || rank >= free.length - half);
  // The best gain for each cell goes first, so that a gap in a corridor is opened before the wall
  // round it.
  const order = sortBy(tried, (kind) => -gain(kind) / grid.cellsOf[kind].length);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const kind of order) {
      const bonus = isOpen[kind] ? -worth(kind) : worth(kind);
      if (gain(kind) + bonus > 0) isOpen[kind] = !isOpen[kind];
    }
  }
  return isOpen;
}

/**
 * Whether a rare value can't be a shape of wall, because the shapes beside it usually have floor on
 * that side.
 */
function isMisfit(grid: ValueGrid, isOpen: readonly boolean[], kind: number): boolean {
  const { cellsOf, kinds } = grid;
  const fitsNone = (cell: number): boolean => {
    const shares = grid.around(cell).flatMap((piece, way) => {
      const alike = isOpen[kinds[piece]] ? [] : cellsOf[kinds[piece]];
      const facesFloor = (other: number): boolean => isOpen[kinds[grid.around(other)[way ^ 2]]];
      return alike.length > 2 ? shareOf(alike, facesFloor) : [];
    });
    return !grid.isOnEdge(cell) && shares.length > 0 && shares.every((share) => share >= 0.5);
  };
  return cellsOf[kind].length <= FEW && cellsOf[kind].every(fitsNone);
}

/** Gives the kinds that run both across and down, if those make up nearly all the wall beside the floor. */
function plainWalls(grid: ValueGrid, isOpen: readonly boolean[], main: number): number[] {
  const { kinds, neighbours } = grid;
  const { isFloor } = scoreFloor(grid, isOpen, main);
  const faces = grid.cellsOf.map((cells, kind) =>
    isOpen[kind] ? [] : cells.filter((cell) => grid.around(cell).some((next) => isFloor[next])),
  );
  const runs = (kind: number, way: number): boolean =>
    shareOf(faces[kind], (cell) => kinds[neighbours[4 * cell + way]] === kind) > 0.1;
  const plain = range(faces.length).filter((kind) => runs(kind, 0) && runs(kind, 1));
  const held = sumBy(plain, (kind) => faces[kind].length);
  return held >= PLAIN_SHARE * sumBy(faces, 'length') ? plain : [];
}
