import { clockwise, type Direction, DIRECTIONS } from '../maze/direction';
import { UNREACHABLE } from '../maze/paths';
import { type Point, squaredDistance } from '../maze/point';
import type { Ghost } from './ghost';
import { randomItem } from './random';

/** Picks an exit from the junction at `cell`. There are at least two, and none is the way back. */
export type Steering = (ghost: Ghost, exits: readonly Direction[], cell: number) => Direction;

/** The point that it steers by: its target, or Pacman for a frightened ghost, which has none. */
function aim(ghost: Ghost): Point {
  return ghost.target ?? ghost.game.pacman.point;
}

/** The squared straight-line distance from a cell to the ghost's aim. */
function distanceToAim(ghost: Ghost, cell: number): number {
  return squaredDistance(ghost.maze.pointOf(cell), aim(ghost));
}

/** The first of the exits whose next cell costs least. */
function cheapest(
  { paths }: Ghost,
  exits: readonly Direction[],
  cell: number,
  cost: (next: number) => number,
): Direction {
  const costs = exits.map((exit) => cost(paths.leadsTo(cell, exit)));
  return exits[costs.indexOf(Math.min(...costs))];
}

/** Direction priority, which `classic` uses. The rule itself is at the top of ghost.ts. */
const priority: Steering = (ghost, exits, cell) =>
  ghost.exitToward(aim(ghost), ghost.maze.pointOf(cell), exits);

const nearest: Steering = (ghost, exits, cell) =>
  cheapest(ghost, exits, cell, (next) => distanceToAim(ghost, next));

const shortestPath: Steering = (ghost, exits, cell) => {
  const steps = ghost.paths.stepsTo(ghost.maze.nearestFloor(aim(ghost)));
  const leading = exits.filter((exit) => steps[ghost.paths.leadsTo(cell, exit)] !== UNREACHABLE);
  // While gates or arrows bar every way, it gets as near as it can.
  if (leading.length === 0) return nearest(ghost, exits, cell);
  return cheapest(ghost, leading, cell, (next) => steps[next]);
};

const random: Steering = ({ game }, exits) => randomItem(game.state, exits);

/** A random exit among those that shrink (-1) or grow (1) the distance to its aim, or else any. */
function randomThatChangesDistance(sign: -1 | 1): Steering {
  return (ghost, exits, cell) => {
    const change = (exit: Direction): number =>
      distanceToAim(ghost, ghost.paths.leadsTo(cell, exit)) - distanceToAim(ghost, cell);
    const fitting = exits.filter((exit) => Math.sign(change(exit)) === sign);
    return random(ghost, fitting.length > 0 ? fitting : exits, cell);
  };
}

/** Draws any direction and turns it clockwise until it is an exit, so some are likelier. */
const randomClockwise: Steering = ({ game }, exits) => {
  let way = randomItem(game.state, DIRECTIONS);
  while (!exits.includes(way)) way = clockwise(way);
  return way;
};

const TABLE = {
  priority,
  nearest,
  'shortest-path': shortestPath,
  random,
  'random-closer': randomThatChangesDistance(-1),
  'random-farther': randomThatChangesDistance(1),
  'random-clockwise': randomClockwise,
};

export type SteeringName = keyof typeof TABLE;
export const STEERING: Readonly<Record<SteeringName, Steering>> = TABLE;
