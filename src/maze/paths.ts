import { type Direction, DIRECTIONS, opposite } from './direction';
import type { Grid } from './grid';
import { alwaysKillsPacman } from './own-tiles';
import type { Locks, Mover } from './tiles';

/** What `leadsTo` answers for a way that is closed. */
export const NOWHERE = -1;
export const UNREACHABLE = -1;

/** The steps from each cell to the nearest goal, or `UNREACHABLE`. */
export type Distances = Readonly<Int16Array>;

/** Bounds the memory that distance tables take on a large maze, to 4 MB. */
const MAX_CACHED_STEPS = 2_000_000;

/** Every set of directions, at the index whose bits name them. */
const DIRECTION_SETS: readonly (readonly Direction[])[] = Array.from({ length: 16 }, (_, bits) =>
  DIRECTIONS.filter((direction) => bits & (1 << direction)),
);

/**
 * The ways through a map for one kind of character. Movement, zones, distances and the bot all
 * follow from `leadsTo`, so the constructor is the one place where tiles decide who goes where.
 */
export class Paths {
  private readonly allowed: readonly boolean[];
  /** The answers of `leadsTo`, four to a cell. */
  private readonly next: Int32Array;
  /** The same ways backward: for each cell, the cells that lead to it. */
  private previous?: number[][];
  private readonly exitBits: Uint8Array;
  private readonly tables = new Map<number, Distances>();

  constructor(
    private readonly grid: Grid,
    mover: Mover,
    open: Locks,
  ) {
    const { tiles } = grid;
    // Eyes ignore arrows and gates, so that they always get home.
    const obeys = mover !== 'eyes' && mover !== 'surveyor';
    const isAgainstArrow = (cell: number, way: Direction): boolean =>
      obeys && tiles[cell].arrow === opposite(way);
    this.allowed = tiles.map(
      ({ blocks, gate = 0 }) => !blocks?.includes(mover) && !(obeys && gate & ~open),
    );
    this.next = new Int32Array(grid.size * 4).fill(NOWHERE);
    this.exitBits = new Uint8Array(grid.size);
    for (let cell = 0; cell < grid.size; cell++) {
      // Pacman can step onto a tile that always kills him, but he never leaves it.
      if (!this.allows(cell) || (mover === 'pacman' && alwaysKillsPacman(tiles[cell]))) continue;
      for (const way of DIRECTIONS) {
        const next = grid.neighbour(cell, way);
        if (!this.allows(next) || isAgainstArrow(cell, way) || isAgainstArrow(next, way)) continue;
        this.next[cell * 4 + way] = grid.twins.get(next) ?? next;
        this.exitBits[cell] |= 1 << way;
      }
    }
  }

  /** Whether this kind of character may be on a cell at all. */
  allows(cell: number): boolean {
    return this.allowed[cell];
  }

  /** The cell that a way out of a cell leads to, or `NOWHERE`. A way into a teleporter leads to its twin. */
  leadsTo(cell: number, way: Direction): number {
    return this.next[cell * 4 + way];
  }

  isOpen(cell: number, way: Direction): boolean {
    return this.leadsTo(cell, way) !== NOWHERE;
  }

  /** The open ways out of a cell, in tie-breaking order, optionally leaving one out. */
  exits(cell: number, except?: Direction): readonly Direction[] {
    const closed = except === undefined ? 0 : 1 << except;
    return DIRECTION_SETS[this.exitBits[cell] & ~closed];
  }

  /** The exits that are one step nearer the goal of a distance table. The goal itself has none. */
  exitsNearer(cell: number, steps: Distances): Direction[] {
    if (steps[cell] <= 0) return [];
    return this.exits(cell).filter((way) => steps[this.leadsTo(cell, way)] === steps[cell] - 1);
  }

  /** The cells that can be reached from some others, those included, the nearest first. */
  reachableFrom(starts: readonly number[]): number[] {
    const reached = new Set(starts);
    for (const cell of reached) {
      for (const way of this.exits(cell)) reached.add(this.leadsTo(cell, way));
    }
    return [...reached];
  }

  /**
   * The steps from each cell to one goal, where both ends of a teleporter count as one.
   * The result is cached, because ghosts ask at every junction.
   */
  stepsTo(goal: number): Distances {
    let table = this.tables.get(goal);
    if (!table) {
      if (this.tables.size * this.grid.size > MAX_CACHED_STEPS) this.tables.clear();
      table = this.stepsToNearest([goal, this.grid.twins.get(goal) ?? goal]);
      this.tables.set(goal, table);
    }
    return table;
  }

  /** The steps from each cell to the nearest goal: a breadth-first search, backward from them. */
  stepsToNearest(goals: readonly number[]): Distances {
    const previous = (this.previous ??= this.reversed());
    const steps = new Int16Array(this.grid.size).fill(UNREACHABLE);
    const queue = [...goals];
    for (const goal of goals) steps[goal] = 0;
    for (const cell of queue) {
      for (const from of previous[cell]) {
        if (steps[from] !== UNREACHABLE) continue;
        steps[from] = steps[cell] + 1;
        queue.push(from);
      }
    }
    return steps;
  }

  private reversed(): number[][] {
    const previous = this.allowed.map((): number[] => []);
    for (let cell = 0; cell < this.grid.size; cell++) {
      for (const way of this.exits(cell)) previous[this.leadsTo(cell, way)].push(cell);
    }
    return previous;
  }
}
