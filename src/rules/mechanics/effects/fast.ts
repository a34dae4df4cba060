import { effectClasses, hasEffect } from '../../../engine/effects';
import type { Mechanic } from '../../../engine/mechanic';
import { anyTile } from '../needs';

export const FAST_FACTOR = 1.5;

/** While the effect `fast` lasts, Pacman moves at one and a half times his speed. */
export const fast: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect === 'fast'),

  pacmanSpeed: ({ game }, usual) => (hasEffect(game, 'fast') ? usual * FAST_FACTOR : usual),
  pacmanClasses: ({ game }, usual) => [...usual, ...effectClasses(game, 'fast', 'dashing')],
};
