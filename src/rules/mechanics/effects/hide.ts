import { effectClasses, hasEffect } from '../../../engine/effects';
import type { Mechanic } from '../../../engine/mechanic';
import { anyTile } from '../needs';

/** While the effect `hide` lasts, ghosts scatter and can't catch Pacman. He can still eat frightened ones. */
export const hide: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect === 'hide'),

  scatters: ({ game }, usual) => usual || hasEffect(game, 'hide'),
  // A quirk may have a ghost aim at Pacman even while it scatters.
  target: ({ game, mode, role }, usual) =>
    hasEffect(game, 'hide') && mode === 'scatter' ? role.corner : usual,
  preventsMeeting: ({ game, state }) => hasEffect(game, 'hide') && !state.frightened,
  pacmanClasses: ({ game }, usual) => [...usual, ...effectClasses(game, 'hide', 'hiding')],
};
