import type { Setup } from '../engine/game';
import type { Level } from '../engine/level';
import type { Recording } from '../engine/recording';
import { type Unranked, whyNotCounted } from './counted';
import { findRuleSet } from './rule-sets';

/**
 * Decides what a server ranks, for the page and the server alike. Null means that the game counts.
 * `onDailyBoard` says that its level is a daily maze, and that it is going to that day's board.
 */
export function whyUnranked(recording: Recording, onDailyBoard = false): Unranked | null {
  return whyNotCounted(recording) ?? whyOffTheBoards(recording.setup, onDailyBoard);
}

function whyOffTheBoards(setup: Setup, onDailyBoard: boolean): Unranked | null {
  const { rules, level, pack } = setup;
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
