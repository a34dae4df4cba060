import { ENERGIZER } from '../maze/tiles';
import { hasCell, removeCell } from './cell-set';
import { energize } from './energizer';
import type { Game } from './game';
import { award } from './scoring';

/** The player eats whatever dot or energizer their cell holds. */
export function eatDot(game: Game): void {
  const { state, stage, rules } = game;
  const { cell } = state.pacman;
  if (!hasCell(state.uneaten, cell)) return;
  removeCell(state.uneaten, cell);
  state.remaining--;

  const type = stage.maze.symbols[cell] === ENERGIZER ? 'energizer' : 'dot';
  game.emit({ type, cell, points: rules.points[type] });
  award(game, rules.points[type]);
  if (type === 'energizer') energize(game);
  for (const quirk of stage.quirks) quirk.onEat?.(game, type);
}
