import { clamp, isEqual, range, sortBy, uniqWith } from 'lodash-es';
import { Grid } from '../../../maze/grid';
import type { OwnTiles } from '../../../maze/own-tiles';
import { type Point, squaredDistance } from '../../../maze/point';
import { DOT, EMPTY, FRUIT, GHOST, PACMAN, WALL } from '../../../maze/tiles';
import { findZones, FLOOR } from '../../../maze/zones';
import { reflected } from './arrows';
import { countOf, freeTeleporters, isTeleporter, renumbering } from './teleporters';

// What the editor's tools do to a map. Each takes rows and returns new ones. A `legend` is the
// level's, with all that it inherits.

export type Rows = readonly string[];

export interface Mirrors {
  readonly leftRight: boolean;
  readonly topBottom: boolean;
}

interface Cell extends Point {
  readonly symbol: string;
}

/** A map has one of each of these, so painting one moves it. */
const SINGLES = [PACMAN, FRUIT];

export function isStart(symbol: string, legend?: OwnTiles): boolean {
  return SINGLES.includes(symbol) || isGhost(symbol, legend);
}

/** Whether a ghost starts on a symbol: it is `G`, or a `ghost` row of the legend. */
export function isGhost(symbol: string, legend?: OwnTiles): boolean {
  return symbol === GHOST || legend?.[symbol]?.ghost !== undefined;
}

/** Replaces some symbols with others, wherever they are. */
export function repaint(rows: Rows, symbols: ReadonlyMap<string, string>): string[] {
  return redraw(rows, (symbol) => symbols.get(symbol) ?? symbol);
}

function redraw(rows: Rows, symbolAt: (symbol: string, x: number, y: number) => string): string[] {
  return rows.map((row, y) => Array.from(row, (symbol, x) => symbolAt(symbol, x, y)).join(''));
}

export function isOnMap(rows: Rows, { x, y }: Point): boolean {
  return rows[y]?.[x] !== undefined;
}

/** The map's cell that is nearest a point. */
export function heldToMap(rows: Rows, { x, y }: Point): Point {
  return { x: clamp(x, 0, rows[0].length - 1), y: clamp(y, 0, rows.length - 1) };
}

export function blankMap(width: number, height: number): string[] {
  const inside = WALL + EMPTY.repeat(width - 2) + WALL;
  return range(height).map((y) => (y === 0 || y === height - 1 ? WALL.repeat(width) : inside));
}

/** Whether a stroke of this brush places one cell, where it ends. */
export function isPlacedSingly(brush: string, legend?: OwnTiles): boolean {
  return SINGLES.includes(brush) || isTeleporter(brush, legend);
}

/** A mirrored stroke turns its arrows, adds no start, and paints round the starts that it meets. */
export function paint(
  rows: Rows,
  points: readonly Point[],
  brush: string,
  mirrors: Mirrors,
  legend?: OwnTiles,
): string[] {
  const last = points.at(-1);
  if (!last) return [...rows];
  if (SINGLES.includes(brush)) return stamp(rows, [brush], last, legend);
  if (isTeleporter(brush, legend)) {
    return placeTeleporter(rows, { ...last, symbol: brush }, mirrors, legend);
  }
  const cells = points.map(({ x, y }) => ({ x, y, symbol: brush }));
  const images = isStart(brush, legend)
    ? []
    : cells.flatMap((cell) => imagesOf(rows, cell, mirrors, legend));
  return withCells(rows, [...images, ...cells]);
}

function withCells(rows: Rows, cells: readonly Cell[]): string[] {
  const painted: string[][] = [];
  for (const { x, y, symbol } of cells) (painted[y] ??= [...rows[y]])[x] = symbol;
  return rows.map((row, y) => painted[y]?.join('') ?? row);
}

/** A cell's mirror images, the farthest first, without those that fall on a start. */
function imagesOf(rows: Rows, cell: Cell, mirrors: Mirrors, legend?: OwnTiles): Cell[] {
  const across = (one: Cell): Cell => ({
    ...one,
    x: rows[0].length - 1 - one.x,
    symbol: reflected(one.symbol, 'leftRight', legend),
  });
  const down = (one: Cell): Cell => ({
    ...one,
    y: rows.length - 1 - one.y,
    symbol: reflected(one.symbol, 'topBottom', legend),
  });
  return [
    ...(mirrors.leftRight && mirrors.topBottom ? [across(down(cell))] : []),
    ...(mirrors.leftRight ? [across(cell)] : []),
    ...(mirrors.topBottom ? [down(cell)] : []),
  ].filter(({ x, y }) => !isStart(rows[y][x], legend));
}

