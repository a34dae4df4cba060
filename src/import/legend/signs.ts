import { meanBy } from 'lodash-es';
import type { Legend } from '../roles';
import { BLANK } from '../sheet';
import { FEW, type Floor } from './floor';
import { usualRole } from './looks';
import { type Survey, survey } from './survey';
import type { Tiles } from './tiles';

const MAX_DOOR_CELLS = 4;
const MIN_HOUSE_CELLS = 3;

function hasOuterWall(tiles: Tiles, floor: readonly number[]): boolean {
  return floor.filter((cell) => tiles.isOnEdge(cell)).length < (tiles.width + tiles.height) / 2;
}

/** Whether a few cells of some other kind each lie beside this one, away from the middle. */
function holdsEnergizers(tiles: Tiles, isFloor: Uint8Array, kind: number): boolean {
  const isBeside = (cell: number): boolean =>
    isFloor[cell] === 1 &&
    !tiles.isCentral(cell) &&
    tiles.around(cell).some((next) => tiles.kinds[next] === kind);
  return tiles.cellsOf.some(
    (cells, other) =>
      other !== kind && cells.length >= 2 && cells.length <= FEW && cells.every(isBeside),
  );
}

/** Dots are common, and keep to the corridors. Empty floor also fills the house, tunnels and pockets. */
export function dotLikeness(
  tiles: Tiles,
  { isFloor, isRoomy, floor }: Floor,
  kind: number,
): number {
  const cells = tiles.cellsOf[kind];
  const reached = cells.filter((cell) => isFloor[cell]);
  const cutOff = 1 - reached.length / cells.length;

  const isInTunnel = hasOuterWall(tiles, floor) && reached.some((cell) => tiles.isOnEdge(cell));
  const value = tiles.values[kind];
  const looks = { dot: 2.5, empty: -2.5 }[usualRole(value) as string] ?? 0;
  return (
    Math.log(reached.length) +
    (holdsEnergizers(tiles, isFloor, kind) ? 0.8 : 0) +
    looks -
    (looks <= 0 && reached.length <= Math.min(FEW, floor.length / 8) ? 5 : 0) -
    (cutOff > 0 ? 0.6 + 3 * cutOff : 0) -
    (isInTunnel ? 0.8 : 0) -
    1.5 * meanBy(reached, (cell) => isRoomy[cell]) -
    meanBy(reached, (cell) => Number(tiles.isCentral(cell))) -
    (value === '0' || value === '_' ? 0.3 : 0)
  );
}

/** Energizers are a few lone cells, spread among the dots. Above 0 is likely enough. */
export function energizerLikeness(
  tiles: Tiles,
  { isFloor, isRoomy, floor }: Floor,
  kind: number,
  legend: Legend,
): number {
  const cells = tiles.cellsOf[kind];
  if (tiles.values[kind] === BLANK || cells.length > Math.max(FEW, floor.length / 12)) return 0;
  const looksRight = usualRole(tiles.values[kind]) === 'energizer';
  if (cells.length < (looksRight ? 1 : 2) || cells.some((cell) => !isFloor[cell])) return 0;
  const share = (test: (cell: number) => boolean): number =>
    meanBy(cells, (cell) => Number(test(cell)));
  const isDot = (cell: number): boolean => legend.get(tiles.values[tiles.kinds[cell]]) === 'dot';
  const isWalledIn = hasOuterWall(tiles, floor);
  // Where every corridor is wide, an energizer may be a block of cells.
  const isScaledUp = floor.every((cell) => isRoomy[cell]);
  const isTwin = (cell: number, next: number): boolean =>
    !isScaledUp &&
    tiles.kinds[next] === kind &&
    (isWalledIn || [1, tiles.width].includes(Math.abs(next - cell)));
  const outer = share(
    (cell) => !tiles.isCentral(cell) && Math.abs(tiles.placeOf(cell)[0] - 0.5) > 0.1,
  );
  return (
    (looksRight ? 1.5 : 0) +
    2 * outer +
    0.5 * share((cell) => tiles.around(cell).some(isDot)) +
    (cells.length === 4 ? 0.4 : 0) -
    3 * share((cell) => tiles.around(cell).some((next) => isTwin(cell, next))) -
    3 *
      share((cell) =>
        tiles
          .around(cell)
          .some((next) => tiles.cellsOf[tiles.kinds[next]].length === 1 && tiles.isCentral(next)),
      ) -
    1.3
  );
}

function closed(tiles: Tiles, { isOpen, main }: Floor, kind: number): Survey {
  return survey(
    tiles,
    isOpen.map((open, other) => open && other !== kind),
    main,
  );
}

/** A door has the floor on one side and, on the other, open cells that are cut off without it. */
export function isDoor(tiles: Tiles, floor: Floor, kind: number, legend: Legend): boolean {
  const cells = tiles.cellsOf[kind];
  const looks = usualRole(tiles.values[kind]);
  if (cells.length > MAX_DOOR_CELLS || kind === floor.main || (looks && looks !== 'door')) {
    return false;
  }
  const { isFloor, floor: left } = closed(tiles, floor, kind);
  if (left.length < floor.floor.length * 0.75) return false;
  const isBehind = (cell: number): boolean => {
    if (isFloor[cell] || !floor.isOpen[tiles.kinds[cell]] || tiles.kinds[cell] === kind) {
      return false;
    }
    // Dots behind it are more likely a dead end than a house, unless they fill a room.
    const isDot = legend.get(tiles.values[tiles.kinds[cell]]) === 'dot';
    return looks === 'door' || !isDot || floor.isRoomy[cell] === 1;
  };
  return cells.every((cell) => {
    const sides = tiles.around(cell);
    const isBetween = sides.some((side, way) => isFloor[side] && isBehind(sides[way ^ 2]));
    return isBetween && (looks === 'door' || tiles.isCentral(cell));
  });
}

/** A house is a block near the middle that the corridors can do without. */
export function isHouse(tiles: Tiles, floor: Floor, kind: number): boolean {
  const cells = tiles.cellsOf[kind];
  if (cells.length < MIN_HOUSE_CELLS || kind === floor.main) return false;
  const isInBlock = (cell: number): boolean =>
    tiles.isCentral(cell) && tiles.around(cell).some((next) => tiles.kinds[next] === kind);
  if (!cells.every(isInBlock)) return false;
  const without = closed(tiles, floor, kind);
  const isCutOff = (cell: number): boolean => floor.isFloor[cell] > without.isFloor[cell];
  return without.deadEnds <= floor.deadEnds && !tiles.cellsOf[floor.main].some(isCutOff);
}

/** Dots spaced out along wide corridors, which would pass for walls between narrow ones. */
export function findSpacedDots(tiles: Tiles, { isOpen }: Floor): number | undefined {
  const [wall, spaced, ...others] = tiles.cellsOf.flatMap((cells, kind) =>
    !isOpen[kind] && cells.length > FEW ? [kind] : [],
  );
  if (spaced === undefined || others.length > 0) return undefined;
  const cells = tiles.cellsOf[spaced];
  const isInside = (cell: number): boolean => tiles.isLone(cell) && !tiles.isOnEdge(cell);
  // Pillars stand clear of the walls.
  const isByWall = (cell: number): boolean =>
    tiles.around(cell).some((next) => tiles.kinds[next] === wall);
  return cells.length > 3 * FEW && cells.every(isInside) && cells.some(isByWall)
    ? spaced
    : undefined;
}
