import type { Game } from '../../engine/game';

/** The machine's speeds are percentages of this many cells a second. */
const FULL_SPEED = 9.375;
/** The dots and energizers of the machine's maze. */
const MACHINE_DOTS = 244;

export function percent(share: number): number {
  return (FULL_SPEED * share) / 100;
}

/** A count of dots on the machine's maze, scaled to this one. */
export function scaledDots({ stage }: Game, dots: number): number {
  return Math.round((dots * stage.maze.edibles.length) / MACHINE_DOTS);
}
