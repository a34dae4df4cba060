import type { RuleSet } from '../engine/rule-set';
import { suggestion } from '../formats/suggestion';
import { findRuleSet, RULE_SETS } from '../rules/rule-sets';
import { wrongUsage } from './options';

const RULE_IDS = RULE_SETS.map(({ id }) => id);

export const RULES_HELP = `One of: ${RULE_IDS.join(', ')} (default: the level's own, or ${RULE_IDS[0]})`;

export function ruleSetNamed(id = RULE_IDS[0]): RuleSet {
  const rules = findRuleSet(id);
  if (!rules) throw wrongUsage(`There is no rule set "${id}". ${suggestion(id, RULE_IDS)}`);
  return rules;
}
