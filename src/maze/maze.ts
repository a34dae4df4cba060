import { Grid } from './grid';
import type { OwnTiles } from './own-tiles';
import type { Distances } from './paths';
import type { Point } from './point';
import { findStarts, plainCells, type Starts } from './starts';
import { isEdible, isPlain, isRequired, type Locks } from './tiles';
import { findZones, FLOOR, HOUSE } from './zones';

/** A playable map and all that follows from it. It never changes; get one from `readMap`. */
export class Maze extends Grid {
  readonly zones: Uint8Array;
  readonly starts: Starts;
  /** The cells of the zone `FLOOR`. */
  readonly floor: readonly number[];
  /** The house's cells that a ghost can rest on. */
  readonly house: readonly number[];
  /** The cells that start with a dot or an energizer. */
  readonly edibles: readonly number[];
  readonly energizers: readonly number[];
  /** The cells that the goal `dots` asks for: the edibles, and those with a needed thing. */
  readonly required: readonly number[];
  /** The cells that start with a pickup, such as a key. */
  readonly pickups: readonly number[];
  /** The cells of the legend's tiles with `exit`. */
  readonly exitCells: readonly number[];
  /** The steps that eyes take to the nearest house cell. */
  readonly toHouse: Distances;
  private readonly toFloorByLocks: Distances[] = [];

  constructor(rows: readonly string[], legend?: OwnTiles) {
    super(rows, legend);
    const zones = (this.zones = findZones(this));
    this.starts = findStarts(this, zones);
    this.floor = this.cellsWhere((_, cell) => zones[cell] === FLOOR);
    this.house = plainCells(this, zones, HOUSE);
    this.edibles = this.cellsWhere(isEdible);
    this.energizers = this.edibles.filter((cell) => this.tiles[cell].edible === 'energizer');
    this.required = this.cellsOf(isRequired);
    this.pickups = this.cellsBySymbol((tile) => tile.pickup).flat();
    this.exitCells = this.cellsBySymbol(({ own }) => own?.exit).flat();
    this.toHouse = this.pathsFor('eyes').stepsToNearest(this.house);
  }

  /** The steps that a ghost takes from the house to the floor, while these locks are open. */
  toFloor(open: Locks): Distances {
    const paths = this.pathsFor('leaving-ghost', open);
    return (this.toFloorByLocks[open] ??= paths.stepsToNearest(this.floor));
  }

  /** Where fruit or a ghost may be put: plain floor that Pacman can reach from his start. */
  floorInReach(open: Locks): number[] {
    const reached = new Set(this.pathsFor('pacman', open).reachableFrom([this.starts.pacman]));
    return this.floor.filter((cell) => reached.has(cell) && isPlain(this.tiles[cell]));
  }

  /** The playable cell nearest a point, which may be in a wall or off the board. */
  nearestFloor(point: Point): number {
    const onFloor = this.contains(point) && this.zones[this.cellAt(point)] === FLOOR;
    return onFloor ? this.cellAt(point) : this.nearest(this.floor, point);
  }
}
