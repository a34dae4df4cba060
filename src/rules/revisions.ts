// Only replays and the server import this file, which keeps it out of the first load.
import type { RuleSet } from '../engine/rule-set';
import frozen from './fixtures/mazes.json';
import { RULE_SETS } from './rule-sets';

export type Mazes = Pick<RuleSet, 'levels' | 'lastLevel'>;

/** The mazes that were released, by rule set and revision. `npm run freeze` adds to them. */
export const FROZEN_MAZES = frozen as Record<string, Record<number, Mazes>>;

/** Released revisions that have since been tuned, each with its own numbers, and `asReleased`. */
const RETIRED: readonly RuleSet[] = [];

export const REVISIONS: readonly RuleSet[] = [...RULE_SETS, ...RETIRED];

export function findRevision(id: string, revision: number, among = REVISIONS): RuleSet | undefined {
  return among.find((rules) => rules.id === id && rules.revision === revision);
}

/** A rule set on the mazes that its revision was released with, whatever src/levels/ now holds. */
export function asReleased(rules: RuleSet): RuleSet {
  return { ...rules, ...FROZEN_MAZES[rules.id]?.[rules.revision] };
}
