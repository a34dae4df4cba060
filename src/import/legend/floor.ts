import { memoize, range, sortBy, sum, sumBy } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { usualRole } from './role-hints';
import { OTHER_ROOM, type FloorScore, scoreFloor } from './floor-score';
import type { ValueGrid } from './value-grid';

export interface Floor extends FloorScore {
  readonly isOpen: readonly boolean[];
  /** The kind that the floor was grown from. */
  readonly main: number;
  /** The score of the best reading in which that kind is a wall. */
  readonly rival: number;
}

/** A grid with more kinds of value than this is taken for other data, not a map. */
export const MAX_KINDS = 256;
const MAINS_TRIED = 4;
const MAX_ROUNDS = 4;
/** Bounds the work: the values that are tried, times the cells that each trial scores. */
const MAX_TRIAL_CELLS = 400_000;
/** A value with fewer cells than this share of the commonest is not tried as the floor. */
const MIN_MAIN_SHARE = 0.05;
/** Bare corridors have at least this share of the cells of the floor's main value. */
const MIN_BARE_SHARE = 0.25;
/** The most cells that starts, doors or energizers usually take. */
export const FEW = 8;
/** Added for each cell of a floor whose character usually means a dot, and taken off for a wall. */
const HINT_WEIGHT = 0.3;
/** Added for each cell of corridor, so that one neat loop doesn't beat a whole untidy maze. */
const COVERAGE = 0.5;
/** A cell on the edge counts for less of that, since an outer wall looks like a corridor too. */
const EDGE_COVERAGE = 0.5;
/** What opening a value is worth before its cells are scored, by what its character usually means. */
const OPENING = { usualWall: -3, usualFloor: 2, unknown: -1 };
/** The same where the walls are plain, so that any other value is likely to be floor. */
const OPENING_BY_PLAIN_WALLS = { wall: -2, other: 4, perRareCell: 5 };
/** The walls are plain when one value is this share of those beside the floor. */
const PLAIN_SHARE = { guessed: 0.85, stated: 0.6 };

function isPassable(role: CellRole): boolean {
  return role !== 'wall' && role !== 'door';
}

/**
 * Tells walls from floor. Each of the commonest values is tried as the floor, the others are opened
 * or closed while that makes the map more like a maze, and the best result wins.
 */
export function findFloor(grid: ValueGrid, known: Legend): Floor | undefined {
  const { values, cellsOf } = grid;
  if (values.length > MAX_KINDS) return undefined;
  const kinds = range(values.length);
  const bonuses = kinds.map((kind) => openingBonus(grid, kind));
  const statedDots = kinds.filter((kind) => known.get(values[kind]) === 'dot');
  const mayBeMain = kinds
    .filter((kind) => isPassable(known.get(values[kind]) ?? 'empty'))
    .filter(
      (kind, rank) =>
        (rank < 2 && values.length <= FEW) ||
        cellsOf[kind].length >= cellsOf[0].length * MIN_MAIN_SHARE,
    );
  const readings = (statedDots.length > 0 ? statedDots : mayBeMain)
    .slice(0, MAINS_TRIED)
    .map((main) => {
      const start = openAtFirst(grid, known, main);
      const isOpen = improved(grid, known, main, start, (kind) => bonuses[kind]);
      const { score, floor, isRoomy } = scoreFloor(grid, isOpen, main);
      const corridors = sumBy(floor, (cell) =>
        isRoomy[cell] ? 0 : grid.isOnEdge(cell) ? EDGE_COVERAGE : 1,
      );
      const hint = { wall: -HINT_WEIGHT, dot: HINT_WEIGHT }[usualRole(values[main]) as string] ?? 0;
      return {
        main,
        isOpen,
        score: score + COVERAGE * corridors + hint * cellsOf[main].length,
      };
    })
    .sort((a, b) => b.score - a.score);
  if (readings.length === 0) return undefined;

  const [{ main, score, isOpen: greedy }] = readings;
  // Where nearly all the wall is one value, another value is more likely to be something else.
  const isOpen = hasPlainWalls(grid, known, greedy, main)
    ? improved(grid, known, main, greedy, (kind) =>
        usualRole(values[kind]) === 'wall' || kind === greedy.indexOf(false)
          ? OPENING_BY_PLAIN_WALLS.wall
          : OPENING_BY_PLAIN_WALLS.other +
            (cellsOf[kind].length <= FEW ? OPENING_BY_PLAIN_WALLS.perRareCell : -OTHER_ROOM) *
              cellsOf[kind].length,
      )
    : withBareCorridors(grid, known, main, greedy, bonuses);
  const rival = readings.find((reading) => !reading.isOpen[main])?.score ?? -Infinity;
  return { ...scoreFloor(grid, isOpen, main), score, isOpen, main, rival };
}

