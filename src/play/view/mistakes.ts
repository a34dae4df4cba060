import { MAX_SIDE } from '../../maze/limits';
import { describeProblems, type Problem } from '../../maze/problem';
import type { MapRows } from '../../maze/rows';
import { element } from '../dom';

const MOST_LISTED = 8;

/** A level that can't be played, as it was typed. */
export interface Mistakes {
  readonly level: { readonly name?: string; readonly map: MapRows };
  readonly problems: readonly Problem[];
  /** A heading to use when the fault isn't in the maze. */
  readonly heading?: string;
}

/** A heading, the list of what is wrong with a level, and its map. */
export function describeMistakes({ level, problems, heading }: Mistakes): HTMLElement[] {
  const lines = describeProblems(problems, MOST_LISTED);
  return [
    element('h2', '', heading ?? `${level.name ?? 'This maze'} needs mending`),
    element('ul', '', ...lines.map(listItem)),
    element('pre', '', ...markedMap(level.map, problems)),
  ];
}

/** Each further line of a message is a remedy. */
function listItem(message: string): HTMLElement {
  const [cause, ...remedies] = message.split(/^/m);
  return element('li', '', cause, ...remedies.map((remedy) => element('p', 'remedy', remedy)));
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
