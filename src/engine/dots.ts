import { hasCell, removeCell } from './cell-set';
import { energize } from './energizer';
import type { Game } from './game';
import { award } from './scoring';

/** Pacman eats the dot or energizer on his cell, if there is one. */
export function eatDot(game: Game): void {
  const { state, stage, rules } = game;
  const { cell } = state.pacman;
  const type = hasCell(state.uneaten, cell) && stage.maze.tiles[cell].edible;
  if (!type) return;
  removeCell(state.uneaten, cell);
  state.remaining--;

  game.emit({ type, cell, points: rules.points[type] });
  award(game, rules.points[type]);
  if (type === 'energizer') energize(game);
  stage.variant.onEat?.(game, type);
}
