import type { Game } from '../../../engine/game';
import type { Ghost } from '../../../engine/ghost';
import { onLevel } from '../../../engine/rule-set';
import { toTicks } from '../../../engine/units';
import { type Quirk, scaledDots } from './machine';

declare module '../../../engine/state' {
  interface LevelNotes {
    /** Each ghost's own count of dots, by its index. */
    [own: `dots${number}`]: number | undefined;
    /** The count of dots that all ghosts share after a lost life. */
    sharedDots?: number;
    /** The ticks since Pacman last ate a dot. */
    idleTicks?: number;
  }
}

/** The dots that each of the four ghosts waits for, in a row for each level. */
const OWN_LIMITS = [
  [0, 0, 30, 60],
  [0, 0, 0, 50],
  [0, 0, 0, 0],
];
/** After a death, the shared count at which each leaves. */
const SHARED_MARKS = [0, 7, 17, 32];
/** The time without a dot that lets the next ghost out, by level. */
const IDLE_SECONDS = [4, 4, 4, 4, 3];

function firstWaiting({ ghosts }: Game): Ghost | undefined {
  return ghosts.find(({ role, state }) => state.status === 'house' && role.index > 0);
}

function isAtSharedMark({ game, role }: Ghost): boolean {
  return game.state.notes.sharedDots === scaledDots(game, SHARED_MARKS[role.index % 4]);
}

function ownDots({ game, role }: Ghost): number {
  return game.state.notes[`dots${role.index}`] ?? 0;
}

function hasOwnDots(ghost: Ghost): boolean {
  const { game, role } = ghost;
  const limit = onLevel<number[]>(OWN_LIMITS, game.state.level)[role.index % 4];
  return ownDots(ghost) >= scaledDots(game, limit);
}

/**
 * The machine's three ways out of the house: each ghost's own count of dots, one shared count
 * that replaces those after a death, and a timer for when Pacman stops eating.
 */
export const dotCounters: Quirk = {
  onTake(game, { edible }) {
    if (!edible) return;
    const { notes } = game.state;
    notes.idleTicks = 0;
    const waiting = firstWaiting(game);
    if (notes.sharedDots !== undefined) notes.sharedDots++;
    else if (waiting) notes[`dots${waiting.role.index}`] = ownDots(waiting) + 1;
  },
  onLifeStart({ state: { notes, livesLost } }) {
    if (livesLost > 0) notes.sharedDots = 0;
    notes.idleTicks = 0;
  },
  onTick(game) {
    const { notes, level } = game.state;
    notes.idleTicks = (notes.idleTicks ?? 0) + 1;
    if (notes.idleTicks >= toTicks(onLevel(IDLE_SECONDS, level))) {
      notes.idleTicks = 0;
      const waiting = firstWaiting(game);
      if (waiting) waiting.state.status = 'leaving';
    }
    const fourth = game.ghosts.at(3);
    if (fourth?.state.status === 'house' && isAtSharedMark(fourth)) delete notes.sharedDots;
  },
  mayLeaveHouse(ghost) {
    const { game, role } = ghost;
    if (role.index === 0) return true;
    if (game.state.notes.sharedDots === undefined) {
      return ghost === firstWaiting(game) && hasOwnDots(ghost);
    }
    return role.index !== 3 && isAtSharedMark(ghost);
  },
};
