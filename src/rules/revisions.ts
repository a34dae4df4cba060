import type { RuleSet } from '../engine/rule-set';
import { RULE_SETS } from './rule-sets';

/**
 * Released revisions that have since been tuned, each with its own numbers and mazes, so that
 * their replays still play. Only replays import this file, which keeps it out of the first load.
 */
const RETIRED: readonly RuleSet[] = [];

export const REVISIONS: readonly RuleSet[] = [...RULE_SETS, ...RETIRED];

export function findRevision(id: string, revision: number, among = REVISIONS): RuleSet | undefined {
  return among.find((rules) => rules.id === id && rules.revision === revision);
}