/**
 * Bare corridors that energizers cut into pieces gain nothing until both are open. So the commonest
 * closed value is also tried open from the start.
 */
function withBareCorridors(
  grid: ValueGrid,
  known: Legend,
  main: number,
  greedy: boolean[],
  bonuses: readonly number[],
): boolean[] {
  const { values, cellsOf } = grid;
  const bare = greedy.indexOf(false);
  if (
    bare < 0 ||
    known.has(values[bare]) ||
    cellsOf[bare].length < cellsOf[main].length * MIN_BARE_SHARE
  ) {
    return greedy;
  }
  const held = new Map(known).set(values[bare], 'empty');
  const other = improved(grid, held, main, openAtFirst(grid, held, main), (kind) => bonuses[kind]);
  const total = (isOpen: readonly boolean[]): number =>
    scoreFloor(grid, isOpen, main).score + sum(bonuses.filter((_, kind) => isOpen[kind]));
  return total(other) > total(greedy) ? other : greedy;
}

function openAtFirst({ values }: ValueGrid, known: Legend, main: number): boolean[] {
  return values.map((value, kind) => kind === main || isPassable(known.get(value) ?? 'wall'));
}

/** What opening a value is worth, apart from the score that it adds. */
function openingBonus(grid: ValueGrid, kind: number): number {
  const role = usualRole(grid.values[kind]);
  if (role !== undefined && role !== 'door') {
    return role === 'wall' ? OPENING.usualWall : OPENING.usualFloor;
  }
  // Where many cells stand alone each costs a point, so that the corners of hollow walls stay closed.
  const cells = grid.cellsOf[kind];
  const lone = cells.filter((cell) => grid.isLone(cell)).length;
  return OPENING.unknown - (lone >= cells.length / 4 ? lone : 0);
}

/** Opens or closes one kind of value at a time, for as long as that raises the score. */
function improved(
  grid: ValueGrid,
  known: Legend,
  main: number,
  start: readonly boolean[],
  worth: (kind: number) => number,
): boolean[] {
  const isOpen = [...start];
  const free = range(isOpen.length).filter(
    (kind) => kind !== main && !known.has(grid.values[kind]),
  );
  const scoreOf = memoize((open: readonly boolean[]) => scoreFloor(grid, open, main).score, String);
  let score = scoreOf(isOpen);
  const gain = (kind: number): number => scoreOf(isOpen.with(kind, !isOpen[kind])) - score;
  // Of too many values, the commonest and the rarest are tried. The rest are shapes of wall.
  const half = MAX_TRIAL_CELLS / grid.kinds.length / 2;
  const tried = free.filter((_, rank) => rank < half || rank >= free.length - half);
  // Best gain per cell first, so that a gap in a corridor is opened before the wall round it.
  const order = sortBy(tried, (kind) => -gain(kind) / grid.cellsOf[kind].length);
  for (let round = 0, hasChanged = true; hasChanged && round < MAX_ROUNDS; round++) {
    hasChanged = false;
    for (const kind of order) {
      isOpen[kind] = !isOpen[kind];
      const next = scoreOf(isOpen);
      if (next + (isOpen[kind] ? worth(kind) : -worth(kind)) > score) {
        score = next;
        hasChanged = true;
      } else isOpen[kind] = !isOpen[kind];
    }
  }
  return isOpen;
}

/** Whether one value makes up nearly all the wall beside the floor. */
function hasPlainWalls(
  grid: ValueGrid,
  known: Legend,
  isOpen: readonly boolean[],
  main: number,
): boolean {
  const touches = grid.values.map(() => 0);
  for (const cell of scoreFloor(grid, isOpen, main).floor) {
    for (const next of grid.around(cell)) {
      if (!isOpen[grid.kinds[next]]) touches[grid.kinds[next]]++;
    }
  }
  const most = Math.max(...touches);
  const isStated = known.get(grid.values[touches.indexOf(most)]) === 'wall';
  return most >= (isStated ? PLAIN_SHARE.stated : PLAIN_SHARE.guessed) * sum(touches);
}
