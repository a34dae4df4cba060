import { range } from 'lodash-es';
import type { Seeded } from '../../engine/random';
import type { Point } from '../../maze/point';
import { rectangle } from '../pieces';
import { spreadOut } from './draw';
import { floorOf, type Streets } from './streets';

/** A map that is being drawn. It begins as solid wall. */
export class Sketch {
  private readonly cells: string[][];

  constructor(
    private readonly rng: Seeded,
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = range(height).map(() => range(width).map(() => '#'));
  }

  /** A sketch of some streets, with one symbol on all their floor. */
  static of(rng: Seeded, plan: Streets, floor: string): Sketch {
    const sketch = new Sketch(rng, plan.width, plan.height);
    sketch.put(floorOf(plan), floor);
    return sketch;
  }

  /** Puts the symbols on the cells in turn, and begins again when they run out. */
  put(cells: readonly Point[], symbols: string): void {
    cells.forEach(({ x, y }, index) => (this.cells[y][x] = symbols[index % symbols.length]));
  }

  /** Puts each symbol on one of the places that hold a dot or nothing, apart from others like it. */
  scatter(places: readonly Point[], symbols: string): void {
    const alike = this.cellsWith(`P${symbols}`);
    const free = places.filter(({ x, y }) => '. '.includes(this.cells[y][x]));
    this.put(spreadOut(this.rng, free, symbols.length, alike), symbols);
  }

  cellsWith(symbols: string): Point[] {
    const all = rectangle(0, 0, this.width, this.height);
    return all.filter(({ x, y }) => symbols.includes(this.cells[y][x]));
  }

  /** The map. Wall that touches no floor is left out, so that the maze has an outline of its own. */
  rows(): string[] {
    const isBuried = (x: number, y: number): boolean =>
      rectangle(x - 1, y - 1, 3, 3).every((at) => (this.cells[at.y]?.[at.x] ?? '#') === '#');
    const rows = this.cells.map((row, y) =>
      row.map((symbol, x) => (isBuried(x, y) ? ' ' : symbol)).join(''),
    );
    return trimmed(rows);
  }
}

/** The map without the empty rows and columns round it. */
function trimmed(rows: readonly string[]): string[] {
  const drawn = rows.filter((row) => row.includes('#'));
  const left = Math.min(...drawn.map((row) => row.indexOf('#')));
  const right = Math.max(...drawn.map((row) => row.lastIndexOf('#')));
  return drawn.map((row) => row.slice(left, right + 1));
}
