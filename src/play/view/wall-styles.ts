// What each style of wall is made of. styles/game/walls.css gives the parts their colours.
import type { WallStyle } from '../../engine/art';
import type { Level } from '../../engine/level';
import { type Loop, roundedPath, shrink } from './contour';

/** The settings of a level that decide how its walls look. A whole level will do. */
export type WallLook = Pick<Level, 'walls' | 'art' | 'palette'>;

/** One coat of paint: its class, and its shape for a loop. A later coat covers an earlier one. */
export type Coat = readonly [name: string, shape: (loop: Loop) => string];

function rounded(top: number, sides: number, bottom: number, outer: number, inner: number) {
  return (loop: Loop): string => roundedPath(shrink(loop, { top, sides, bottom }), outer, inner);
}

const SOLID: readonly Coat[] = [
  ['wall-side', rounded(28, 30, 28, 28, 16)],
  ['wall-rim', rounded(28, 30, 46, 28, 16)],
  ['wall-top', rounded(35, 34, 49, 24, 20)],
];

export const COATS: Record<WallStyle, readonly Coat[]> = {
  outline: [['wall-fill', rounded(40, 40, 40, 69, 31)]],
  solid: SOLID,
  brick: SOLID,
  hedge: SOLID,
};
