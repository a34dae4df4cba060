import { type Setup, ownPack, rulesOf } from '../engine/setup';
import { findRuleSet, RULE_SETS } from '../rules/rule-sets';

/** The highest level that a game with no last level may start at. */
export const MAX_ENDLESS_LEVEL = 1_000_000;

/** Fills in the defaults that the command and the library share. */
export function setupFor(asked: Partial<Setup>): Setup {
  const { pack, startLevel = 1, seed = 1 } = asked;
  const rules = asked.rules ?? findRuleSet(pack?.rules ?? '') ?? RULE_SETS[0];
  return { rules, pack: pack ?? ownPack(rules), startLevel, seed };
}

/** The highest level number that a game may start at. */
export function lastStartLevel(setup: Setup): number {
  return rulesOf(setup).lastLevel ?? MAX_ENDLESS_LEVEL;
}
