import type { Mechanic } from '../../../engine/mechanic';
import { anyTile } from '../needs';

/** A tile with `take` is a thing that Pacman picks up for its points. A needed one counts as a dot does. */
export const things: Mechanic = {
  isNeeded: anyTile(({ take }) => take),

  onTake(game, { own }) {
    if (!own) return;
    const { points = 0, take } = own;
    if (take === 'needed') game.state.remaining--;
    game.emit({ type: 'thing', cell: game.state.pacman.cell, points });
    game.award(points);
  },
};
