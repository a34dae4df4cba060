// Tells dots, energizers, doors and the house by where their cells lie.
import { BLANK, FEW } from '../raw-map';
import type { Floor } from './floor';
import { type FloorScore, scoreFloor } from './floor-score';
import { usualRole } from './role-hints';
import { shareOf, type ValueGrid } from './value-grid';

const MAX_DOOR_CELLS = 4;
const MIN_HOUSE_CELLS = 3;
/** Closing a door leaves at least this share of the floor. */
const FLOOR_OUTSIDE_HOUSE = 0.75;

/**
 * The weights of the evidence that a value is the dots. They are added to the log of its count, so
 * 0.7 is worth as much as having twice as many cells.
 */
const DOT_EVIDENCE = {
  /** The value is `.` or the like. For a space, this weight is subtracted. */
  usualCharacter: 2.5,

  /** Its cells can't be reached, as with the blank space inside hollow walls. */
  allCutOff: -3,
  /** Tunnels, rooms and the ring round the house are usually bare. */
  inTunnel: -0.8,
  allRoomy: -1.5,
  allCentral: -1,
};

/**
 * Scores how likely a kind is to be the dots. Dots are common and keep to the corridors, whereas
 * empty floor is everywhere.
 */
export function dotScore(grid: ValueGrid, floor: Floor, kind: number): number {
  const cells = grid.cellsOf[kind];
  const reached = cells.filter((cell) => floor.isFloor[cell]);
  const cutOff = 1 - reached.length / cells.length;
  const onEdge = floor.floor.filter((cell) => grid.isOnEdge(cell));
  const tunnels = onEdge.length < (grid.width + grid.height) / 2 ? onEdge : [];
  const role = usualRole(grid.values[kind]);
  const weight = DOT_EVIDENCE;
  return (
    Math.log(reached.length) +
    weight.usualCharacter * (Number(role === 'dot') - Number(role === 'empty')) +
    weight.allCutOff * cutOff +
    weight.inTunnel * Number(tunnels.some((cell) => grid.kinds[cell] === kind)) +
    weight.allRoomy * shareOf(reached, (cell) => floor.isRoomy[cell]) +
    weight.allCentral * shareOf(reached, (cell) => grid.isCentral(cell))
  );
}

/** Whether these are a few lone cells on the floor, mostly toward the sides. */
export function liesAsEnergizers(
  grid: ValueGrid,
  { isFloor, floor }: Floor,
  cells: readonly number[],
): boolean {
  if (cells.length < 2 || cells.length > Math.max(FEW, floor.length / 12)) return false;
  const isAlone = (cell: number): boolean =>
    !cells.includes(cell + 1) && !cells.includes(cell + grid.width);
  const isAside = (cell: number): boolean =>
    !grid.isCentral(cell) && Math.abs(grid.placeOf(cell)[0] - 0.5) > 0.1;
  return cells.every((cell) => isFloor[cell] && isAlone(cell)) && shareOf(cells, isAside) >= 0.5;
}

/** The floor as it would be if these kinds were wall. */
function floorWithout(grid: ValueGrid, floor: Floor, kinds: readonly number[]): FloorScore {
  const isOpen = floor.isOpen.map((open, kind) => open && !kinds.includes(kind));
  return scoreFloor(grid, isOpen, floor.main);
}

/**
 * Finds the kinds that lie between the corridors and the house: its door, and any walls that have
 * values of their own. If a usual door doesn't shut the house by itself, they are all closed
 * together.
 */
export function findHouseEdge(grid: ValueGrid, floor: Floor, free: readonly number[]): number[] {
  const { values, cellsOf, kinds } = grid;
  const isUsualDoor = (kind: number): boolean => usualRole(values[kind]) === 'door';
  const isCentral = (kind: number): boolean =>
    !usualRole(values[kind]) && cellsOf[kind].every((cell) => grid.isCentral(cell));
  const tried = free.filter(
    (kind) => cellsOf[kind].length <= 2 * FEW && (isUsualDoor(kind) || isCentral(kind)),
  );
  /** Whether each cell has the floor on one side and, on the other, open cells that are now cut off. */
  const shuts = (kind: number, closed: readonly number[]): boolean => {
    const { isFloor, floor: left } = floorWithout(grid, floor, closed);
    // Dots behind it are more likely a dead end than a house, unless they fill a room.
    const isBehind = (cell: number): boolean =>
      !isFloor[cell] &&
      floor.isOpen[kinds[cell]] &&
      kinds[cell] !== kind &&
      (isUsualDoor(kind) || kinds[cell] !== floor.main || floor.isRoomy[cell] === 1);
    const isBetween = (cell: number): boolean =>
      grid.around(cell).some((side, way, sides) => isFloor[side] && isBehind(sides[way ^ 2]));
    return (
      left.length >= floor.floor.length * FLOOR_OUTSIDE_HOUSE && cellsOf[kind].every(isBetween)
    );
  };
  const alone = tried.filter(
    (kind) => cellsOf[kind].length <= MAX_DOOR_CELLS && shuts(kind, [kind]),
  );
  const isLeaky = tried.some(
    (kind) => isUsualDoor(kind) && !alone.includes(kind) && shuts(kind, tried),
  );
  // A kind that shuts off only a corner of the house lies inside the house, so it is dropped here.
  const closed = isLeaky ? tried : alone;
  return closed.filter((kind) => shuts(kind, closed));
}

/** A house is a block near the middle that the corridors can do without. */
export function isHouse(grid: ValueGrid, floor: Floor, kind: number): boolean {
  const cells = grid.cellsOf[kind];
  if (cells.length < MIN_HOUSE_CELLS || grid.values[kind] === BLANK) return false;
  if (!cells.every((cell) => grid.isCentral(cell) && !grid.isLone(cell))) return false;
  const without = floorWithout(grid, floor, [kind]);
  const isCutOff = (cell: number): boolean => floor.isFloor[cell] > without.isFloor[cell];
  return without.deadEnds <= floor.deadEnds && !grid.cellsOf[floor.main].some(isCutOff);
}
