import type { Game } from './game';
import type { Ghost } from './ghost';
import { hasBody } from './state';
import { toTicks } from './units';

/** Eats every frightened ghost that Pacman meets. */
export function eatGhosts(game: Game): void {
  const { state, rules, pacman } = game;
  if (state.energizerTicks === 0) return;
  for (const ghost of game.ghosts) {
    if (!ghost.state.frightened || !ghost.meets(pacman) || isPrevented(ghost)) continue;
    if (bite(ghost, 'pacman')) state.hold = toTicks(rules.ghostEatenSeconds);
  }
}

/** Scores a bite of a ghost, which eats it unless a mechanic gives it more. It says whether the ghost was bitten. */
export function bite(ghost: Ghost, by: 'pacman' | 'trap'): boolean {
  const { game } = ghost;
  const { hooks } = game.stage;
  if (hooks.preventsBite?.(ghost)) return false;
  // Only a frightened ghost is part of a chain.
  const doublings = ghost.state.frightened ? game.state.ghostsEaten++ : 0;
  const points = game.worthOf('ghost', game.rules.points.ghost * 2 ** doublings);
  const survives = hooks.survivesBite?.(ghost) ?? false;
  game.emit({
    type: survives ? 'ghost-bitten' : 'ghost-eaten',
    ghost: ghost.role.index,
    cell: ghost.state.cell,
    points,
    ...(by === 'trap' && { byTrap: true }),
  });
  game.award(points);
  if (!survives) ghost.beEaten();
  return true;
}

/** How far along its chain a ghost of so many points is, from 0 for the first up to 4. */
export function chainStep(points: number, { rules }: Game): number {
  return Math.min(4, Math.log2(points / rules.points.ghost) || 0);
}

/** The first dangerous ghost that Pacman meets, if there is one. */
export function findCatcher({ ghosts, pacman }: Game): Ghost | undefined {
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (!ghost.meets(pacman) || ghost.state.frightened || !hasBody(ghost.state)) continue;
    if (!isPrevented(ghost)) return ghost;
  }
  return undefined;
}

function isPrevented(ghost: Ghost): boolean {
  return ghost.game.stage.hooks.preventsMeeting?.(ghost) ?? false;
}
