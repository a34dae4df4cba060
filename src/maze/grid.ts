import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from './direction';
import { type Point, squaredDistance } from './point';

export const UNREACHABLE = -1;

/** Steps from each cell to the nearest of some goal cells, or `UNREACHABLE`. */
export type Distances = Readonly<Int16Array>;

/** A map as one string of symbols, where the cell at (x, y) has the index `y * width + x`. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly symbols: string;

  constructor(readonly rows: readonly string[]) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.symbols = rows.join('');
  }

  get size(): number {
    return this.symbols.length;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  cellAt({ x, y }: Point): number {
    return y * this.width + x;
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The next cell by ±1 or ±width. Stepping off an edge comes in at the opposite one. */
  neighbour(cell: number, direction: Direction): number {
    const { width, size } = this;
    switch (direction) {
      case LEFT:
        return cell % width === 0 ? cell - 1 + width : cell - 1;
      case RIGHT:
        return cell % width === width - 1 ? cell + 1 - width : cell + 1;
      case UP:
        return cell < width ? cell - width + size : cell - width;
      case DOWN:
        return cell >= size - width ? cell + width - size : cell + width;
    }
  }

  /** The matching cells, in reading order. */
  cellsWhere(matches: (symbol: string, cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) {
      if (matches(this.symbols[cell], cell)) cells.push(cell);
    }
    return cells;
  }

  cellsWith(wanted: string): number[] {
    return this.cellsWhere((symbol) => symbol === wanted);
  }

  /** Of some cells, the first that is nearest a point in a straight line. */
  nearest(cells: readonly number[], point: Point): number {
    const distance = (cell: number): number => squaredDistance(this.pointOf(cell), point);
    return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  }

  /** Breadth-first search outward from the goals, over the cells that `isOpen` accepts. */
  distancesTo(goals: readonly number[], isOpen: (cell: number) => boolean): Distances {
    const distances = new Int16Array(this.size).fill(UNREACHABLE);
    const queue = [...goals];
    for (const goal of goals) distances[goal] = 0;
    for (const cell of queue) {
      for (const direction of DIRECTIONS) {
        const next = this.neighbour(cell, direction);
        if (distances[next] !== UNREACHABLE || !isOpen(next)) continue;
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  /** The open cells, grouped by which are joined to each other. */
  regions(isOpen: (cell: number) => boolean): number[][] {
    const seen = new Uint8Array(this.size);
    const regions: number[][] = [];
    for (let first = 0; first < this.size; first++) {
      if (seen[first] || !isOpen(first)) continue;
      const region = [first];
      seen[first] = 1;
      for (const cell of region) {
        for (const direction of DIRECTIONS) {
          const next = this.neighbour(cell, direction);
          if (seen[next] || !isOpen(next)) continue;
          seen[next] = 1;
          region.push(next);
        }
      }
      regions.push(region);
    }
    return regions;
  }
}
