import type { Game } from './game';
import { toTicks } from './units';

/** Eats every frightened ghost that Pacman meets. */
export function eatGhosts(game: Game): void {
  const { state, rules, pacman } = game;
  if (state.energizerTicks === 0) return;
  for (const [index, ghost] of game.ghosts.entries()) {
    if (!ghost.state.frightened || !ghost.meets(pacman)) continue;
    const most = rules.scoreAttack?.mostGhostPoints ?? Infinity;
    const points = Math.min(most, rules.points.ghost * 2 ** state.ghostsEaten++);
    game.emit({ type: 'ghost-eaten', ghost: index, cell: ghost.state.cell, points });
    game.award(points);
    ghost.beEaten();
    state.hold = toTicks(rules.ghostEatenSeconds);
  }
}

/** The index of the first dangerous ghost that Pacman meets, or -1. */
export function findCatcher({ ghosts, pacman }: Game): number {
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (ghost.meets(pacman) && !ghost.state.frightened && ghost.state.status !== 'eaten') {
      return index;
    }
  }
  return -1;
}
