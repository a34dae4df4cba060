import { type Grid, UNREACHABLE } from './grid';
import { DOOR, isEdible, PACMAN, WALL } from './tiles';

/** Walls, and background: floor that nobody can reach. */
export const SOLID = 0;
/** Where the player can walk. */
export const FLOOR = 1;
export const DOORWAY = 2;
/** Floor that is joined to the player's only through doors. */
export const HOUSE = 3;

/** Each cell's zone, worked out from the shape of the map alone. */
export function findZones(grid: Grid): Uint8Array {
  const floor = playersFloor(grid);
  const reach = grid.distancesTo(floor, (cell) => grid.symbols[cell] !== WALL);
  const zones = Uint8Array.from(reach, (steps, cell) => {
    if (steps === UNREACHABLE) return SOLID;
    return grid.symbols[cell] === DOOR ? DOORWAY : HOUSE;
  });
  for (const cell of floor) zones[cell] = FLOOR;
  return zones;
}

/** The region that holds the `P`, or else the one with the most dots. */
function playersFloor(grid: Grid): number[] {
  const { symbols } = grid;
  const regions = grid.regions((cell) => symbols[cell] !== WALL && symbols[cell] !== DOOR);
  const start = symbols.indexOf(PACMAN);
  const withStart = regions.find((region) => region.includes(start));
  if (withStart) return withStart;
  const dots = regions.map((region) => region.filter((cell) => isEdible(symbols[cell])).length);
  return regions[dots.indexOf(Math.max(...dots))] ?? [];
}
