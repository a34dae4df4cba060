import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';

/** A habit of the 1980 machine. It is a mechanic that runs on a level which picks it by name. */
export type Quirk = Omit<Mechanic, 'isNeeded'>;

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
