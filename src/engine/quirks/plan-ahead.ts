import type { Direction } from '../../maze/direction';
import type { Quirk } from './quirks';

const NO_PLAN = -1;

/** A ghost picks its exit from each cell one cell early, and a later target doesn't change it. */
export const planAhead: Quirk = {
  forceExit: ({ state: { cell, notes } }) =>
    notes.planCell === cell ? (notes.plan as Direction) : undefined,
  onExit(ghost, exit) {
    const { notes, cell } = ghost.state;
    notes.planCell = ghost.maze.neighbour(cell, exit);
    notes.plan = ghost.exitFrom(notes.planCell, exit) ?? exit;
  },
  onTick({ state }) {
    for (const ghost of state.ghosts) if (ghost.status === 'eaten') ghost.notes.planCell = NO_PLAN;
  },
};
