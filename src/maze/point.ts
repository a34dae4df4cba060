import { type Direction, STEP_X, STEP_Y } from './direction';

/** A place counted in cells from the top left. Unlike a cell index, it may lie off the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function moved({ x, y }: Point, direction: Direction, cells: number): Point {
  return { x: x + STEP_X[direction] * cells, y: y + STEP_Y[direction] * cells };
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}
