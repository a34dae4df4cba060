import { BLANK, type Cells, countValues, usualWidth } from '../raw-map';

/** A foreign map as a rectangle of small numbers, one for each kind of value, which is quick to score. */
export class ValueGrid {
  readonly width: number;
  readonly height: number;
  /** The value of each kind, commonest first. */
  readonly values: readonly string[];
  readonly kinds: Uint16Array;
  readonly cellsOf: readonly (readonly number[])[];
  /** Four for each cell: up, left, down and right, wrapping at the edges. */
  readonly neighbours: Uint16Array;

  constructor(cells: Cells) {
    const width = (this.width = usualWidth(cells));
    const height = (this.height = cells.length);
    const rows = cells.map((row) => fitted(row, width));
    this.values = [...countValues(rows)].sort((a, b) => b[1] - a[1]).map(([value]) => value);
    const kindOf = new Map(this.values.map((value, kind) => [value, kind]));
    this.kinds = Uint16Array.from(rows.flat(), (value) => kindOf.get(value) ?? 0);

    const cellsOf = this.values.map((): number[] => []);
    const size = width * height;
    this.neighbours = new Uint16Array(4 * size);
    for (let cell = 0; cell < size; cell++) {
      cellsOf[this.kinds[cell]].push(cell);
      const x = cell % width;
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

function fitted(row: readonly string[], width: number): readonly string[] {
  if (row.length >= width) return row.slice(0, width);
  const before = row[0] === BLANK ? 0 : Math.floor((width - row.length) / 2);
  return Array.from({ length: width }, (_, x) => row[x - before] ?? BLANK);
}
