import type { Quirk } from './machine';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** The ticks for which Pacman will still stand, after eating. */
    chewing?: number;
  }
}

/** Pacman stands still for one tick on eating a dot, and for three on an energizer. */
export const eatingPauses: Quirk = {
  onTake({ state }, { edible }) {
    if (edible) state.pacman.notes.chewing = edible === 'dot' ? 1 : 3;
  },
  onTick({ state: { pacman } }) {
    if (pacman.notes.chewing) pacman.notes.chewing--;
  },
  pacmanSpeed: ({ state }, usual) => (state.notes.chewing ? 0 : usual),
};
