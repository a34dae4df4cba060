// The usual ways for a mechanic to say which levels need it.
import type { GhostRole } from '../../engine/ghost-roles';
import type { Mechanic } from '../../engine/mechanic';
import { type Goal, goalsOf } from '../../maze/goals';
import type { OwnTile } from '../../maze/own-tiles';

type Need = Mechanic['isNeeded'];

/** The map uses a tile of the legend that matches. */
export function anyTile(matches: (tile: OwnTile) => unknown): Need {
  return ({ maze }) => maze.usedTiles.some(({ own }) => own && matches(own));
}

export function anyGhost(matches: (role: GhostRole) => unknown): Need {
  return ({ ghosts }) => ghosts.some(matches);
}

/** The level has this goal. A score attack ignores goals. */
export function hasGoal(goal: Goal): Need {
  return ({ level }, rules) => !rules.scoreAttack && goalsOf(level).includes(goal);
}
