import type { Quirk } from './quirks';

/** Pacman stands still for one tick on eating a dot, and for three on an energizer. */
export const eatingPauses: Quirk = {
  onEat({ state }, what) {
    state.pacman.notes.chewing = what === 'dot' ? 1 : 3;
  },
  onTick({ state: { pacman } }) {
    if (pacman.notes.chewing) pacman.notes.chewing--;
  },
  pacmanSpeed: ({ state }) => (state.notes.chewing ? 0 : undefined),
};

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
