import { type Direction, DIRECTIONS, DOWN, LEFT, opposite, RIGHT, UP } from '../maze/direction';
import type { Distances, Grid } from '../maze/grid';
import type { Point } from '../maze/point';
import type { Ghost } from './ghost';
import { randomItem } from './random';

/** Picks one of a junction's exits. They are at least two, and the way back isn't among them. */
export type Steering = (ghost: Ghost, exits: readonly Direction[]) => Direction;

/** Toward the target on the longer axis, toward it on the shorter, then away in reverse order. */
export function directionPriority(from: Point, target: Point): Direction[] {
  const dx = target.x - from.x;
  const dy = target.y - from.y;
  const horizontal = dx > 0 ? RIGHT : LEFT;
  const vertical = dy > 0 ? DOWN : UP;
  const major = Math.abs(dx) >= Math.abs(dy) ? horizontal : vertical;
  const minor = major === horizontal ? vertical : horizontal;
  return [major, minor, opposite(minor), opposite(major)];
}

/** The ways out of a cell that are one step nearer the goal. None when it has arrived. */
export function downhill(grid: Grid, cell: number, steps: Distances): Direction[] {
  if (steps[cell] <= 0) return [];
  return DIRECTIONS.filter((way) => steps[grid.neighbour(cell, way)] === steps[cell] - 1);
}

/** A frightened ghost has no target of its own, so its steering goes by the player. */
function aim(ghost: Ghost): Point {
  return ghost.target ?? ghost.game.pacman.point;
}

function priority(ghost: Ghost, exits: readonly Direction[]): Direction {
  return directionPriority(ghost.point, aim(ghost)).find((way) => exits.includes(way)) ?? exits[0];
}

function random({ game }: Ghost, exits: readonly Direction[]): Direction {
  return randomItem(game.state, exits);
}

const TABLE = { priority, random };

export type SteeringName = keyof typeof TABLE;
export const STEERING: Readonly<Record<SteeringName, Steering>> = TABLE;
