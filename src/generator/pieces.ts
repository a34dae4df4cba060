import { range } from 'lodash-es';
import { randomBelow, randomItem, type Seeded } from '../engine/random';
import { DIRECTIONS } from '../maze/direction';
import { moved, type Point } from '../maze/point';
import { SHAPES } from './shapes';

const FREE = -1;
/** The outer wall, which is also everything beyond the lattice. */
export const BORDER = 0;

/** Which piece of wall each block belongs to. Whatever is placed is mirrored left to right. */
export class Pieces {
  private readonly owners: number[][];
  private count = 0;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.owners = range(rows).map(() => range(columns).map(() => FREE));
  }

  ownerAt({ x, y }: Point): number {
    return this.owners[y]?.[x] ?? BORDER;
  }

  isFree(block: Point): boolean {
    return this.ownerAt(block) === FREE;
  }

  place(blocks: readonly Point[], owner?: number): void {
    for (const side of [blocks, blocks.map((block) => this.mirrored(block))]) {
      this.count++;
      for (const { x, y } of side) this.owners[y][x] = owner ?? this.count;
    }
  }

  /** Covers the free blocks with shapes, from the middle column outward. */
  fill(rng: Seeded): void {
    for (let x = (this.columns - 1) / 2; x >= 0; x--) {
      for (let y = 0; y < this.rows; y++) {
        if (this.isFree({ x, y })) this.place(this.shapeOver({ x, y }, rng));
      }
    }
  }

  private shapeOver(block: Point, rng: Seeded): Point[] {
    const weighted = SHAPES.flatMap((shape) => range(shape.weight).map(() => shape));
    let fallback: Point[] | undefined;
    for (let left = weighted; left.length > 0;) {
      const shape = left[randomBelow(rng, left.length)];
      left = left.filter((other) => other !== shape);
      const fitting = shape.placings
        .map((placing) => placing.map(({ x, y }) => ({ x: block.x + x, y: block.y + y })))
        .filter((blocks) => this.fits(blocks));
      const tidy = fitting.filter((blocks) => !this.isolatesABlock(blocks));
      if (tidy.length > 0) return randomItem(rng, tidy);
      fallback ??= fitting.at(0);
    }
    return fallback ?? [block];
  }

  /** Whether the blocks are free, and either left of the middle column or symmetrical about it. */
  private fits(blocks: readonly Point[]): boolean {
    return (
      blocks.every((block) => this.isFree(block)) &&
      (blocks.every(({ x }) => 2 * x < this.columns - 1) ||
        blocks.every((block) => includes(blocks, this.mirrored(block))))
    );
  }

  private isolatesABlock(blocks: readonly Point[]): boolean {
    const staysFree = (block: Point): boolean => this.isFree(block) && !includes(blocks, block);
    return blocks.some((block) =>
      around(block).some((next) => staysFree(next) && !around(next).some(staysFree)),
    );
  }

  private mirrored({ x, y }: Point): Point {
    return { x: this.columns - 1 - x, y };
  }
}

export function rectangle(left: number, top: number, width: number, height: number): Point[] {
  return range(top, top + height).flatMap((y) => range(left, left + width).map((x) => ({ x, y })));
}

function around(block: Point): Point[] {
  return DIRECTIONS.map((way) => moved(block, way, 1));
}

function includes(blocks: readonly Point[], { x, y }: Point): boolean {
  return blocks.some((block) => block.x === x && block.y === y);
}
