import { areEnemies } from '../../../engine/names';
import type { RuleSet } from '../../../engine/rule-set';
import { rulesOf, isOwnGame } from '../../../engine/setup';
import { titleOf } from '../../../formats/pack-of-one';
import { dailyTwist } from '../../../generator/daily';
import { ghostsByLevel } from '../../../play/story/cast';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import type { Choice } from '../../picking/choice';

/** What the title screen and the gallery say of a game. */
export interface Introduction {
  readonly title: string;
  readonly author?: string;
  /** Its blurb, or else what it holds. */
  readonly summary: string;
  /** Names the rules, if they aren't the pack's own and the summary doesn't. */
  readonly rulesRemark: string;
}

const DAILY_SUMMARY = 'One maze for everyone. Clear it to win.';
const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

export function introduce(choice: Choice): Introduction {
  const { pack, rules } = choice;
  const twist = choice.day && dailyTwist(choice.day);
  if (twist) return { title: twist.name, summary: twist.rule, rulesRemark: '' };
  const blurb = pack.blurb?.trim();
  return {
    title: pack.repeats && isOwnGame(choice) ? rules.name : titleOf(pack),
    author: pack.author?.trim(),
    summary: blurb || summaryOf(choice),
    rulesRemark: blurb && rules.id !== rulesFor(pack).id ? `${rules.name} rules.` : '',
  };
}

function summaryOf(choice: Choice): string {
  const rules = rulesOf(choice);
  if (isOwnGame(choice)) return rules.summary;
  if (choice.day) return DAILY_SUMMARY;
  return (rules.id === RULE_SETS[0].id ? '' : `${rules.name} rules. `) + contentsOf(rules);
}

function contentsOf(rules: RuleSet): string {
  const { levels, lastLevel, lives } = rules;
  const ghosts = ghostsByLevel(rules);
  const counts = ghosts.map(({ length }) => length);
  const most = Math.max(0, ...counts);
  const foes = areEnemies(ghosts.flat().map(({ role }) => role))
    ? counted(most, 'enemy', 'enemies')
    : counted(most, 'ghost', 'ghosts');
  return `${[
    levels.length === 1 ? 'One maze' : `${levels.length} mazes`,
    ...(lastLevel === null ? ['no end'] : []),
    counts.every((count) => count === most) ? foes : `up to ${foes}`,
    counted(lives, 'life', 'lives'),
  ].join(', ')}.`;
}

function counted(count: number, one: string, many: string): string {
  return `${NUMBERS[count] ?? count} ${count === 1 ? one : many}`;
}
