import type { Point } from '../maze/point';
import { describeProblem, type Problem, type Severity } from '../maze/problem';
import { byId, element } from '../page/dom';

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];
const MOST_LISTED = 30;

/** Lists a level's problems, the worst first. Picking one goes to its cell. */
export function listProblems(problems: readonly Problem[], goTo: (point: Point) => void): void {
  const groups = SEVERITIES.map((wanted) => problems.filter(({ severity }) => severity === wanted));
  const [errors, warnings] = groups.map(({ length }) => length);
  const count = (n: number, what: string): string => `${n} ${what}${n === 1 ? '' : 's'}`;
  const verdict = byId('verdict');
  verdict.className = errors > 0 ? 'error' : 'fine';
  verdict.textContent =
    errors > 0
      ? `${count(errors, 'error')} to mend before it can be played.`
      : `Ready to play${warnings > 0 ? `, with ${count(warnings, 'warning')}` : ''}.`;
  const tally = byId('easel-tally');
  tally.hidden = errors + warnings === 0;
  tally.className = errors > 0 ? 'error' : 'warning';
  tally.textContent = errors > 0 ? count(errors, 'error') : count(warnings, 'warning');

  const items = groups
    .flat()
    .slice(0, MOST_LISTED)
    .map((problem) => {
      const { row, column = 1, severity } = problem;
      const text = element(row === undefined ? 'span' : 'button', '', describeProblem(problem));
      if (row !== undefined) text.onclick = () => goTo({ x: column - 1, y: row - 1 });
      return element('li', severity, element('b', '', severity), text);
    });
  if (problems.length > MOST_LISTED) {
    items.push(element('li', '', `And ${problems.length - MOST_LISTED} more.`));
  }
  byId('problems').replaceChildren(...items);
}
