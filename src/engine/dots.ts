import { hasCell, removeCell } from './cell-set';
import type { Game } from './game';

/** Half a flash. Slow enough to stay under three flashes a second. */
const FLASH_TICKS = 14;

/** Pacman eats the dot or energizer on his cell, if there is one. */
export function eatDot(game: Game): void {
  const { state, stage, rules } = game;
  const { cell } = state.pacman;
  const type = hasCell(state.uneaten, cell) && stage.maze.tiles[cell].edible;
  if (!type) return;
  removeCell(state.uneaten, cell);
  state.remaining--;

  game.emit({ type, cell, points: rules.points[type] });
  game.award(rules.points[type]);
  if (type === 'energizer') energize(game);
  stage.variant.onEat?.(game, type);
}

/** Frightens every ghost that isn't eaten, and restarts the time and the points. */
function energize({ state, stage }: Game): void {
  if (stage.energizerTicks === 0) return;
  state.energizerTicks = stage.energizerTicks;
  state.ghostsEaten = 0;
  for (const ghost of state.ghosts) ghost.frightened = ghost.status !== 'eaten';
}

/** Counts down the fright, and ends it. */
export function runEnergizer({ state }: Game): void {
  if (state.energizerTicks === 0 || --state.energizerTicks > 0) return;
  for (const ghost of state.ghosts) ghost.frightened = false;
}

/** Whether the fright is about to end. */
export function isRecovering({ state, stage }: Game): boolean {
  return state.energizerTicks <= stage.flashTicks;
}

/** Whether frightened ghosts are at the pale half of a warning flash. */
export function isFlashing(game: Game): boolean {
  return isRecovering(game) && Math.ceil(game.state.energizerTicks / FLASH_TICKS) % 2 === 1;
}
