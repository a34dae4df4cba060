import { meanBy, unzip } from 'lodash-es';
import { BLANK, type Cells, countValues, usualWidth } from '../raw-map';

/** A foreign map as a rectangle of small numbers, one for each kind of value, which is quick to score. */
export class ValueGrid {
  readonly width: number;
  readonly height: number;
  /** The value of each kind, commonest first. */
  readonly values: readonly string[];
  readonly kinds: Uint16Array;
  readonly cellsOf: readonly (readonly number[])[];
  /** Each cell's four neighbours: up, left, down and right, wrapping at the edges. */
  readonly neighbours: Uint16Array;
  /** Blank space round the maze, such as room for a score. */
  readonly isPadding: Uint8Array;

  constructor(cells: Cells) {
    const width = (this.width = usualWidth(cells));
    const height = (this.height = cells.length);
    const rows = cells.map((row) => fitted(row, width));
    this.values = [...countValues(rows)].sort((a, b) => b[1] - a[1]).map(([value]) => value);
    const kindOf = new Map(this.values.map((value, kind) => [value, kind]));
    this.kinds = new Uint16Array(width * height);

    const cellsOf = this.values.map((): number[] => []);
    const size = width * height;
    const [blankRows, blankColumns] = [rows, unzip(rows)].map(blankLines);
    this.isPadding = new Uint8Array(size);
    this.neighbours = new Uint16Array(4 * size);
    for (let cell = 0; cell < size; cell++) {
      const x = cell % width;
      const y = (cell - x) / width;
      this.kinds[cell] = kindOf.get(rows[y][x]) ?? 0;
      cellsOf[this.kinds[cell]].push(cell);
      this.isPadding[cell] = Number(blankRows[y] || blankColumns[x]);
      this.neighbours[4 * cell] = (cell - width + size) % size;
      this.neighbours[4 * cell + 1] = cell - x + ((x + width - 1) % width);
      this.neighbours[4 * cell + 2] = (cell + width) % size;
      this.neighbours[4 * cell + 3] = cell - x + ((x + 1) % width);
    }
    this.cellsOf = cellsOf;
  }

  around(cell: number): number[] {
    return [0, 1, 2, 3].map((way) => this.neighbours[4 * cell + way]);
  }

  valueAt(cell: number): string {
    return this.values[this.kinds[cell]];
  }

  isLone(cell: number): boolean {
    return this.around(cell).every((next) => this.kinds[next] !== this.kinds[cell]);
  }

  isOnEdge(cell: number): boolean {
    const { width, kinds } = this;
    return cell < width || cell >= kinds.length - width || (cell + 1) % width < 2;
  }

  /** How far across and down a cell's middle is, from 0 to 1. */
  placeOf(cell: number): [number, number] {
    const { width, height } = this;
    return [((cell % width) + 0.5) / width, (Math.floor(cell / width) + 0.5) / height];
  }

  isCentral(cell: number): boolean {
    return this.placeOf(cell).every((share) => Math.abs(share - 0.5) <= 0.27);
  }
}

/** The share of some items that pass a test. */
export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return meanBy(items, (item) => Number(Boolean(test(item))));
}

/**
 * Marks the lines at either end that are all one value. It takes two or more, since one such line
 * is a wall or a corridor.
 */
function blankLines(lines: Cells): boolean[] {
  const [before, after] = [lines, lines.toReversed()].map((fromEnd) =>
    fromEnd.findIndex((line) => line.some((value) => value !== fromEnd[0][0])),
  );
  return lines.map(
    (_, at) => (before > 1 && at < before) || (after > 1 && at >= lines.length - after),
  );
}

function fitted(row: readonly string[], width: number): readonly string[] {
  if (row.length >= width) return row.slice(0, width);
  const before = row[0] === BLANK ? 0 : Math.floor((width - row.length) / 2);
  return Array.from({ length: width }, (_, x) => row[x - before] ?? BLANK);
}
