import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';

/** In the order that the title screen offers them. The first is the default. */
export const RULE_SETS: readonly RuleSet[] = [classic];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}
