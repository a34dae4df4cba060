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
  /** Blank space round the maze, such as room for a score: two or more lines of one value. */
  readonly isPadding: Uint8Array;

  constructor(cells: Cells) {
    const width = (this.width = usualWidth(cells));
    const height = (this.height = cells.length);
    const rows = cells.map((row) => fitted(row, width));
    this.values = [...countValues(rows)].sort((a, b) => b[1] - a[1]).map(([value]) => value);
    const kindOf = new Map(this.values.map((value, kind) => [value, kind]));
    this.kinds = new Uint16Array(width * height);
    this.isPadding = new Uint8Array(width * height);

    const cellsOf = this.values.map((): number[] => []);
    const [top, bottom] = margins(height, (y) => rows[y]);
    const [left, right] = margins(width, (x) => rows.map((row) => row[x]));
    const size = width * height;
    this.neighbours = new Uint16Array(4 * size);
    for (let cell = 0; cell < size; cell++) {
      const x = cell % width;
      const y = (cell - x) / width;
      this.kinds[cell] = kindOf.get(rows[y][x]) ?? 0;
      cellsOf[this.kinds[cell]].push(cell);
      if (y < top || y >= height - bottom || x < left || x >= width - right) {
        this.isPadding[cell] = 1;
      }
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

/** How many lines of padding there are at each end. One line alone is a wall or a corridor. */
function margins(count: number, lineAt: (index: number) => readonly string[]): number[] {
  return [0, count - 1].map((end) => {
    const [value] = lineAt(end);
    let depth = 0;
    while (depth < count && lineAt(Math.abs(end - depth)).every((other) => other === value)) {
      depth++;
    }
    return depth >= 2 && depth < count / 2 ? depth : 0;
  });
}

function fitted(row: readonly string[], width: number): readonly string[] {
  if (row.length >= width) return row.slice(0, width);
  const before = row[0] === BLANK ? 0 : Math.floor((width - row.length) / 2);
  return Array.from({ length: width }, (_, x) => row[x - before] ?? BLANK);
}
