import { effectClasses, hasEffect } from '../../../engine/effects';
import type { Ghost } from '../../../engine/ghost';
import type { Mechanic } from '../../../engine/mechanic';
import { hasBody } from '../../../engine/state';
import { anyTile } from '../needs';

/** While the effect `freeze` lasts, ghosts stand still. They are still dangerous, and eyes still go home. */
export const freeze: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect === 'freeze'),

  ghostSpeed: (ghost, usual) => (isFrozen(ghost) ? 0 : usual),
  ghostClasses: (ghost, usual) =>
    isFrozen(ghost) ? [...usual, ...effectClasses(ghost.game, 'freeze', 'frozen')] : usual,
};

function isFrozen({ game, state }: Ghost): boolean {
  return hasEffect(game, 'freeze') && hasBody(state);
}
