import type { Grid } from './grid';
import { isRequired } from './tiles';

/** Walls, and background: floor that nobody can reach. */
export const SOLID = 0;
/** Floor that is joined to Pacman's start with no door between, though an arrow or a gate may keep him out. */
export const FLOOR = 1;
export const DOORWAY = 2;
/** Floor that is joined to Pacman's only through doors. */
export const HOUSE = 3;

/** Each cell's zone, worked out from who can reach it. */
export function findZones(grid: Grid): Uint8Array {
  const floor = pacmanFloor(grid);
  const zones = new Uint8Array(grid.size).fill(SOLID);
  for (const cell of grid.pathsFor('eyes').reachableFrom(floor)) {
    zones[cell] = grid.pathsFor('surveyor').allows(cell) ? HOUSE : DOORWAY;
  }
  for (const cell of floor) zones[cell] = FLOOR;
  // A teleporter whose twin is walled in is stepped on, but nobody ever lands on it.
  for (const [cell, twin] of grid.twins) zones[cell] ||= zones[twin];
  return zones;
}

/** The cells that are joined to the `P`. In a map with no `P`, this is the first region with the most dots and exits. */
function pacmanFloor(grid: Grid): number[] {
  const paths = grid.pathsFor('surveyor');
  const [start] = grid.startsOf('pacman');
  if (start !== undefined) return paths.reachableFrom([start]);

  const unseen = new Set(grid.cellsWhere((_, cell) => paths.allows(cell)));
  let best = { region: [] as number[], dots: -1 };
  for (const first of unseen) {
    const region = paths.reachableFrom([first]);
    const dots = region.filter(
      (cell) => isRequired(grid.tiles[cell]) || grid.tiles[cell].own?.exit,
    ).length;
    if (dots > best.dots) best = { region, dots };
    for (const cell of region) unseen.delete(cell);
  }
  return best.region;
}
