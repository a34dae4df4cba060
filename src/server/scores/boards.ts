import type { BoardId } from '../protocol/api';
import { quote } from '../../formats/checks';
import { boardRevision } from '../../rules/revisions';
import { findRuleSet, RULE_SETS } from '../../rules/rule-sets';
import { Refused } from '../refused';

/** A board's name in the database. A revision that changes what can be scored starts afresh. */
export function boardKey({ rules, daily }: BoardId): string {
  const ruleSet = findRuleSet(rules);
  if (!ruleSet) {
    const known = RULE_SETS.map(({ id }) => id).join(', ');
    throw new Refused('bad-request', `There is no rule set ${quote(rules)}. Choose from ${known}.`);
  }
  return `${rules}/${boardRevision(ruleSet)}${daily ? `/${daily}` : ''}`;
}
