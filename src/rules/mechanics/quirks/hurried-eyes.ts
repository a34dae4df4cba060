import type { Quirk } from './machine';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** Whether the ghost was eaten before this tick. */
    homing?: 0 | 1;
  }
}

/**
 * Eyes that were already heading home keep going while play is held for another ghost.
 * The fright ends early once every ghost has revived.
 */
export const hurriedEyes: Quirk = {
  onTick({ state }) {
    for (const ghost of state.ghosts) ghost.notes.homing = ghost.status === 'eaten' ? 1 : 0;
    const allRevived = state.ghosts.every(({ frightened, notes }) => !frightened && !notes.homing);
    if (allRevived && state.ghosts.length > 0) state.energizerTicks = 0;
  },
  onHold({ state, ghosts }) {
    if (state.phase !== 'playing') return;
    for (const ghost of ghosts) {
      if (ghost.state.notes.homing && ghost.state.status === 'eaten') ghost.move();
    }
  },
};
