import { hasCell } from '../../engine/cell-set';
import type { Mechanic } from '../../engine/mechanic';
import { keysOf } from '../../maze/reach';

export const KEY_POINTS = 100;

/** A key scores, and the last key of a lock opens that lock's gates for the rest of the level. */
export const keys: Mechanic = {
  isNeeded: ({ maze }) => maze.pickups.some((cell) => maze.tiles[cell].key),

  onTake(game, { key: lock }) {
    if (!lock) return;
    const { state, stage } = game;
    const { cell } = state.pacman;
    game.emit({ type: 'key', cell, points: KEY_POINTS });
    game.award(KEY_POINTS);

    if (keysOf(stage.maze, lock).some((key) => hasCell(state.uneaten, key))) return;
    state.openLocks |= lock;
    game.emit({ type: 'gates-opened', cell });
  },
};
