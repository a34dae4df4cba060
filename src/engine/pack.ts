import type { Level } from './level';
import type { RuleSet } from './rule-set';

/** A whole game as data: levels that are played in order, with one score and one set of lives. */
export interface Pack {
  readonly version?: 1;
  readonly title?: string;
  readonly author?: string;
  /** The id of the rule set that it is meant for. */
  readonly rules?: string;
  readonly lives?: number;
  readonly levels: readonly Level[];
}

/** A rule set with a pack's levels and lives, if it has one. An endless one goes round the pack again. */
export function rulesOf({ rules, pack }: { rules: RuleSet; pack?: Pack }): RuleSet {
  if (!pack) return rules;
  const { levels, lives = rules.lives } = pack;
  return { ...rules, levels, lives, lastLevel: rules.lastLevel === null ? null : levels.length };
}
