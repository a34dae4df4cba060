import type { Game } from './game';

/** Half a flash. Slow enough to stay under three flashes a second. */
const FLASH_TICKS = 14;

/** Frightens every ghost that isn't eaten, and restarts the time and the points. */
export function energize({ state, stage }: Game): void {
  if (stage.energizerTicks === 0) return;
  state.energizerTicks = stage.energizerTicks;
  state.ghostsEaten = 0;
  for (const ghost of state.ghosts) ghost.frightened = ghost.status !== 'eaten';
}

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
