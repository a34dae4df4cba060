import { meanBy } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { BLANK } from '../raw-map';
import { FEW, type Floor } from './floor';
import { usualRole } from './role-hints';
import { type FloorScore, scoreFloor } from './floor-score';
import type { ValueGrid } from './value-grid';

const MAX_DOOR_CELLS = 4;
const MIN_HOUSE_CELLS = 3;
/** Closing a door leaves at least this share of the floor. */
const FLOOR_OUTSIDE_HOUSE = 0.75;

/** Evidence that a value is the dots. It is added to the log of its count, so 0.7 is twice as many. */
const DOT_EVIDENCE = {
  /** It is `.` or the like, or the opposite for a space. This outweighs twelve times as many cells. */
  usualCharacter: 2.5,
  /** Energizers lie among the dots. */
  besideEnergizers: 0.8,
  /** So few cells are starts or energizers. */
  rare: -5,
  /** Some of it can't be reached, as with the blank space in hollow walls; and all of it. */
  anyCutOff: -0.6,
  allCutOff: -3,
  /** Tunnels, rooms and the ring round the house are usually bare. */
  inTunnel: -0.8,
  allRoomy: -1.5,
  allCentral: -1,
  /** `0` and `_` more often mean nothing. */
  zero: -0.3,
};

/** Evidence that a value is the energizers. Each `all` is scaled by the share of cells that it fits. */
const ENERGIZER_EVIDENCE = {
  /** A rare value is something else until it is shown to lie as energizers do. */
  start: -1.3,
  /** It is `o`, `*` or the like, which is enough alone. */
  usualCharacter: 1.5,
  /** Toward the corners, which is enough alone too. */
  allOuter: 2,
  allBesideDots: 0.5,
  exactlyFour: 0.4,
  /** Cells side by side are a door or a tunnel, and those round a start are the house. */
  allInPairs: -3,
  allBesideStarts: -3,
};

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
  const role = usualRole(value);
  const weight = DOT_EVIDENCE;
  const isRare = role !== 'dot' && reached.length <= Math.min(FEW, floor.length / 8);
  return (
    Math.log(reached.length) +
    weight.usualCharacter * (Number(role === 'dot') - Number(role === 'empty')) +
    weight.besideEnergizers * Number(holdsEnergizers(grid, isFloor, kind)) +
    weight.rare * Number(isRare) +
    weight.anyCutOff * Number(cutOff > 0) +
    weight.allCutOff * cutOff +
    weight.inTunnel * Number(isInTunnel) +
    weight.allRoomy * meanBy(reached, (cell) => isRoomy[cell]) +
    weight.allCentral * meanBy(reached, (cell) => Number(grid.isCentral(cell))) +
    weight.zero * Number(value === '0' || value === '_')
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
  const isStart = (cell: number): boolean =>
    grid.cellsOf[grid.kinds[cell]].length === 1 && grid.isCentral(cell);
  const weight = ENERGIZER_EVIDENCE;
  return (
    weight.start +
    weight.usualCharacter * Number(isHinted) +
    weight.allOuter * outer +
    weight.allBesideDots * share((cell) => grid.around(cell).some(isDot)) +
    weight.exactlyFour * Number(cells.length === 4) +
    weight.allInPairs * share((cell) => grid.around(cell).some((next) => isTwin(cell, next))) +
    weight.allBesideStarts * share((cell) => grid.around(cell).some(isStart))
  );
}

/** The floor as it would be if these kinds were wall. */
function floorWithout(
  grid: ValueGrid,
  { isOpen, main }: Floor,
  kinds: readonly number[],
): FloorScore {
  return scoreFloor(
    grid,
    isOpen.map((open, kind) => open && !kinds.includes(kind)),
    main,
  );
}

/**
 * The kinds that lie between the corridors and the house: its door, and any walls that have values
 * of their own. Beside a usual door they are closed together, since none shuts the house alone.
 */
export function findHouseEdge(
  grid: ValueGrid,
  floor: Floor,
  free: readonly number[],
  legend: Legend,
): number[] {
  const hint = (kind: number): CellRole | undefined =>
    legend.get(grid.values[kind]) ?? usualRole(grid.values[kind]);
  const central = grid.cellsOf.flatMap((cells, kind) =>
    cells.length <= 2 * FEW &&
    cells.every((cell) => grid.isCentral(cell)) &&
    (hint(kind) ?? 'door') === 'door'
      ? [kind]
      : [],
  );
  const shutIn = (kind: number, closed: readonly number[]): boolean =>
    (hint(kind) ?? 'door') === 'door' &&
    kind !== floor.main &&
    shutsHouse(grid, floor, kind, closed, legend);
  const alone = (kind: number): boolean =>
    grid.cellsOf[kind].length <= MAX_DOOR_CELLS && shutIn(kind, [kind]);
  const isLeaky = central.some(
    (kind) => hint(kind) === 'door' && !alone(kind) && shutIn(kind, central),
  );
  return free.filter(
    (kind) => alone(kind) || (isLeaky && central.includes(kind) && shutIn(kind, central)),
  );
}

/** Whether each cell has the floor on one side and, on the other, open cells that are now cut off. */
function shutsHouse(
  grid: ValueGrid,
  floor: Floor,
  kind: number,
  closed: readonly number[],
  legend: Legend,
): boolean {
  const cells = grid.cellsOf[kind];
  const hint = usualRole(grid.values[kind]);
  const { isFloor, floor: left } = floorWithout(grid, floor, closed);
  if (left.length < floor.floor.length * FLOOR_OUTSIDE_HOUSE) return false;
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
  const without = floorWithout(grid, floor, [kind]);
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
