// One mistake gets one error. A wrong setting can make a sound maze look faulty, and this hides that.
import { isError, type Problem } from '../../maze/problem';
import { nearestName } from '../suggestion';

/** The settings that decide what must be done to win, and whether it can be done. */
const DECIDING = ['legend', 'cast', 'goal', 'ghosts', 'timeLimit', 'energizerSeconds'];

/** Leaves out the problems that mistakes in the settings may have caused. They return if they outlast those. */
export function withoutKnockOn(problems: Problem[], mistakes: readonly Problem[]): Problem[] {
  const mistakesIn = (...settings: string[]): Problem[] =>
    mistakes.filter(
      (found) => isError(found) && settings.includes(settingMeant(found.path?.[0]) ?? ''),
    );
  const hasLostRows = (table: string): boolean =>
    mistakesIn(table).some(({ code, path }) => code === 'bad-key' || path?.length === 1);
  const isUnsure = mistakesIn('legend', 'goal').length > 0;
  const hidden: Record<string, boolean> = {
    'unknown-symbol': hasLostRows('legend'),
    'unknown-ghost': hasLostRows('cast'),
    'no-dots': isUnsure,
    'unreachable-dot': isUnsure,
    'no-way-to-win': mistakesIn(...DECIDING).length > 0,
    'unused-exit': isUnsure,
    'stray-dot': isUnsure,
    'no-ghosts': mistakesIn('legend', 'ghosts').length > 0,
    'no-clock': mistakesIn('timeLimit').length > 0,
  };
  const hasUnknownRow = mistakesIn('legend').some(({ code }) => code === 'unknown-ghost');
  const isItsCell = ({ code, row }: Problem): boolean =>
    hasUnknownRow && code === 'unknown-ghost' && row !== undefined;
  return problems.filter((found) => !hidden[found.code] && !isItsCell(found));
}

function settingMeant(key: unknown): string | undefined {
  return typeof key === 'string' ? nearestName(key, DECIDING) : undefined;
}
