// The directions go anticlockwise, so that flipping one bit gives the opposite way.
export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;

export type Direction = typeof UP | typeof LEFT | typeof DOWN | typeof RIGHT;

/** All four directions, in the order that breaks ties between equally good exits. */
export const DIRECTIONS: readonly Direction[] = [UP, LEFT, DOWN, RIGHT];

export const DIRECTION_NAMES = ['up', 'left', 'down', 'right'] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

export const STEP_X: readonly number[] = [0, -1, 0, 1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

export function clockwise(direction: Direction): Direction {
  return ((direction + 3) % 4) as Direction;
}

export function directionNamed(name: string): Direction | undefined {
  return DIRECTIONS.find((direction) => DIRECTION_NAMES[direction] === name);
}
