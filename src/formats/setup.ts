import type { Setup } from '../engine/game';
import { rulesOf } from '../engine/pack';
import { findRuleSet, RULE_SETS } from '../rules/rule-sets';

/** The highest level that a game with no last level may start at. */
export const MAX_ENDLESS_LEVEL = 1_000_000;

/** Fills in the defaults that the command and the library share. */
export function setupFor({ rules, level, pack, startLevel = 1, seed = 1 }: Partial<Setup>): Setup {
  const asked = findRuleSet((level ?? pack)?.rules ?? '');
  return { rules: rules ?? asked ?? RULE_SETS[0], level, pack, startLevel, seed };
}

/** The highest level number that a game may start at. */
export function lastStartLevel(setup: Setup): number {
  return rulesOf(setup).lastLevel ?? MAX_ENDLESS_LEVEL;
}
