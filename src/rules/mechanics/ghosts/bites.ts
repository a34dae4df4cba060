import type { Ghost } from '../../../engine/ghost';
import type { Mechanic } from '../../../engine/mechanic';
import { hasBody } from '../../../engine/state';
import { toTicks } from '../../../engine/units';
import { anyGhost } from '../needs';

declare module '../../../engine/state' {
  interface LevelNotes {
    /** The bites that each ghost has taken, by its index. They last through lost lives, as eaten dots do. */
    [own: `bitten${number}`]: number | undefined;
  }
  interface CharacterNotes {
    /** The ticks for which a bitten ghost will still be harmless and safe. */
    dazed?: number;
  }
}

const DAZED_TICKS = toTicks(1);

/** A ghost with `bites` is a boss. A bite that isn't its last ends its fright, and dazes it for a second. */
export const bites: Mechanic = {
  isNeeded: anyGhost((role) => role.bites),

  onTick({ state }) {
    for (const { notes } of state.ghosts) if (notes.dazed) notes.dazed--;
  },
  preventsMeeting: isDazed,
  preventsBite: isDazed,
  survivesBite(ghost) {
    const { game, role, state } = ghost;
    const survives = bitesLeft(ghost) > 1;
    // A boss that is eaten comes back with all its bites.
    game.state.notes[`bitten${role.index}`] = survives ? bitesTaken(ghost) + 1 : 0;
    if (survives) {
      state.frightened = false;
      state.notes.dazed = DAZED_TICKS;
    }
    return survives;
  },

  ghostClasses(ghost, usual) {
    if ((ghost.role.bites ?? 1) === 1 || !hasBody(ghost.state)) return usual;
    return [...usual, 'boss', `bites-${bitesLeft(ghost)}`, ...(isDazed(ghost) ? ['dazed'] : [])];
  },
  addToReport({ ghosts }, report) {
    for (const ghost of ghosts) {
      if (ghost.role.bites) report.ghosts[ghost.role.index].bites = bitesLeft(ghost);
    }
  },
};

/** The bites that it would still take to eat a ghost. One that is eaten or gone has none. */
export function bitesLeft(ghost: Ghost): number {
  return hasBody(ghost.state) ? (ghost.role.bites ?? 1) - bitesTaken(ghost) : 0;
}

function bitesTaken({ game, role }: Ghost): number {
  return game.state.notes[`bitten${role.index}`] ?? 0;
}

function isDazed({ state }: Ghost): boolean {
  return Boolean(state.notes.dazed);
}
