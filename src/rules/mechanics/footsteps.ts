import type { Mechanic } from '../../engine/mechanic';

/** A tile that has a `sound`, such as mud, is heard each time that Pacman steps on it. */
export const footsteps: Mechanic = {
  isNeeded: ({ maze }) => maze.cellsBySymbol((tile) => tile.sound).length > 0,

  onEnter(game, cell) {
    if (game.stage.maze.tiles[cell].sound) game.emit({ type: 'step', cell });
  },
};
