import { toLower } from 'lodash-es';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import type { RuleSet } from '../engine/rule-set';
import { arcade } from './arcade';
import { blitz } from './blitz';
import { classic } from './classic';
import { hunt } from './hunt';
import { marathon } from './marathon';
import { orchard } from './orchard';
import { rush } from './rush';
import { versus } from './versus';

/** The rule sets, in the order that the title screen offers them. The first is the default. */
export const RULE_SETS: readonly RuleSet[] = [
  classic,
  blitz,
  marathon,
  rush,
  orchard,
  hunt,
  versus,
  arcade,
];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}

/** Finds a rule set by an id that a person wrote, in any letter case. */
export function ruleSetNamed(text: string): RuleSet | undefined {
  return RULE_SETS.find(({ id }) => toLower(id) === toLower(text));
}

/** The rule set that a level or a pack asks for, or the default. */
export function rulesFor({ rules = '' }: Level | Pack, otherwise = RULE_SETS[0]): RuleSet {
  return ruleSetNamed(rules) ?? otherwise;
}
