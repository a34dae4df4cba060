// Energizers that a file lists beside its grid, by their places.
import { chunk, maxBy } from 'lodash-es';
import { type Problem, problem } from '../maze/problem';
import { DOT, EMPTY, ENERGIZER } from '../maze/tiles';
import { listRole } from './legend/role-hints';
import type { PlaceList } from './raw-map';

/** Each way in which a pair of numbers may name a cell, the most usual first. */
const COUNTINGS = [
  { order: 'column, row', from: 0 },
  { order: 'row, column', from: 0 },
  { order: 'column, row', from: 1 },
  { order: 'row, column', from: 1 },
];
const MAX_LINES = 5000;
const HEADING = /^[^\p{L}\d]{0,4}(\p{L}[\p{L} _-]{3,40})(.*)$/u;
const ONLY_NUMBERS = /^[\d\s,;:()[\]{}xy=*-]*$/;

/** Finds a heading such as `energizers:` in plain text, and the pairs of numbers after it. */
export function energizersInText(lines: readonly string[]): PlaceList[] {
  return lines.slice(0, MAX_LINES).flatMap((line, index) => {
    const [, name = '', rest = ''] = HEADING.exec(line.trim()) ?? [];
    if (!name || !ONLY_NUMBERS.test(rest) || listRole(name) !== 'energizer') return [];
    let end = index + 1;
    while (lines[end]?.trim() && ONLY_NUMBERS.test(lines[end])) end++;
    const numbers = [rest, ...lines.slice(index + 1, end)].join(' ').match(/\d+/g) ?? [];
    const isPairs =
      numbers.length > 0 && numbers.length % 2 === 0 && numbers.every((n) => n.length <= 3);
    return isPairs
      ? [{ name: name.trim(), line: index + 1, places: chunk(numbers.map(Number), 2) }]
      : [];
  });
}

/** Deals out lists to mazes: one for all, one each in turn, or else those that follow each maze. */
export function energizersFor(
  index: number,
  mazeLines: readonly number[],
  lists: readonly PlaceList[],
): PlaceList | undefined {
  if (lists.length === mazeLines.length) return lists[index];
  const next = mazeLines[index + 1] ?? Infinity;
  const isShared =
    lists.length === 1 &&
    (lists[0].line <= mazeLines[0] || lists[0].line >= Math.max(...mazeLines));
  const own = lists.filter((list) => list.line >= mazeLines[index] && list.line < next);
  if (isShared) return lists[0];
  return own[0] && { ...own[0], places: own.flatMap(({ places }) => places) };
}

/** Draws the energizers, by a counting that puts all of them on the floor. */
export function addEnergizers(
  map: readonly string[],
  { name, line, places }: PlaceList,
): { map: readonly string[]; problems: Problem[] } {
  const width = map[0].length;
  const symbols = [...map.join('')];
  if (symbols.includes(ENERGIZER)) return { map, problems: [] };
  const fitting = COUNTINGS.map(({ order, from }) => {
    const cells = places.map(([first, second]) => {
      if (second === undefined) return first - from;
      const [x, y] = order === 'column, row' ? [first, second] : [second, first];
      return x >= from && x - from < width ? (y - from) * width + x - from : -1;
    });
    return { order, from, cells: new Set(cells) };
  }).filter(({ cells }) => [...cells].every((cell) => [DOT, EMPTY].includes(symbols[cell])));
  // Where several countings fit, the likeliest is the one that mirrors left and right.
  const best = maxBy(fitting, ({ cells }) =>
    Number([...cells].every((cell) => cells.has(cell + width - 1 - 2 * (cell % width)))),
  );
  const list = `"${name}" on line ${line}`;
  if (!best) {
    const message = `The places in ${list} are not all on the floor, so no energizers are put there.`;
    return { map, problems: [problem('warning', 'ignored-energizers', message)] };
  }
  for (const cell of best.cells) symbols[cell] = ENERGIZER;
  const form = places[0].length === 1 ? 'cell numbers' : best.order;
  const message = `The energizers are from ${list}, read as ${form}, counted from ${best.from}.`;
  return {
    map: chunk(symbols, width).map((row) => row.join('')),
    problems: [problem('note', 'assumed-energizers', message)],
  };
}
