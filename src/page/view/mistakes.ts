import type { UnplayableLevel } from '../../engine/stage';
import { MAX_SIDE } from '../../maze/limits';
import { describeProblems, type Problem } from '../../maze/problem';
import type { MapRows } from '../../maze/rows';
import { byId, element } from '../dom';

const MOST_LISTED = 8;

/** Shows what is wrong with a level in place of its maze; with null, shows the maze again. */
export function showMistakes(fault: UnplayableLevel | null): void {
  const panel = byId('mistakes');
  panel.hidden = !fault;
  byId('window').hidden = Boolean(fault);
  if (!fault) return;

  const { level, problems } = fault;
  const lines = describeProblems(problems, MOST_LISTED);
  panel.replaceChildren(
    element('h2', '', `${level.name ?? 'This maze'} needs mending`),
    element('ul', '', ...lines.map((line) => element('li', '', line))),
    element('pre', '', ...markedMap(level.map, problems)),
  );
}

/** The map as typed, with row numbers, and each problem's cell marked. */
function markedMap(map: MapRows, problems: readonly Problem[]): HTMLElement[] {
  const marked = new Set(problems.map(({ row, column }) => `${row},${column}`));
  return map.slice(0, MAX_SIDE).map((row, y) => {
    const cells = [...Array.from(row.slice(0, MAX_SIDE), String), ' '].map((symbol, x) =>
      marked.has(`${y + 1},${x + 1}`) ? element('mark', '', symbol) : symbol,
    );
    return element('div', '', `${String(y + 1).padStart(3)} `, ...cells);
  });
}
