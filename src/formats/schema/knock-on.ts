// One mistake gets one error. A wrong setting can make a sound maze look faulty, and this hides that.
import { groupBy } from 'lodash-es';
import { isError, type Problem } from '../../maze/problem';
import { nearestName } from '../suggestion';

/** The settings that decide what must be done to win, and whether it can be done. */
const DECIDING = ['legend', 'cast', 'goal', 'ghosts', 'timeLimit', 'energizerSeconds'];

/** Leaves out the problems that mistakes in the settings may have caused. They return if they outlast those. */
export function withoutKnockOn(problems: Problem[], mistakes: readonly Problem[]): Problem[] {
  return problems.filter(knockOnFilter(mistakes));
}

/** Gives a test that passes each problem that the mistakes can't have caused. */
export function knockOnFilter(mistakes: readonly Problem[]): (found: Problem) => boolean {
  const bySetting = groupBy(mistakes.filter(isError), ({ path = [] }) =>
    nearestName(String(path[0]), [...DECIDING, 'art', 'palette']),
  );
  const { legend = [], cast = [], goal = [], palette = [] } = bySetting;
  const hidden: Record<string, boolean> = {
    'unknown-symbol': legend.some(losesRows),
    'unknown-ghost': cast.some(losesRows),
    'unknown-pixel': palette.length > 0,
    'no-dots': legend.length + goal.length > 0,
    'unreachable-dot': legend.length + goal.length > 0,
    'no-way-to-win': DECIDING.some((setting) => setting in bySetting),
  };
  // The cells of a row whose ghost is unknown need no errors of their own.
  const hidesCells = legend.some(({ code }) => code === 'unknown-ghost');
  return ({ code, row }) => !hidden[code] && !(hidesCells && code === 'unknown-ghost' && row);
}

/** Whether a mistake in a legend or a cast is in a key, or in the table as a whole. */
function losesRows({ code, path }: Problem): boolean {
  return code === 'bad-key' || path?.length === 1;
}
