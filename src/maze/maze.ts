import type { Direction } from './direction';
import { Grid } from './grid';
import type { Distances } from './paths';
import type { Point } from './point';
import { findStarts, type Starts } from './starts';
import { isEdible, type Tile, tileOf } from './tiles';
import { findZones, FLOOR, HOUSE } from './zones';

/** A playable map and all that follows from it. It never changes; get one from `readMap`. */
export class Maze extends Grid {
  /** Each cell's row of the tile table. */
  readonly tiles: readonly Tile[];
  readonly zones: Uint8Array;
  readonly starts: Starts;
  /** The cells that Pacman can reach. */
  readonly floor: readonly number[];
  readonly house: readonly number[];
  /** The cells that start with a dot or an energizer. */
  readonly edibles: readonly number[];
  /** The steps that eyes take to the nearest house cell, and a leaving ghost to the floor. */
  readonly toHouse: Distances;
  readonly toFloor: Distances;

  constructor(rows: readonly string[]) {
    super(rows);
    this.tiles = this.symbols.split('').map(tileOf);
    const zones = (this.zones = findZones(this));
    this.starts = findStarts(this, zones);
    this.floor = this.cellsWhere((_, cell) => zones[cell] === FLOOR);
    this.house = this.cellsWhere((_, cell) => zones[cell] === HOUSE);
    this.edibles = this.cellsWhere(isEdible);
    this.toHouse = this.pathsFor('eyes').stepsToNearest(this.house);
    this.toFloor = this.pathsFor('leaving-ghost').stepsToNearest(this.floor);
  }

  /** Whether Pacman can leave a cell that way. Of any character, ask its `paths`. */
  isOpen(cell: number, direction: Direction): boolean {
    return this.pathsFor('pacman').isOpen(cell, direction);
  }

  /** Pacman's ways out of a cell. */
  exits(cell: number): readonly Direction[] {
    return this.pathsFor('pacman').exits(cell);
  }

  /** The playable cell nearest a point, which may be in a wall or off the board. */
  nearestFloor(point: Point): number {
    const onFloor = this.contains(point) && this.zones[this.cellAt(point)] === FLOOR;
    return onFloor ? this.cellAt(point) : this.nearest(this.floor, point);
  }
}
