import { meanBy } from 'lodash-es';
import type { Legend } from '../roles';
import { BLANK } from '../raw-map';
import { FEW, type Floor } from './floor';
import { usualRole } from './role-hints';
import { type FloorScore, scoreFloor } from './floor-score';
import type { ValueGrid } from './value-grid';

const MAX_DOOR_CELLS = 4;
const MIN_HOUSE_CELLS = 3;

function hasOuterWall(grid: ValueGrid, floor: readonly number[]): boolean {
  return floor.filter((cell) => grid.isOnEdge(cell)).length < (grid.width + grid.height) / 2;
}

/** Whether a few cells of some other kind each lie beside this one, away from the middle. */
function holdsEnergizers(grid: ValueGrid, isFloor: Uint8Array, kind: number): boolean {
  const isBeside = (cell: number): boolean =>
    isFloor[cell] === 1 &&
    !grid.isCentral(cell) &&
    grid.around(cell).some((next) => grid.kinds[next] === kind);
  return grid.cellsOf.some(
    (cells, other) =>
      other !== kind && cells.length >= 2 && cells.length <= FEW && cells.every(isBeside),
  );
}

/** How likely a kind is the dots: common, and only in corridors, where empty floor is everywhere. */
export function dotScore(
  grid: ValueGrid,
  { isFloor, isRoomy, floor }: Floor,
  kind: number,
): number {
  const cells = grid.cellsOf[kind];
  const reached = cells.filter((cell) => isFloor[cell]);
  const cutOff = 1 - reached.length / cells.length;

  const isInTunnel = hasOuterWall(grid, floor) && reached.some((cell) => grid.isOnEdge(cell));
  const value = grid.values[kind];
  const hint = { dot: 2.5, empty: -2.5 }[usualRole(value) as string] ?? 0;
  return (
    Math.log(reached.length) +
    (holdsEnergizers(grid, isFloor, kind) ? 0.8 : 0) +
    hint -
    (hint <= 0 && reached.length <= Math.min(FEW, floor.length / 8) ? 5 : 0) -
    (cutOff > 0 ? 0.6 + 3 * cutOff : 0) -
    (isInTunnel ? 0.8 : 0) -
    1.5 * meanBy(reached, (cell) => isRoomy[cell]) -
    meanBy(reached, (cell) => Number(grid.isCentral(cell))) -
    (value === '0' || value === '_' ? 0.3 : 0)
  );
}

/** How likely a kind is the energizers: a few lone cells among the dots. Above 0 is enough. */
export function energizerScore(
  grid: ValueGrid,
  { isFloor, isRoomy, floor }: Floor,
  kind: number,
  legend: Legend,
): number {
  const cells = grid.cellsOf[kind];
  if (grid.values[kind] === BLANK || cells.length > Math.max(FEW, floor.length / 12)) return 0;
  const isHinted = usualRole(grid.values[kind]) === 'energizer';
  if (cells.length < (isHinted ? 1 : 2) || cells.some((cell) => !isFloor[cell])) return 0;
  const share = (test: (cell: number) => boolean): number =>
    meanBy(cells, (cell) => Number(test(cell)));
  const isDot = (cell: number): boolean => legend.get(grid.values[grid.kinds[cell]]) === 'dot';
  const isWalledIn = hasOuterWall(grid, floor);
  // Where every corridor is wide, an energizer may be a block of cells.
  const isScaledUp = floor.every((cell) => isRoomy[cell]);
  const isTwin = (cell: number, next: number): boolean =>
    !isScaledUp &&
    grid.kinds[next] === kind &&
    (isWalledIn || [1, grid.width].includes(Math.abs(next - cell)));
  const outer = share(
    (cell) => !grid.isCentral(cell) && Math.abs(grid.placeOf(cell)[0] - 0.5) > 0.1,
  );
  return (
    (isHinted ? 1.5 : 0) +
    2 * outer +
    0.5 * share((cell) => grid.around(cell).some(isDot)) +
    (cells.length === 4 ? 0.4 : 0) -
    3 * share((cell) => grid.around(cell).some((next) => isTwin(cell, next))) -
    3 *
      share((cell) =>
        grid
          .around(cell)
          .some((next) => grid.cellsOf[grid.kinds[next]].length === 1 && grid.isCentral(next)),
      ) -
    1.3
  );
}

/** The floor as it would be if this kind were wall. */
function floorWithout(grid: ValueGrid, { isOpen, main }: Floor, kind: number): FloorScore {
  return scoreFloor(
    grid,
    isOpen.map((open, other) => open && other !== kind),
    main,
  );
}

/** A door has the floor on one side and, on the other, open cells that are cut off without it. */
export function isDoor(grid: ValueGrid, floor: Floor, kind: number, legend: Legend): boolean {
  const cells = grid.cellsOf[kind];
  const hint = usualRole(grid.values[kind]);
  if (cells.length > MAX_DOOR_CELLS || kind === floor.main || (hint && hint !== 'door')) {
    return false;
  }
  const { isFloor, floor: left } = floorWithout(grid, floor, kind);
  if (left.length < floor.floor.length * 0.75) return false;
  const isBehind = (cell: number): boolean => {
    if (isFloor[cell] || !floor.isOpen[grid.kinds[cell]] || grid.kinds[cell] === kind) {
      return false;
    }
    // Dots behind it are more likely a dead end than a house, unless they fill a room.
    const isDot = legend.get(grid.values[grid.kinds[cell]]) === 'dot';
    return hint === 'door' || !isDot || floor.isRoomy[cell] === 1;
  };
  return cells.every((cell) => {
    const sides = grid.around(cell);
    const isBetween = sides.some((side, way) => isFloor[side] && isBehind(sides[way ^ 2]));
    return isBetween && (hint === 'door' || grid.isCentral(cell));
  });
}

/** A house is a block near the middle that the corridors can do without. */
export function isHouse(grid: ValueGrid, floor: Floor, kind: number): boolean {
  const cells = grid.cellsOf[kind];
  if (cells.length < MIN_HOUSE_CELLS || kind === floor.main) return false;
  const isInBlock = (cell: number): boolean =>
    grid.isCentral(cell) && grid.around(cell).some((next) => grid.kinds[next] === kind);
  if (!cells.every(isInBlock)) return false;
  const without = floorWithout(grid, floor, kind);
  const isCutOff = (cell: number): boolean => floor.isFloor[cell] > without.isFloor[cell];
  return without.deadEnds <= floor.deadEnds && !grid.cellsOf[floor.main].some(isCutOff);
}

/** Finds dots spaced out along wide corridors, which would pass for walls between narrow ones. */
export function findSpacedDots(grid: ValueGrid, { isOpen }: Floor): number | undefined {
  const [wall, spaced, ...others] = grid.cellsOf.flatMap((cells, kind) =>
    !isOpen[kind] && cells.length > FEW ? [kind] : [],
  );
  if (spaced === undefined || others.length > 0) return undefined;
  const cells = grid.cellsOf[spaced];
  const isInside = (cell: number): boolean => grid.isLone(cell) && !grid.isOnEdge(cell);
  // Some must touch a wall, which tells them from pillars.
  const isByWall = (cell: number): boolean =>
    grid.around(cell).some((next) => grid.kinds[next] === wall);
  return cells.length > 3 * FEW && cells.every(isInside) && cells.some(isByWall)
    ? spaced
    : undefined;
}
