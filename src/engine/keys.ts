import { hasCell, removeCell } from './cell-set';
import type { Game } from './game';

const KEY_POINTS = 100;

/** Pacman takes the key on his cell, if there is one. A lock's last key opens its gates. */
export function takeKey(game: Game): void {
  const { state } = game;
  const { tiles, keys } = game.stage.maze;
  const { cell } = state.pacman;
  const lock = tiles[cell].key;
  if (!lock || !hasCell(state.uneaten, cell)) return;
  removeCell(state.uneaten, cell);
  game.emit({ type: 'key', cell, points: KEY_POINTS });
  game.award(KEY_POINTS);

  if (keys.some((other) => tiles[other].key === lock && hasCell(state.uneaten, other))) return;
  state.openLocks |= lock;
  game.emit({ type: 'gates-opened', cell });
}
