import { uniqBy } from 'lodash-es';
import { type GhostRole, ghostRoles } from '../../../engine/ghost-roles';
import { givenName } from '../../../engine/names';
import type { RuleSet } from '../../../engine/rule-set';
import { rulesOf, isOwnGame } from '../../../engine/setup';
import { mazeOf, UnplayableLevel } from '../../../engine/stage';
import { titleOf } from '../../../formats/pack-of-one';
import { RULE_SETS } from '../../../rules/rule-sets';
import type { Choice } from '../../picking/choice';

/** What the title screen says of a game. */
export interface Introduction {
  readonly title: string;
  readonly author?: string;
  /** Everyone who is in any of its levels, once each. */
  readonly ghosts: readonly GhostRole[];
  readonly summary: string;
}

const DAILY_SUMMARY = 'One maze for everyone. Clear it to win.';
const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

export function introduce(choice: Choice): Introduction {
  const { pack, day } = choice;
  const rules = rulesOf(choice);
  const ghosts = ghostsByLevel(rules);
  const under = rules.id === RULE_SETS[0].id ? '' : `${rules.name} rules. `;
  const summary = day ? DAILY_SUMMARY : under + summaryOf(rules, ghosts);
  return {
    title: pack.repeats && isOwnGame(choice) ? rules.name : titleOf(pack),
    author: pack.author?.trim(),
    ghosts: castOf(ghosts),
    summary: isOwnGame(choice) ? rules.summary : summary,
  };
}

/** Levels with errors are left out. A built-in one shows its errors when a game reaches it. */
function ghostsByLevel(rules: RuleSet): GhostRole[][] {
  return rules.levels.flatMap((level, index) => {
    try {
      return [ghostRoles(rules, level, mazeOf(level), index + 1)];
    } catch (error) {
      if (error instanceof UnplayableLevel) return [];
      throw error;
    }
  });
}

/** A ghost is listed once, however many twins it has and however many levels it is in. */
function castOf(levels: readonly GhostRole[][]): GhostRole[] {
  return uniqBy(levels.flat(), (role) => {
    const { id, color, personality, asleep, sight, bites } = role;
    return givenName(role) ?? JSON.stringify([id, color, personality, !asleep, !sight, bites]);
  });
}

function summaryOf({ levels, lastLevel, lives }: RuleSet, ghosts: readonly GhostRole[][]): string {
  const counts = ghosts.map(({ length }) => length);
  const most = Math.max(0, ...counts);
  return `${[
    levels.length === 1 ? 'One maze' : `${levels.length} mazes`,
    ...(lastLevel === null ? ['no end'] : []),
    (counts.every((count) => count === most) ? '' : 'up to ') + counted(most, 'ghost', 'ghosts'),
    counted(lives, 'life', 'lives'),
  ].join(', ')}.`;
}

function counted(count: number, one: string, many: string): string {
  return `${NUMBERS[count] ?? count} ${count === 1 ? one : many}`;
}
