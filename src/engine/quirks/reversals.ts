import { opposite } from '../../maze/direction';
import type { Game } from '../game';
import type { Quirk } from './quirks';

/** Eyes aren't flagged, since nothing may take them off the shortest way home. */
function flagGhosts({ state }: Game): void {
  for (const ghost of state.ghosts) if (ghost.status !== 'eaten') ghost.notes.reverse = 1;
}

/** Each switch of mode and each energizer turns the ghosts back at their next cell centre. */
export const reversals: Quirk = {
  onCycleSwitch: flagGhosts,
  onEat(game, what) {
    if (what === 'energizer') flagGhosts(game);
  },
  onTick({ state }) {
    for (const ghost of state.ghosts) if (ghost.status === 'eaten') ghost.notes.reverse = 0;
  },
  forceExit({ maze, state }) {
    const back = opposite(state.facing);
    return state.notes.reverse && maze.isOpen(state.cell, back) ? back : undefined;
  },
  onExit({ state }) {
    state.notes.reverse = 0;
  },
};
