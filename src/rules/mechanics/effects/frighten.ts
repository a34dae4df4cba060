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
  // Another fright may outlast this one, and a quirk may end it early. The effect shows the time that is really left.
  afterGhostsMove({ state }) {
    if (!state.effects.frighten) return;
    if (state.energizerTicks > 0) state.effects.frighten = state.energizerTicks;
    else delete state.effects.frighten;
  },
};
