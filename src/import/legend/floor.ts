import { range, sortBy, sum, sumBy } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { usualRole } from './looks';
import { OTHER_ROOM, type Survey, survey } from './survey';
import type { Tiles } from './tiles';

export interface Floor extends Survey {
  readonly isOpen: readonly boolean[];
  /** The kind that the floor was grown from. */
  readonly main: number;
  /** The likeness of the best reading in which that kind is a wall. */
  readonly rival: number;
}

/** Past this many, the values are measurements of something, and not kinds of cell. */
export const MAX_KINDS = 256;
const MAINS_TRIED = 4;
const MAX_ROUNDS = 4;
/** As many cells as starts, doors or energizers take. */
export const FEW = 8;
/** A value's looks may tip the balance between readings, by this much for each cell. */
const LOOKS = 0.3;
/** So does explaining more of the map, or one neat loop would beat a whole untidy maze. */
const COVERAGE = 0.5;

function isPassable(role: CellRole): boolean {
  return role !== 'wall' && role !== 'door';
}

/**
 * Tells walls from floor. Each of the commonest values is tried as the floor, the others are opened
 * or closed while that makes the map more like a maze, and the best result wins.
 */
export function findFloor(tiles: Tiles, known: Legend): Floor | undefined {
  const { values, cellsOf } = tiles;
  if (values.length > MAX_KINDS) return undefined;
  const kinds = range(values.length);
  const leanings = kinds.map((kind) => leaning(tiles, kind));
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
      const isOpen = improved(tiles, known, main, start, (kind) => leanings[kind]);
      const { likeness, floor, isRoomy } = survey(tiles, isOpen, main);
      const corridors = sumBy(floor, (cell) =>
        isRoomy[cell] ? 0 : tiles.isOnEdge(cell) ? 0.5 : 1,
      );
      const looks = { wall: -LOOKS, dot: LOOKS }[usualRole(values[main]) as string] ?? 0;
      return {
        main,
        isOpen,
        likeness: likeness + COVERAGE * corridors + looks * cellsOf[main].length,
      };
    })
    .sort((a, b) => b.likeness - a.likeness);
  if (readings.length === 0) return undefined;

  const [{ main, likeness, isOpen: first }] = readings;
  // Where nearly all the wall is one value, another value is more likely to be something else.
  const isOpen = hasPlainWalls(tiles, known, first, main)
    ? improved(tiles, known, main, first, (kind) =>
        usualRole(values[kind]) === 'wall' || kind === first.indexOf(false)
          ? -2
          : 4 + (cellsOf[kind].length <= FEW ? 5 : -OTHER_ROOM) * cellsOf[kind].length,
      )
    : first;
  const rival = readings.find((reading) => !reading.isOpen[main])?.likeness ?? -Infinity;
  return { ...survey(tiles, isOpen, main), likeness, isOpen, main, rival };
}

/** What opening a value is worth, apart from the likeness that it adds. */
function leaning(tiles: Tiles, kind: number): number {
  const role = usualRole(tiles.values[kind]);
  if (role !== undefined && role !== 'door') return role === 'wall' ? -3 : 2;
  // Each lone cell has to mend something, or the corners of hollow walls would be opened.

  return -1 - tiles.cellsOf[kind].filter((cell) => tiles.isLone(cell)).length;
}

function improved(
  tiles: Tiles,
  known: Legend,
  main: number,
  start: readonly boolean[],
  worth: (kind: number) => number,
): boolean[] {
  const isOpen = [...start];
  const free = range(isOpen.length).filter(
    (kind) => kind !== main && !known.has(tiles.values[kind]),
  );
  let { likeness } = survey(tiles, isOpen, main);
  const gain = (kind: number): number =>
    survey(tiles, isOpen.with(kind, !isOpen[kind]), main).likeness - likeness;
  // A few cells that mend a corridor go before a whole wall that would lead round the gap.
  const order = sortBy(free, (kind) => -gain(kind) / tiles.cellsOf[kind].length);
  for (let round = 0, hasChanged = true; hasChanged && round < MAX_ROUNDS; round++) {
    hasChanged = false;
    for (const kind of order) {
      isOpen[kind] = !isOpen[kind];
      const next = survey(tiles, isOpen, main).likeness;
      if (next + (isOpen[kind] ? worth(kind) : -worth(kind)) > likeness) {
        likeness = next;
        hasChanged = true;
      } else isOpen[kind] = !isOpen[kind];
    }
  }
  return isOpen;
}

function hasPlainWalls(
  tiles: Tiles,
  known: Legend,
  isOpen: readonly boolean[],
  main: number,
): boolean {
  const touches = tiles.values.map(() => 0);
  for (const cell of survey(tiles, isOpen, main).floor) {
    for (const next of tiles.around(cell)) {
      if (!isOpen[tiles.kinds[next]]) touches[tiles.kinds[next]]++;
    }
  }
  const most = Math.max(...touches);
  const isStated = known.get(tiles.values[touches.indexOf(most)]) === 'wall';
  return most >= (isStated ? 0.6 : 0.85) * sum(touches);
}
