import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';
import { hasGoal } from '../needs';

declare module '../../../engine/state' {
  interface LevelNotes {
    /** The indices of the ghosts that are gone. */
    gone?: number[];
  }
}

/** The goal `ghosts` holds when every ghost is gone. An eaten ghost stays gone, even after a lost life. */
export const ghostsGoal: Mechanic = {
  isNeeded: hasGoal('ghosts'),

  onLifeStart({ state }) {
    for (const index of state.notes.gone ?? []) state.ghosts[index].status = 'gone';
  },
  onGhostEaten({ game, role, state }) {
    state.status = 'gone';
    (game.state.notes.gone ??= []).push(role.index);
  },

  toGoal: (game, usual) => usual + ghostsLeft(game),
  goal: (game) => ({ goal: 'ghosts', left: ghostsLeft(game) }),
};

function ghostsLeft({ state }: Game): number {
  return state.ghosts.length - (state.notes.gone?.length ?? 0);
}
