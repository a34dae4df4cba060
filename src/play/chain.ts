import type { Game } from '../engine/game';

/** Effects grow no further than this, however many ghosts a level has. */
const LONGEST = 4;

/** How far along the chain a ghost of so many points is: 0 for the first, 1 for the second. */
export function chainStep(points: number, { rules }: Game): number {
  return Math.min(LONGEST, Math.log2(points / rules.points.ghost) || 0);
}
