import type { Board } from '../../protocol/api';
import { quote } from '../../formats/checks';
import { findRuleSet, RULE_SETS } from '../../rules/rule-sets';
import { Refused } from '../refused';

/** A board's name in the database. Each revision of a rule set starts its boards afresh. */
export function boardKey({ rules, daily }: Board): string {
  const ruleSet = findRuleSet(rules);
  if (!ruleSet) {
    const known = RULE_SETS.map(({ id }) => id).join(', ');
    throw new Refused('bad-request', `There is no rule set ${quote(rules)}. Choose from ${known}.`);
  }
  return `${rules}/${ruleSet.revision}${daily ? `/${daily}` : ''}`;
}
