import { DIRECTIONS, type Direction } from './direction';
import { type Distances, Grid } from './grid';
import type { Point } from './point';
import { findStarts, type Starts } from './starts';
import { isEdible } from './tiles';
import { findZones, FLOOR, HOUSE, SOLID } from './zones';

/** Bounds the memory that distance tables take on a large maze, to 4 MB. */
const MAX_CACHED_STEPS = 2_000_000;

/** Every set of directions, at the index whose bits name them. */
const DIRECTION_SETS: readonly (readonly Direction[])[] = Array.from({ length: 16 }, (_, bits) =>
  DIRECTIONS.filter((direction) => bits & (1 << direction)),
);

/** A playable map and all that follows from it. It never changes; get one from `readMap`. */
export class Maze extends Grid {
  readonly zones: Uint8Array;
  readonly starts: Starts;
  /** The cells that the player can reach. */
  readonly floor: readonly number[];
  readonly house: readonly number[];
  /** The cells that start with a dot or an energizer. */
  readonly edibles: readonly number[];
  /** For ghosts, who pass doors: the steps to the nearest house cell, and to the nearest floor. */
  readonly toHouse: Distances;
  readonly toFloor: Distances;

  private readonly exitBits: Uint8Array;
  private readonly tables = new Map<string, Distances>();

  constructor(rows: readonly string[]) {
    super(rows);
    const zones = (this.zones = findZones(this));
    this.starts = findStarts(this, zones);
    this.floor = this.cellsWhere((_, cell) => zones[cell] === FLOOR);
    this.house = this.cellsWhere((_, cell) => zones[cell] === HOUSE);
    this.edibles = this.cellsWhere(isEdible);
    this.toHouse = this.distancesTo(this.house, (cell) => zones[cell] !== SOLID);
    this.toFloor = this.distancesTo(this.floor, (cell) => zones[cell] !== SOLID);
    this.exitBits = zones.map((_, cell) =>
      DIRECTIONS.filter((way) => zones[this.neighbour(cell, way)] === FLOOR).reduce<number>(
        (bits, way) => bits | (1 << way),
        0,
      ),
    );
  }

  /** Whether the next cell that way is the player's floor: not a wall, not a door. */
  isOpen(cell: number, direction: Direction): boolean {
    return (this.exitBits[cell] & (1 << direction)) !== 0;
  }

  /** The open ways out of a cell, in tie-breaking order, optionally leaving one out. */
  exits(cell: number, except?: Direction): readonly Direction[] {
    const closed = except === undefined ? 0 : 1 << except;
    return DIRECTION_SETS[this.exitBits[cell] & ~closed];
  }

  /** Steps to a cell for someone who stays in its zone, as the player stays on the floor. */
  stepsWithinZone(goal: number): Distances {
    return this.table(`zone ${goal}`, goal, (cell) => this.zones[cell] === this.zones[goal]);
  }

  /** Steps to a cell for eyes, which pass doors. */
  stepsThroughDoors(goal: number): Distances {
    return this.table(`doors ${goal}`, goal, (cell) => this.zones[cell] !== SOLID);
  }

  /** The playable cell nearest a point, which may be in a wall or off the board. */
  nearestFloor(point: Point): number {
    const onFloor = this.contains(point) && this.zones[this.cellAt(point)] === FLOOR;
    return onFloor ? this.cellAt(point) : this.nearest(this.floor, point);
  }

  private table(key: string, goal: number, isOpen: (cell: number) => boolean): Distances {
    let table = this.tables.get(key);
    if (!table) {
      if (this.tables.size * this.size > MAX_CACHED_STEPS) this.tables.clear();
      table = this.distancesTo([goal], isOpen);
      this.tables.set(key, table);
    }
    return table;
  }
}
