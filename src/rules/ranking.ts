import { PACMAN_SEAT } from '../engine/events';
import type { Setup } from '../engine/game';
import type { Level } from '../engine/level';
import type { Recording } from '../engine/recording';
import { findRuleSet } from './rule-sets';

/** Why a game isn't ranked. The code is the server's, and the message is for the player. */
export interface Unranked {
  readonly code: 'assisted' | 'late-start' | 'steered-ghosts' | 'old-revision' | 'custom-level';
  readonly message: string;
}

/**
 * Decides what is ranked, for the page and the server alike. Null means that the game counts.
 * `onDailyBoard` says that its level is a daily maze, and that it is going to that day's board.
 */
export function whyUnranked(
  { setup, assisted, inputs }: Recording,
  onDailyBoard = false,
): Unranked | null {
  const { rules, level, pack, startLevel } = setup;
  if (assisted) return { code: 'assisted', message: "Practice and slowed games aren't ranked." };
  if (startLevel !== 1) {
    const message = `Only games from level 1 are ranked, and this one began at level ${startLevel}.`;
    return { code: 'late-start', message };
  }
  if (inputs.some(({ seat, direction }) => seat !== PACMAN_SEAT && direction !== null)) {
    return {
      code: 'steered-ghosts',
      message: "Games in which players steer ghosts aren't ranked.",
    };
  }
  const current = findRuleSet(rules.id);
  if (rules.revision !== current?.revision) {
    const message = `This game was played under older rules of ${rules.name}. Reload the page for the new ones.`;
    return { code: 'old-revision', message };
  }
  if ((pack || level) && !(onDailyBoard && soleLevel(setup))) {
    return { code: 'custom-level', message: "This maze has no top ten: it isn't a built-in one." };
  }
  if (rules.levels !== current.levels || rules.lastLevel !== current.lastLevel) {
    const message = `This game was played on other mazes than ${rules.name} has here. Reload the page for the new ones.`;
    return { code: 'old-revision', message };
  }
  return null;
}

/**
 * The maze of a game that could be a daily one: a pack of one with the rule set's lives, or a
 * level that is played as every level, as in released replays.
 */
export function soleLevel({ level, pack }: Setup): Level | undefined {
  return pack?.levels.length === 1 && pack.lives === undefined ? pack.levels[0] : level;
}
