import { startEffect } from '../../../engine/effects';
import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';
import { EFFECT_SECONDS, INSTANT_EFFECTS, type OwnTile } from '../../../maze/own-tiles';
import { anyTile } from '../needs';

/**
 * A tile's `effect` starts when Pacman takes it or, if it can't be taken, each time that he steps on it.
 * What each effect does is a file in ../effects.
 */
export const effectTiles: Mechanic = {
  isNeeded: anyTile(({ effect }) => effect),

  onEnter(game, cell) {
    const { own } = game.stage.maze.tiles[cell];
    if (own && !own.take) start(game, own);
  },
  onTake(game, { own }) {
    if (own) start(game, own);
  },
};

function start(game: Game, { effect, seconds = EFFECT_SECONDS }: OwnTile): void {
  if (!effect) return;
  if (!INSTANT_EFFECTS.includes(effect)) startEffect(game, effect, seconds);
  game.emit({ type: 'effect', cell: game.state.pacman.cell, effect, seconds });
  game.stage.hooks.onEffect?.(game, effect, seconds);
}
