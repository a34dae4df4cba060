import type { Game } from '../../../engine/game';
import { opposite } from '../../../maze/direction';
import type { Quirk } from './machine';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** Whether the ghost must turn back at its next cell centre. */
    reverse?: 0 | 1;
  }
}

/** Each scatter-chase switch and each energizer turns the ghosts back at their next cell centre. */
export const reversals: Quirk = {
  onCycleSwitch: orderReversal,
  onTake(game, { edible }) {
    if (edible === 'energizer') orderReversal(game);
  },
  onEffect(game, effect) {
    if (effect === 'frighten') orderReversal(game);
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

/** Tells the ghosts to turn back, apart from eaten ones, which must keep to the shortest way home. */
function orderReversal({ state }: Game): void {
  for (const ghost of state.ghosts) if (ghost.status !== 'eaten') ghost.notes.reverse = 1;
}
