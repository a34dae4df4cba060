import { minBy, range } from 'lodash-es';
import { type Point, squaredDistance } from '../maze/point';
import { DOOR, DOT, EMPTY, ENERGIZER, FRUIT, GHOST, PACMAN, WALL } from '../maze/tiles';
import type { Lattice } from './lattice';
import { rectangle } from './pieces';

/** A map being drawn: `cells[y][x]` is a symbol. */
export type Cells = string[][];

/** About how many cells lie between energizers on a large maze. */
const ENERGIZER_SPACING = 24;

/** Sets some cells, and their mirror images. */
export function paint(cells: Cells, points: readonly Point[], symbol: string): void {
  for (const { x, y } of points) cells[y][x] = cells[y][cells[y].length - 1 - x] = symbol;
}

/** Puts the house, the starts and the energizers into a maze of dotted corridors. */
export function addFeatures(cells: Cells, { xs, ys, houseColumns, houseRows }: Lattice): void {
  const middle = Math.floor((cells[0].length - 1) / 2);
  const [left, top, bottom] = [xs[houseColumns.from], ys[houseRows.from], ys[houseRows.to]];
  const [width, height] = [xs[houseColumns.to] - left + 1, bottom - top + 1];
  // The corridor around the house, its wall and its floor, one inside another.
  [EMPTY, WALL, EMPTY].forEach((symbol, inset) => {
    const area = rectangle(left + inset, top + inset, width - 2 * inset, height - 2 * inset);
    paint(cells, area, symbol);
  });
  paint(cells, [{ x: middle, y: top + 1 }], DOOR);
  cells[top][middle] = GHOST;
  const ghostSpacing = middle - left >= 4 ? 2 : 1;
  for (const side of [-1, 0, 1]) cells[(top + bottom) / 2][middle + side * ghostSpacing] = GHOST;
  cells[bottom][middle] = FRUIT;

  const crossings = ys.filter((y) => y > bottom && cells[y][middle] === DOT);
  const start = minBy(crossings, (y) => Math.abs(y - cells.length * 0.75)) ?? bottom;
  paint(cells, [{ x: middle, y: start }], EMPTY);
  cells[start][middle] = PACMAN;
  placeEnergizers(cells);
}

/** Near the corners, and in a loose grid between them when the maze is large. */
function placeEnergizers(cells: Cells): void {
  const [width, height] = [cells[0].length, cells.length];
  const spread = (first: number, last: number): number[] => {
    const gaps = Math.max(1, Math.round((last - first) / ENERGIZER_SPACING));
    return range(gaps + 1).map((step) => Math.round(first + ((last - first) * step) / gaps));
  };
  for (const y of spread(3, height - 4)) {
    for (const x of spread(1, width - 2).filter((x) => x < width / 2 - 4)) {
      const dots = rectangle(x - 5, y - 5, 10, 11).filter((at) => cells[at.y]?.[at.x] === DOT);
      const nearest = minBy(dots, (dot) => squaredDistance(dot, { x, y }));
      if (nearest) paint(cells, [nearest], ENERGIZER);
    }
  }
}
