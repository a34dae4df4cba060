import type { Mechanic } from '../../engine/mechanic';
import type { Tile } from '../../maze/tiles';

/** A tile that has a `sound`, such as mud, is heard each time that Pacman steps on it, unless it acts in another way. */
export const footsteps: Mechanic = {
  isNeeded: ({ maze }) => maze.usedTiles.some(isHeardUnderfoot),

  onEnter(game, cell) {
    if (isHeardUnderfoot(game.stage.maze.tiles[cell])) game.emit({ type: 'step', cell });
  },
};

function isHeardUnderfoot({ sound, own = {} }: Tile): boolean {
  return sound !== undefined && !(own.take ?? own.effect ?? own.deadly ?? own.exit);
}
