import type { Mechanic } from '../../../engine/mechanic';
import { anyTile } from '../needs';

/** A tile's `ghostSpeed` multiplies the speed of a ghost on it. Eyes keep their own speed. */
export const ghostSpeedTiles: Mechanic = {
  isNeeded: anyTile(({ ghostSpeed }) => ghostSpeed),

  ghostSpeed: ({ maze, state }, usual) =>
    state.status === 'eaten' ? usual : usual * (maze.tiles[state.cell].own?.ghostSpeed ?? 1),
};
