import { range, sortBy, sum, sumBy } from 'lodash-es';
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
/** The most cells that starts, doors or energizers usually take. */
export const FEW = 8;
/** Added for each cell of a floor whose character usually means a dot, and taken off for a wall. */
const HINT_WEIGHT = 0.3;
/** Added for each cell of corridor, so that one neat loop doesn't beat a whole untidy maze. */
const COVERAGE = 0.5;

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
        (rank < 2 && values.length <= FEW) || cellsOf[kind].length * 20 >= cellsOf[0].length,
    );
  const readings = (statedDots.length > 0 ? statedDots : mayBeMain)
    .slice(0, MAINS_TRIED)
    .map((main) => {
      const start = values.map(
        (value, kind) => kind === main || isPassable(known.get(value) ?? 'wall'),
      );
      const isOpen = improved(grid, known, main, start, (kind) => bonuses[kind]);
      const { score, floor, isRoomy } = scoreFloor(grid, isOpen, main);
      const corridors = sumBy(floor, (cell) => (isRoomy[cell] ? 0 : grid.isOnEdge(cell) ? 0.5 : 1));
      const hint = { wall: -HINT_WEIGHT, dot: HINT_WEIGHT }[usualRole(values[main]) as string] ?? 0;
      return {
        main,
        isOpen,
        score: score + COVERAGE * corridors + hint * cellsOf[main].length,
      };
    })
    .sort((a, b) => b.score - a.score);
  if (readings.length === 0) return undefined;

  const [{ main, score, isOpen: first }] = readings;
  // Where nearly all the wall is one value, another value is more likely to be something else.
  const isOpen = hasPlainWalls(grid, known, first, main)
    ? improved(grid, known, main, first, (kind) =>
        usualRole(values[kind]) === 'wall' || kind === first.indexOf(false)
          ? -2
          : 4 + (cellsOf[kind].length <= FEW ? 5 : -OTHER_ROOM) * cellsOf[kind].length,
      )
    : first;
  const rival = readings.find((reading) => !reading.isOpen[main])?.score ?? -Infinity;
  return { ...scoreFloor(grid, isOpen, main), score, isOpen, main, rival };
}

/** What opening a value is worth, apart from the score that it adds. */
function openingBonus(grid: ValueGrid, kind: number): number {
  const role = usualRole(grid.values[kind]);
  if (role !== undefined && role !== 'door') return role === 'wall' ? -3 : 2;
  // Each lone cell costs a point, so that the corners of hollow walls stay closed.
  return -1 - grid.cellsOf[kind].filter((cell) => grid.isLone(cell)).length;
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
  let { score } = scoreFloor(grid, isOpen, main);
  const gain = (kind: number): number =>
    scoreFloor(grid, isOpen.with(kind, !isOpen[kind]), main).score - score;
  // Best gain per cell first, so that a gap in a corridor is opened before the wall round it.
  const order = sortBy(free, (kind) => -gain(kind) / grid.cellsOf[kind].length);
  for (let round = 0, hasChanged = true; hasChanged && round < MAX_ROUNDS; round++) {
    hasChanged = false;
    for (const kind of order) {
      isOpen[kind] = !isOpen[kind];
      const next = scoreFloor(grid, isOpen, main).score;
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
  return most >= (isStated ? 0.6 : 0.85) * sum(touches);
}
