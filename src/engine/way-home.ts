import type { Distances } from '../maze/grid';
import { HOUSE } from '../maze/zones';
import type { Ghost } from './ghost';

/** The distances that an eaten ghost's eyes run down: into the nearest house, then to their seat. */
export function stepsHome({ maze, role, state }: Ghost): Distances {
  if (maze.zones[role.home] !== HOUSE) return maze.stepsThroughDoors(role.home);
  // In some other house no way leads to the seat, and so the ghost revives where it is.
  return maze.zones[state.cell] === HOUSE ? maze.stepsWithinZone(role.home) : maze.toHouse;
}
