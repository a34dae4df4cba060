import { LEFT, RIGHT } from '../../maze/direction';
import type { Quirk } from './quirks';

/** Out of the door a ghost heads left, or right if it was told to reverse while inside. */
export const leaveSideways: Quirk = {
  forceExit({ maze, state: { cell, notes } }) {
    const side = notes.reverse ? RIGHT : LEFT;
    return notes.indoors && maze.isOpen(cell, side) ? side : undefined;
  },
  onTick({ state }) {
    for (const { status, notes } of state.ghosts) {
      if (status !== 'roaming') notes.indoors = Number(status === 'leaving');
    }
  },
  onExit({ state }) {
    state.notes.indoors = 0;
  },
};
