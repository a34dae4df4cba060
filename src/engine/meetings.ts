import type { Game } from './game';
import type { Ghost } from './ghost';
import { toTicks } from './units';

/** Eats every frightened ghost that Pacman meets. */
export function eatGhosts(game: Game): void {
  const { state, rules, pacman } = game;
  if (state.energizerTicks === 0) return;
  for (const [index, ghost] of game.ghosts.entries()) {
    if (!ghost.state.frightened || !ghost.meets(pacman) || isPrevented(ghost)) continue;
    const points = game.worthOf('ghost', rules.points.ghost * 2 ** state.ghostsEaten++);
    game.emit({ type: 'ghost-eaten', ghost: index, cell: ghost.state.cell, points });
    game.award(points);
    ghost.beEaten();
    state.hold = toTicks(rules.ghostEatenSeconds);
  }
}

/** How far along its chain a ghost of so many points is, from 0 for the first up to 4. */
export function chainStep(points: number, { rules }: Game): number {
  return Math.min(4, Math.log2(points / rules.points.ghost) || 0);
}

/** The first dangerous ghost that Pacman meets, if there is one. */
export function findCatcher({ ghosts, pacman }: Game): Ghost | undefined {
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (!ghost.meets(pacman) || ghost.state.frightened || ghost.state.status === 'eaten') continue;
    if (!isPrevented(ghost)) return ghost;
  }
  return undefined;
}

function isPrevented(ghost: Ghost): boolean {
  return ghost.game.stage.hooks.preventsMeeting?.(ghost) ?? false;
}
