import type { Direction } from '../../../maze/direction';
import { NOWHERE } from '../../../maze/paths';
import type { Quirk } from './machine';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** The exit that the ghost has picked in advance, and the cell that it is an exit from. */
    plan?: Direction;
    planCell?: number;
  }
}

/** A ghost picks its exit from each cell one cell early, and a later target doesn't change it. */
export const planAhead: Quirk = {
  forceExit: ({ state: { cell, notes } }) => (notes.planCell === cell ? notes.plan : undefined),
  onExit(ghost, exit) {
    const { notes, cell } = ghost.state;
    notes.planCell = ghost.paths.leadsTo(cell, exit);
    notes.plan = ghost.exitFrom(notes.planCell, exit) ?? undefined;
  },
  onTick({ state }) {
    for (const ghost of state.ghosts) if (ghost.status === 'eaten') ghost.notes.planCell = NOWHERE;
  },
};
