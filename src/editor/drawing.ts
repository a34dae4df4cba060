import { clamp, range } from 'lodash-es';
import { Grid } from '../maze/grid';
import { DIRECTIONS } from '../maze/direction';
import { moved, type Point } from '../maze/point';
import { DOT, EMPTY, FRUIT, GHOST, isEdible, PACMAN, WALL } from '../maze/tiles';
import { findZones, FLOOR } from '../maze/zones';

// What the editor's tools do to a map. Each takes rows and returns new ones.

export type Rows = readonly string[];

export interface Mirrors {
  readonly leftRight: boolean;
  readonly topBottom: boolean;
}

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** A map has one of each of these, so painting one moves it. */
const SINGLES = [PACMAN, FRUIT];
const STARTS = [...SINGLES, GHOST];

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

/** Cells that share sides, never only corners, so that a line of floor can be walked. */
export function line(from: Point, to: Point): Point[] {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let x = 0, y = 0; x < dx || y < dy;) {
    if ((2 * x + 1) * dy < (2 * y + 1) * dx) x++;
    else y++;
    points.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return points;
}

export function box(from: Point, to: Point): Point[] {
  const between = (a: number, b: number): number[] => range(Math.min(a, b), Math.max(a, b) + 1);
  return between(from.y, to.y).flatMap((y) => between(from.x, to.x).map((x) => ({ x, y })));
}

export function rectangle(from: Point, to: Point): Point[] {
  return box(from, to).filter(
    ({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y,
  );
}

/** The cells that are joined to one by their sides, and have its symbol. */
export function flood(rows: Rows, start: Point): Point[] {
  const points = [start];
  const seen = new Set([`${start.x},${start.y}`]);
  for (const point of points) {
    for (const next of DIRECTIONS.map((way) => moved(point, way, 1))) {
      const key = `${next.x},${next.y}`;
      if (rows[next.y]?.[next.x] !== rows[start.y][start.x] || seen.has(key)) continue;
      seen.add(key);
      points.push(next);
    }
  }
  return points;
}

/** A mirrored stroke adds no start, and paints round those that it meets. */
export function paint(
  rows: Rows,
  points: readonly Point[],
  brush: string,
  mirrors: Mirrors,
): string[] {
  if (SINGLES.includes(brush)) {
    return points.length > 0 ? stamp(rows, [brush], points[points.length - 1]) : [...rows];
  }
  const [width, height] = [rows[0].length, rows.length];
  const painted = new Map<number, string[]>();
  const put = (x: number, y: number): void => {
    if (!painted.has(y)) painted.set(y, [...rows[y]]);
    painted.get(y)?.splice(x, 1, brush);
  };
  for (const { x, y } of points) {
    put(x, y);
    if (STARTS.includes(brush)) continue;
    for (const across of mirrors.leftRight ? [x, width - 1 - x] : [x]) {
      for (const down of mirrors.topBottom ? [y, height - 1 - y] : [y]) {
        if (!STARTS.includes(rows[down][across])) put(across, down);
      }
    }
  }
  return rows.map((row, y) => painted.get(y)?.join('') ?? row);
}

/** Lays a piece over the map, with its top left cell at a point. What hangs over the edge is left out. */
export function stamp(rows: Rows, piece: Rows, at: Point): string[] {
  const arriving = SINGLES.filter((single) => piece.some((row) => row.includes(single)));
  return rows.map((row, y) => {
    const cleared = arriving.reduce((text, single) => text.replaceAll(single, EMPTY), row);
    const laid = piece[y - at.y] ?? '';
    return (cleared.slice(0, at.x) + laid + cleared.slice(at.x + laid.length)).slice(0, row.length);
  });
}

/** Copies the left or top half onto the other. Starts aren't doubled, and stay unless walled over. */
export function mirror(rows: Rows, axis: keyof Mirrors): string[] {
  return redraw(rows, (symbol, x, y) => {
    const source =
      axis === 'leftRight'
        ? rows[y][Math.min(x, rows[y].length - 1 - x)]
        : rows[Math.min(y, rows.length - 1 - y)][x];
    if (STARTS.includes(symbol) && source !== WALL) return symbol;
    return STARTS.includes(source) ? EMPTY : source;
  });
}

/** Crops or grows at the right and the bottom. New cells are wall, but tunnels run on through them. */
export function resize(rows: Rows, width: number, height: number): string[] {
  const onward = (edge: string): string => (isEdible(edge) || STARTS.includes(edge) ? EMPTY : edge);
  const wide = rows.map((row) => row.slice(0, width).padEnd(width, onward(row.slice(-1))));
  const [below] = redraw(wide.slice(-1), onward);
  return range(height).map((y) => wide[y] ?? below);
}

/** Grows or trims the map at one side. */
export function moveSide(rows: Rows, side: Side, by: number): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const flip = (map: Rows): string[] => {
    if (side === 'left') return map.map((row) => [...row].reverse().join(''));
    return side === 'top' ? map.toReversed() : [...map];
  };
  const isAcross = side === 'left' || side === 'right';
  return flip(resize(flip(rows), width + (isAcross ? by : 0), height + (isAcross ? 0 : by)));
}

/** Puts a dot on all the empty floor that Pacman can reach. */
export function fillWithDots(rows: Rows): string[] {
  const grid = new Grid(rows);
  const zones = findZones(grid);
  return redraw(rows, (symbol, x, y) =>
    symbol === EMPTY && zones[grid.cellAt({ x, y })] === FLOOR ? DOT : symbol,
  );
}
