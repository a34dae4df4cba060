import type { Quirk } from './quirks';

/** The player stands still for one tick on eating a dot, and for three on an energizer. */
export const eatingPauses: Quirk = {
  onEat({ state }, what) {
    state.pacman.notes.chewing = what === 'dot' ? 1 : 3;
  },
  onTick({ state: { pacman } }) {
    if (pacman.notes.chewing) pacman.notes.chewing--;
  },
  pacmanSpeed: ({ state }) => (state.notes.chewing ? 0 : undefined),
};
