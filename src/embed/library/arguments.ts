// Checks what a user's program passes in. A search makes these calls in its inner loop, so a
// schema runs only when the value isn't plainly right.
import { isNil } from 'lodash-es';
import { ownName, problemsIn, type Schema, wholeNumber } from '../../formats/checks';
import { type Direction, DIRECTION_NAMES, directionNamed } from '../../maze/direction';
import type { Maze } from '../../maze/maze';

export function checkArgument(schema: Schema, value: unknown, name: string): void {
  const [problem] = problemsIn(schema, value, name);
  if (problem) throw new TypeError(problem.message);
}

export function checkCell({ size }: Maze, cell: number, name: string): void {
  const isOnBoard = Number.isInteger(cell) && cell >= 0 && cell < size;
  if (!isOnBoard) checkArgument(wholeNumber(0, size - 1), cell, name);
}

/** Reads a direction's name, in any letter case. Null and undefined are no direction. */
export function directionIn(value: unknown, name: string): Direction | undefined {
  if (isNil(value)) return undefined;
  const direction = typeof value === 'string' ? directionNamed(value.toLowerCase()) : undefined;
  if (direction === undefined) checkArgument(ownName(DIRECTION_NAMES), value, name);
  return direction;
}