/**
 * A digit is never used three times: if its pair is whole, the nearer end moves. With a mirror on, a
 * new teleporter's twin is its mirror image. With both on, the other two images are a second pair.
 */
function placeTeleporter(rows: Rows, cell: Cell, mirrors: Mirrors, legend?: OwnTiles): string[] {
  const grid = new Grid(rows, legend);
  const ends = grid.cellsWith(cell.symbol).map((end) => grid.pointOf(end));
  if (ends.length > 0) {
    const [nearest] = sortBy(ends, (end) => squaredDistance(end, cell));
    return withCells(rows, ends.length > 1 ? [{ ...nearest, symbol: EMPTY }, cell] : [cell]);
  }
  const places = uniqWith([cell, ...imagesOf(rows, cell, mirrors, legend)], isEqual);
  const paired = withCells(rows, places.slice(0, 2));
  const [symbol] = freeTeleporters(paired, legend);
  if (places.length < 4 || !symbol) return paired;
  return withCells(
    paired,
    places.slice(2).map((place) => ({ ...place, symbol })),
  );
}

/**
 * Lays a piece over the map, with its top left cell at a point. What hangs over the edge is left out.
 * A copied pair of teleporters gets a digit of its own.
 */
export function stamp(rows: Rows, piece: Rows, at: Point, legend?: OwnTiles): string[] {
  const arriving = SINGLES.filter((single) => piece.some((row) => row.includes(single)));
  const lay = (laid: Rows): string[] =>
    rows.map((row, y) => {
      const cleared = arriving.reduce((text, single) => text.replaceAll(single, EMPTY), row);
      const part = laid[y - at.y] ?? '';
      return (cleared.slice(0, at.x) + part + cleared.slice(at.x + part.length)).slice(
        0,
        row.length,
      );
    });
  return lay(redraw(piece, renumbering(lay(redraw(piece, () => EMPTY)), piece, legend)));
}

/**
 * Copies the left or top half onto the other. Starts aren't doubled, and stay unless walled over.
 * Arrows turn. A lone teleporter gets its twin, and the copy of a pair gets a digit of its own.
 */
export function mirror(rows: Rows, axis: keyof Mirrors, legend?: OwnTiles): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const imageAt = (x: number, y: number): string =>
    axis === 'leftRight' ? rows[y][width - 1 - x] : rows[height - 1 - y][x];
  const isCopy = (x: number, y: number): boolean =>
    axis === 'leftRight' ? x >= width / 2 : y >= height / 2;
  const kept = redraw(rows, (symbol, x, y) => (isCopy(x, y) ? EMPTY : symbol));
  const copied = redraw(rows, (_, x, y) => (isCopy(x, y) ? imageAt(x, y) : EMPTY));
  const renumbered = renumbering(kept, copied, legend);
  // A pair with one end on the middle line would get a third end, so that is not copied.
  const halves = [...new Set(copied.join(''))].filter(
    (symbol) =>
      isTeleporter(symbol, legend) && countOf(copied, symbol) === 1 && countOf(kept, symbol) > 1,
  );
  return redraw(rows, (symbol, x, y) => {
    if (!isCopy(x, y)) return symbol;
    const source = imageAt(x, y);
    if (isStart(symbol, legend) && source !== WALL) return symbol;
    return isStart(source, legend) || halves.includes(source)
      ? EMPTY
      : renumbered(reflected(source, axis, legend));
  });
}

/** Puts a dot on all the empty floor that Pacman can reach. */
export function fillWithDots(rows: Rows, legend?: OwnTiles): string[] {
  const grid = new Grid(rows, legend);
  const zones = findZones(grid);
  return redraw(rows, (symbol, x, y) =>
    symbol === EMPTY && zones[grid.cellAt({ x, y })] === FLOOR ? DOT : symbol,
  );
}
