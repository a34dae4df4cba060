import { LEFT, RIGHT } from '../../../maze/direction';
import type { Quirk } from './machine';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** Whether the ghost has yet to choose an exit since it left the house. */
    indoors?: 0 | 1;
  }
}

/** Out of the door a ghost heads left, or right if it was told to reverse while inside. */
export const leaveSideways: Quirk = {
  forceExit({ paths, state: { cell, notes } }) {
    const side = notes.reverse ? RIGHT : LEFT;
    return notes.indoors && paths.isOpen(cell, side) ? side : undefined;
  },
  onTick({ state }) {
    for (const { status, notes } of state.ghosts) {
      if (status !== 'roaming') notes.indoors = status === 'leaving' ? 1 : 0;
    }
  },
  onExit({ state }) {
    state.notes.indoors = 0;
  },
};
