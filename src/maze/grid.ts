import { DIRECTIONS, type Direction, DOWN, LEFT, RIGHT, UP } from './direction';
import { type OwnTiles, tileTable } from './own-tiles';
import { Paths } from './paths';
import { type Point, squaredDistance } from './point';
import { type Locks, type Mover, type Tile, tileOf } from './tiles';

/** A map as one string of symbols, where the cell at (x, y) has the index `y * width + x`. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly symbols: string;
  /** Each cell's row of the tile table. */
  readonly tiles: readonly Tile[];
  /** The different tiles that the map uses, in the table's order. */
  readonly usedTiles: readonly Tile[];
  private readonly paths: Partial<Record<Mover, Paths[]>> = {};
  private readonly foundCells = new Map<string, readonly number[]>();
  private foundTwins?: ReadonlyMap<number, number>;

  constructor(
    readonly rows: readonly string[],
    readonly legend?: OwnTiles,
  ) {
    this.width = rows[0].length;
    this.height = rows.length;
    this.symbols = rows.join('');
    const table = tileTable(legend);
    this.tiles = Array.from(this.symbols, (symbol) => table.get(symbol) ?? tileOf(symbol));
    this.usedTiles = [...table.values()].filter(({ symbol }) => this.symbols.includes(symbol));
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

  /** The next cell in a direction, by ±1 or ±width, even if it is a wall. The edges wrap round. */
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

  /** Where one kind of character can go on this map, while these locks are open. */
  pathsFor(mover: Mover, open: Locks = 0): Paths {
    return ((this.paths[mover] ??= [])[open] ??= new Paths(this, mover, open));
  }

  /** Each teleporter's cell, and its twin's. A digit that isn't used exactly twice is left out. */
  get twins(): ReadonlyMap<number, number> {
    return (this.foundTwins ??= new Map(
      this.cellsBySymbol((tile) => tile.teleports)
        .filter((cells) => cells.length === 2)
        .flatMap(([one, other]): [number, number][] => [
          [one, other],
          [other, one],
        ]),
    ));
  }

  /** The cells of each matching tile that the map uses. */
  cellsBySymbol(matches: (tile: Tile) => unknown): (readonly number[])[] {
    return this.usedTiles.filter(matches).map(({ symbol }) => this.cellsWith(symbol));
  }

  /** The cells whose tile matches, in reading order. */
  cellsOf(matches: (tile: Tile) => unknown): number[] {
    return this.cellsWhere((_, cell) => Boolean(matches(this.tiles[cell])));
  }

  /** The matching cells, in reading order. */
  cellsWhere(matches: (symbol: string, cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) {
      if (matches(this.symbols[cell], cell)) cells.push(cell);
    }
    return cells;
  }

  /** The cells of one symbol, in reading order. The answer is always the same list. */
  cellsWith(wanted: string): readonly number[] {
    const cells = this.foundCells.get(wanted) ?? this.cellsWhere((symbol) => symbol === wanted);
    this.foundCells.set(wanted, cells);
    return cells;
  }

  /** The cells that the map marks as someone's start, in reading order. */
  startsOf(who: Required<Tile>['start']): number[] {
    return this.cellsOf(({ start }) => start === who);
  }

  /** The cells on which the legend starts a ghost of its own, in reading order. */
  get castCells(): number[] {
    return this.cellsOf(({ own }) => own?.ghost !== undefined);
  }

  /** Of some cells, the first that is nearest a point in a straight line. */
  nearest(cells: readonly number[], point: Point): number {
    const distance = (cell: number): number => squaredDistance(this.pointOf(cell), point);
    return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
  }

  /** The matching cells, grouped by which touch each other. Arrows, gates and teleporters play no part. */
  regions(matches: (cell: number) => boolean): number[][] {
    const seen = new Uint8Array(this.size);
    const regions: number[][] = [];
    for (let first = 0; first < this.size; first++) {
      if (seen[first] || !matches(first)) continue;
      const region = [first];
      seen[first] = 1;
      for (const cell of region) {
        for (const direction of DIRECTIONS) {
          const next = this.neighbour(cell, direction);
          if (seen[next] || !matches(next)) continue;
          seen[next] = 1;
          region.push(next);
        }
      }
      regions.push(region);
    }
    return regions;
  }
}
