import type { Mechanic } from '../../../engine/mechanic';
import { anyTile } from '../needs';

/** The effect `life` gives one more life, at once. */
export const life: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect === 'life'),

  onEffect(game, effect) {
    if (effect !== 'life') return;
    game.state.lives++;
    game.emit({ type: 'extra-life' });
  },
};
