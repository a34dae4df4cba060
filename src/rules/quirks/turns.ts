import type { Game } from '../../engine/game';
import { LEFT, opposite, RIGHT } from '../../maze/direction';
import { NOWHERE } from '../../maze/paths';
import type { Quirk } from './quirks';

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

/** Each scatter-chase switch and each energizer turns the ghosts back at their next cell centre. */
export const reversals: Quirk = {
  onCycleSwitch: orderReversal,
  onEat(game, what) {
    if (what === 'energizer') orderReversal(game);
  },
  onTick({ state }) {
    for (const ghost of state.ghosts) if (ghost.status === 'eaten') ghost.notes.reverse = 0;
  },
  forceExit({ paths, state }) {
    const back = opposite(state.facing);
    return state.notes.reverse && paths.isOpen(state.cell, back) ? back : undefined;
  },
  onExit({ state }) {
    state.notes.reverse = 0;
  },
};

/** Leaves out eyes, which must keep to the shortest way home. */
function orderReversal({ state }: Game): void {
  for (const ghost of state.ghosts) if (ghost.status !== 'eaten') ghost.notes.reverse = 1;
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
