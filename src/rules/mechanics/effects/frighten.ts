import { frighten as frightenGhosts } from '../../../engine/dots';
import type { Mechanic } from '../../../engine/mechanic';
import { toTicks } from '../../../engine/units';
import { anyTile } from '../needs';

/** The effect `frighten` acts as an energizer does, for its own time. */
export const frighten: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect === 'frighten'),

  onEffect(game, effect, seconds) {
    if (effect === 'frighten') frightenGhosts(game, toTicks(seconds));
  },
};
