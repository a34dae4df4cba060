// Tells a maze from a table, a picture or a paragraph. It is quick, and needs no legend.
import { meanBy, range, sumBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { DOT, WALL } from '../maze/tiles';
import { holdsEdgeMasks } from './legend/edge-masks';
import { ValueGrid } from './legend/value-grid';
import {
  BLANK,
  type Cells,
  charactersOf,
  evenShare,
  hasWord,
  isNearlyOurs,
  isRepetitive,
  usualWidth,
} from './raw-map';

/** Corridors are sure to be a maze. A room may be one, or a picture with a frame. */
export type Shape = 'corridors' | 'room';

/** The least share of the rows that have the usual length. Trimmed spaces shorten the others. */
const EVEN_SHARE = { corridors: 0.4, room: 0.6 };
/** A grid of more values than this is a few lines of text, unless it is tall and even. */
const VARIED = { values: 20, leastRows: 9, evenShare: 0.75 };
/** The floor is one of this many commonest values, or two of them together. */
const FLOOR_VALUES = 5;
const USUAL_FLOOR = new Set('.oO*@ PGF=');
/** The least and the most of the grid that a maze's corridors cover. */
const FLOOR_SHARE = { least: 0.15, most: 0.8 };
/** Of a floor's outline, the least that runs straight, and the least that runs each way. */
const STRAIGHT_SHARE = 0.4;
const EACH_WAY_SHARE = 0.1;
/** Walls that meet only at a corner are common in noise, and rare in a maze. An energizer makes a few. */
const DIAGONAL_SHARE = 0.05;
/** The least outline for each cell of floor. A corridor has 2, and one that is four wide 0.5. */
const OUTLINE_PER_CELL = 0.5;
const MIN_OUTLINE = 40;
const MIN_ISLANDS = 2;
/** Of a room's border, the least that is one value. */
const BORDER_SHARE = 0.75;
/** A room has few values, and its main ones fill nearly all of it. */
const ROOM_VALUES = { most: 16, main: 4, mainShare: 0.9 };
/** The least that a room's floor is of all that isn't wall, and of all that is inside the border. */
const ROOM_FLOOR = { ofOpen: 0.5, ofInside: 0.3 };

export function mazeShape(cells: Cells): Shape | undefined {
  const sides = [cells.length, usualWidth(cells)];
  if (Math.min(...sides) < MIN_SIDE || Math.max(...sides) > MAX_SIDE) return undefined;
  const grid = new ValueGrid(cells);
  const isOurs = grid.values.includes(WALL) && grid.values.includes(DOT) && isNearlyOurs(cells);
  if (!isOurs && (evenShare(cells) < EVEN_SHARE.corridors || !isRepetitive(cells))) {
    return undefined;
  }
  const isLikeText = cells.length < VARIED.leastRows || evenShare(cells) < VARIED.evenShare;
  if (!isOurs && grid.values.length > VARIED.values && isLikeText) return undefined;
  const isCharacters = grid.values.every((value) => charactersOf(value).length === 1);
  const wordy = isCharacters ? cells.filter((row) => hasWord(row.join(''))).length : 0;
  // Walls drawn in letters spell words by chance, but no prose has corridors of dots.
  const tried = [...(wordy <= cells.length / 4 ? floors(grid) : []), ...dottedFloor(grid)];
  if (tried.some((kinds) => hasCorridors(grid, kinds))) return 'corridors';
  // Edge masks are offered, so that the error can say what to do with them.
  return isOurs ||
    (wordy === 0 && evenShare(cells) >= EVEN_SHARE.room && isRoom(grid)) ||
    holdsEdgeMasks(cells)
    ? 'room'
    : undefined;
}

/** Each set of kinds that may be the floor. */
function floors({ values, cellsOf, kinds }: ValueGrid): number[][] {
  const common = range(Math.min(FLOOR_VALUES, values.length));
  return common
    .flatMap((second) => range(second + 1).map((first) => [...new Set([first, second])]))
    .filter(
      (set) => sumBy(set, (kind) => cellsOf[kind].length) >= kinds.length * FLOOR_SHARE.least,
    );
}

/** In a drawing with dots, the floor as most games draw it. A small maze's is in many values. */
function dottedFloor({ values, cellsOf, kinds }: ValueGrid): number[][] {
  const dots = cellsOf[values.indexOf(DOT)] ?? [];
  if (dots.length < kinds.length * FLOOR_SHARE.least) return [];
  return [range(values.length).filter((kind) => USUAL_FLOOR.has(values[kind]))];
}

/** Whether these kinds make thin, straight passages that go round islands of wall. */
function hasCorridors(grid: ValueGrid, kinds: readonly number[]): boolean {
  const { width, height } = grid;
  const floor = largestRegion(grid, (kind) => kinds.includes(kind));
  const share = floor.length / (width * height);
  if (share < FLOOR_SHARE.least || share > FLOOR_SHARE.most) return false;

  // Counts each pattern of floor in a window of 2 × 2 cells, on a grid with a margin all round.
  const stride = width + 2;
  const isFloor = new Uint8Array(stride * (height + 3));
  for (const cell of floor) isFloor[cell + stride + 1 + 2 * Math.floor(cell / width)] = 1;
  const windows = new Uint32Array(16);
  for (let at = 0; at < stride * (height + 1); at++) {
    const top = 8 * isFloor[at] + 4 * isFloor[at + 1];
    windows[top + 2 * isFloor[at + stride] + isFloor[at + stride + 1]]++;
  }
  const count = (...patterns: number[]): number => sumBy(patterns, (pattern) => windows[pattern]);
  const [across, down] = [count(0b1100, 0b0011), count(0b1010, 0b0101)];
  const floorCorners = count(0b1000, 0b0100, 0b0010, 0b0001);
  const wallCorners = count(0b0111, 0b1011, 0b1101, 0b1110);
  const diagonals = count(0b1001, 0b0110);
  const outline = across + down + floorCorners + wallCorners + diagonals;
  // Euler's formula: each island has four more corners of wall than of floor.
  const islands = 1 + (wallCorners - floorCorners - 2 * diagonals) / 4;
  return (
    islands >= MIN_ISLANDS &&
    outline >= Math.max(MIN_OUTLINE, floor.length * OUTLINE_PER_CELL) &&
    across + down >= outline * STRAIGHT_SHARE &&
    Math.min(across, down) >= outline * EACH_WAY_SHARE &&
    diagonals <= outline * DIAGONAL_SHARE
  );
}

/** Whether one value runs round the border, and just inside it a floor that is mostly in one piece. */
function isRoom(grid: ValueGrid): boolean {
  const { kinds, cellsOf, width, height } = grid;
  if (cellsOf.length > ROOM_VALUES.most) return false;
  const border = 2 * (width + height - 2);
  const wall = cellsOf.findIndex(
    (cells) => cells.filter((cell) => grid.isOnEdge(cell)).length >= border * BORDER_SHARE,
  );
  if (wall < 0 || grid.values[wall] === BLANK) return false;
  const wallShare = (cells: number[]): number =>
    meanBy(cells, (cell) => Number(kinds[cell] === wall));
  if (sidesOf(grid, 0).some((side) => wallShare(side) <= 0.5)) return false;
  if (wallShare(sidesOf(grid, 1).flat()) > 0.5) return false;
  const floor = largestRegion(grid, (kind) => kind !== wall);
  const open = kinds.length - cellsOf[wall].length;
  const inside = kinds.length - border;
  const isPlain =
    sumBy(cellsOf.slice(0, ROOM_VALUES.main), 'length') >= kinds.length * ROOM_VALUES.mainShare;
  return (
    isPlain &&
    floor.length >= Math.max(MIN_SIDE, open * ROOM_FLOOR.ofOpen, inside * ROOM_FLOOR.ofInside)
  );
}

/** The cells of each side of the rectangle that is this far in from the edge. */
function sidesOf({ width, height }: ValueGrid, inset: number): number[][] {
  const [xs, ys] = [range(inset, width - inset), range(inset, height - inset)];
  return [
    ...[inset, height - 1 - inset].map((y) => xs.map((x) => y * width + x)),
    ...[inset, width - 1 - inset].map((x) => ys.map((y) => y * width + x)),
  ];
}

function largestRegion(grid: ValueGrid, isOpen: (kind: number) => boolean): number[] {
  const { kinds, width } = grid;
  const open = grid.values.map((_, kind) => Number(isOpen(kind)));
  const unseen = kinds.map((kind) => open[kind]);
  let [largest, region]: number[][] = [[], []];
  const visit = (cell: number): void => {
    if (!unseen[cell]) return;
    unseen[cell] = 0;
    region.push(cell);
  };
  for (let first = 0; first < kinds.length; first++) {
    if (!unseen[first]) continue;
    region = [];
    visit(first);
    for (const cell of region) {
      if (cell >= width) visit(cell - width);
      if (cell + width < kinds.length) visit(cell + width);
      if (cell % width > 0) visit(cell - 1);
      if ((cell + 1) % width > 0) visit(cell + 1);
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}
