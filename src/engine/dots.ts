import type { Tile } from '../maze/tiles';
import { hasCell, removeCell } from './cell-set';
import type { Game } from './game';
import { toTicks } from './units';

/** Half a flash. Slow enough to stay under three flashes a second. */
const FLASH_TICKS = 14;

/** What there is to eat on a cell. A score attack lays dots and energizers on any plain floor. */
export function edibleAt({ state, stage }: Game, cell: number): Tile['edible'] {
  if (!hasCell(state.uneaten, cell)) return undefined;
  const { edible, key } = stage.maze.tiles[cell];
  if (!state.attack || key) return edible;
  return hasCell(state.attack.energizers, cell) ? 'energizer' : 'dot';
}

/** What a dot is worth just now. */
export function dotPoints({ state: { attack }, rules: { scoreAttack, points } }: Game): number {
  if (!attack || !scoreAttack) return points.dot;
  return scoreAttack.dotPoints[Math.floor(attack.streak / toTicks(scoreAttack.dotStepSeconds))];
}

/** Pacman eats the dot or energizer on his cell, if there is one. */
export function eatDot(game: Game): void {
  const { state, stage, rules } = game;
  const { cell } = state.pacman;
  const type = edibleAt(game, cell);
  if (!type) return;
  removeCell(state.uneaten, cell);
  state.remaining--;

  const points = type === 'dot' ? dotPoints(game) : rules.points.energizer;
  game.emit({ type, cell, points });
  game.award(points);
  if (type === 'energizer') energize(game);
  stage.variant.onEat?.(game, type);
}

/** Frightens every ghost that isn't eaten, and restarts the time and the points. */
function energize({ state, stage }: Game): void {
  if (stage.energizerTicks === 0) return;
  const keepsChain = state.attack && state.energizerTicks > 0;
  if (!keepsChain) state.ghostsEaten = 0;
  state.energizerTicks = stage.energizerTicks;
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
