// The earlier revisions of the rule sets, which old replays are played under.
import type { RuleSet } from '../engine/rule-set';
import frozen from './fixtures/mazes.json';
import { RULE_SETS } from './rule-sets';

export type Mazes = Pick<RuleSet, 'levels' | 'lastLevel'>;

/**
 * The mazes that were released, by rule set and by the revision that first had them.
 * `npm run freeze` adds to them.
 */
export const FROZEN_MAZES = frozen as Record<string, Record<number, Mazes>>;

/** The rule sets whose revision 2 added late turns, and changed nothing else. */
const GAINED_LATE_TURNS = ['classic', 'marathon', 'rush', 'orchard', 'hunt', 'versus', 'arcade'];

/** Released revisions that have since been tuned. See "Tuning a rule" in docs/replays.md. */
const RETIRED: readonly RuleSet[] = RULE_SETS.filter(({ id }) =>
  GAINED_LATE_TURNS.includes(id),
).map((rules) => ({ ...rules, revision: 1, lateTurns: false }));

export const REVISIONS: readonly RuleSet[] = [...RULE_SETS, ...RETIRED];

export function findRevision(id: string, revision: number, among = REVISIONS): RuleSet | undefined {
  return among.find((rules) => rules.id === id && rules.revision === revision);
}

/** The revision whose leaderboards a rule set's scores go to. It is an earlier one where the boards were kept. */
export function boardRevision({ id, revision }: RuleSet): number {
  return revision === 2 && GAINED_LATE_TURNS.includes(id) ? 1 : revision;
}

export function releasedMazes({ id, revision }: RuleSet): Mazes | undefined {
  return Object.entries(FROZEN_MAZES[id] ?? {}).findLast(([first]) => +first <= revision)?.[1];
}

/** A rule set on the mazes that its revision was released with, whatever src/levels/ now holds. */
export function asReleased(rules: RuleSet): RuleSet {
  return { ...rules, ...releasedMazes(rules) };
}
