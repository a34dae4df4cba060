import { range } from 'lodash-es';
import { Grid } from '../maze/grid';
import type { Point } from '../maze/point';
import { DOT, EMPTY, FRUIT, GHOST, isEdible, PACMAN, WALL } from '../maze/tiles';
import { findZones, FLOOR } from '../maze/zones';

// What the editor's tools do to a map. Each takes rows and returns new ones.

export type Rows = readonly string[];

export interface Mirrors {
  readonly leftRight: boolean;
  readonly topBottom: boolean;
}

/** A map has one of each of these, so painting one moves it. */
const SINGLES = [PACMAN, FRUIT];
const STARTS = [...SINGLES, GHOST];

function redraw(rows: Rows, symbolAt: (symbol: string, x: number, y: number) => string): string[] {
  return rows.map((row, y) => Array.from(row, (symbol, x) => symbolAt(symbol, x, y)).join(''));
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

export function paint(
  rows: Rows,
  points: readonly Point[],
  brush: string,
  mirrors: Mirrors,
): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const isSingle = SINGLES.includes(brush);
  const isStart = STARTS.includes(brush);
  const cells = new Set<number>();
  for (const { x, y } of isSingle ? points.slice(-1) : points) {
    for (const across of mirrors.leftRight && !isStart ? [x, width - 1 - x] : [x]) {
      for (const down of mirrors.topBottom && !isStart ? [y, height - 1 - y] : [y]) {
        cells.add(down * width + across);
      }
    }
  }
  return redraw(rows, (symbol, x, y) => {
    if (cells.has(y * width + x)) return brush;
    return isSingle && symbol === brush ? EMPTY : symbol;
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

/** Puts a dot on all the empty floor that Pacman can reach. */
export function fillWithDots(rows: Rows): string[] {
  const grid = new Grid(rows);
  const zones = findZones(grid);
  return redraw(rows, (symbol, x, y) =>
    symbol === EMPTY && zones[grid.cellAt({ x, y })] === FLOOR ? DOT : symbol,
  );
}
