import type { Level } from '../engine/level';
import type { Recording } from '../engine/recording';
import { type Setup, isOwnGame, levelOf } from '../engine/setup';
import { type Unranked, whyNotCounted } from './counted';
import { findRuleSet } from './rule-sets';

/**
 * Decides what a server ranks, for the page and the server alike. Null means that the game counts.
 * `day` is given, as YYYY-MM-DD, if its level is that day's maze and it is going to that day's board.
 */
export function whyUnranked(recording: Recording, day?: string): Unranked | null {
  return whyNotCounted(recording) ?? whyOffTheBoards(recording.setup, day);
}

function whyOffTheBoards(setup: Setup, day?: string): Unranked | null {
  const { rules, seed } = setup;
  const current = findRuleSet(rules.id);
  if (rules.revision !== current?.revision) {
    const message = `This game was played under older rules of ${rules.name}. Reload the page for the new ones.`;
    return { code: 'old-revision', message };
  }
  if (!isOwnGame(setup) && !(day && soleLevel(setup))) {
    return { code: 'custom-level', message: "This maze has no top ten: it isn't a built-in one." };
  }
  if (day && seed !== dailySeed(day)) {
    const message = `A daily game is ranked only on the day's seed, ${dailySeed(day)}, and this one had ${seed}.`;
    return { code: 'custom-level', message };
  }
  if (rules.levels !== current.levels || rules.lastLevel !== current.lastLevel) {
    const message = `This game was played on other mazes than ${rules.name} has here. Reload the page for the new ones.`;
    return { code: 'old-revision', message };
  }
  return null;
}

/** The seed that everyone plays on a day, which is the date's digits. */
export function dailySeed(day: string): number {
  return Number(day.replaceAll('-', ''));
}

/**
 * The maze of a game that could be a daily one, which is a pack of one with the rule set's lives.
 * It has all that it takes from the pack, since a pack's cast changes how it plays.
 */
export function soleLevel(setup: Setup): Level | undefined {
  const { levels, lives } = setup.pack;
  return levels.length === 1 && lives === undefined && !isOwnGame(setup)
    ? levelOf(setup, 1)
    : undefined;
}
