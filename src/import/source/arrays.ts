import { groupBy } from 'lodash-es';
import { MIN_SIDE } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { BLANK, charactersOf, type RawMap } from '../raw-map';
import { findTextMap } from '../text/text-map';
import { drawnMap } from '../text/drawn';
import { type Group, isMark, keyOf, type Part, stringsOf } from './groups';
import type { Token } from './tokens';

/** Something in the code that may be the map. */
export interface Candidate {
  readonly rawMap: RawMap;
  readonly line: number;
  readonly problems: readonly Problem[];
}

type Row = string | string[];

const MIN_CELLS = MIN_SIDE * MIN_SIDE;
const MIN_FLAT_STRING = 100;
const LONGEST_VALUE = 40;

export function unreadableLine(line: number): Problem {
  const message = `Line ${line} can't be read as data. Look there for a missing quote, comma or bracket, and write out in full what the code computes.`;
  return problem('error', 'bad-source', message);
}

/** Every array or string that has the form of a map, in the order of the file. */
export function findCandidates(tokens: readonly Token[], groups: readonly Group[]): Candidate[] {
  const arrays = groups.flatMap((group) => nested(group) ?? flat(group) ?? []);
  const taken = new Set(arrays.flatMap(({ lines }) => lines));
  const loose = tokens.filter(({ kind, line }) => kind === 'string' && !taken.has(line));
  return [...arrays, ...stringRuns(loose), ...loose.flatMap(longString)].sort(
    (a, b) => a.line - b.line,
  );
}

/** One cell: a number, a character or a name, as in `1`, `'#'`, `Tile.WALL` or `GHOSTS[0]`. */
function cellOf(item: readonly Part[]): string | undefined {
  const [first, second] = item;
  if (first === undefined || first.kind === 'group' || first.text.length > LONGEST_VALUE) return;
  if (first.kind === 'string' && item.length === 1) return first.text.trim() || BLANK;
  const isIndexed = item.length === 2 && second.kind === 'group' && second.bracket === '[';
  if (first.kind !== 'word' || (item.length > 1 && !(isIndexed && second.items.length === 1))) {
    return;
  }
  return Number.isNaN(Number(first.text)) ? first.text : String(Number(first.text));
}

/** The rows in one item of a list: usually one, but strings may have lost the comma between them. */
function rowsOf(parts: readonly Part[]): Row[] | undefined {
  const item =
    keyOf(parts) !== undefined && /^\d+$/.test(keyOf(parts) ?? '') ? parts.slice(2) : parts;
  const strings = stringsOf(item);
  if (strings) return item.some((part) => isMark(part, '+')) ? [strings.join('')] : strings;
  const [first, second] = item;
  if (first?.kind === 'string' && isMark(second, '.')) return [first.text];
  const last = item.at(-1);
  if (last?.kind === 'string' && item.length === 2 && first.kind === 'word') return [last.text];
  const lists = item.filter((part) => part.kind === 'group' && part.items.length > 0) as Group[];
  const rows = lists.map(({ items }): Row | undefined => {
    if (items.length === 1) return rowsOf(items[0].filter((part) => !isMark(part, '.')))?.[0];
    const cells = items.map(cellOf);
    return cells.every((cell) => cell !== undefined) ? cells : undefined;
  });
  return rows.length > 0 && rows.every((row) => row !== undefined) ? rows : undefined;
}

function faultsIn(group: Group, isRead: (index: number) => boolean): Problem[] {
  const unread = group.items.findIndex((_, index) => !isRead(index));
  if (unread >= 0) return [unreadableLine(group.items[unread][0]?.line ?? group.line)];
  const message = `The ${group.bracket} on line ${group.line} is never closed. Is the end of the map missing?`;
  return group.isClosed ? [] : [problem('error', 'bad-source', message)];
}

function nested(group: Group): (Candidate & { lines: number[] }) | undefined {
  const items = group.items.map(rowsOf);
  const rows = items.flatMap((item) => item ?? []);
  const read = items.filter((item) => item !== undefined).length;
  if (rows.length < 2 || read < items.length / 2) return;
  // Outside any brackets, only a list with commas is one array.
  if (group.bracket === '' && (read < items.length || items.length < MIN_SIDE)) return;
  if (rows.filter((row) => row.length >= MIN_SIDE).length < rows.length / 2) return;
  const rawMap = rows.every((row) => typeof row === 'string')
    ? stringMap(rows)
    : { cells: rows.map((row) => (Array.isArray(row) ? row : charactersOf(row))), isDrawn: false };
  const problems = faultsIn(group, (index) => items[index] !== undefined);
  return { rawMap, line: group.line, problems, lines: group.items.flat().map(({ line }) => line) };
}

function flat(group: Group): (Candidate & { lines: number[] }) | undefined {
  if (group.bracket === '' || group.items.length < MIN_CELLS) return;
  const values = group.items.map(cellOf);
  const cells = values.flatMap((value, index) =>
    value === undefined ? [] : [{ value, line: group.items[index][0].line }],
  );
  if (cells.length < values.length * 0.8) return;
  const lines = Object.values(groupBy(cells, 'line')).map((row) => row.map(({ value }) => value));
  const problems = faultsIn(group, (index) => values[index] !== undefined);
  return {
    rawMap: { cells: lines, isDrawn: false, isFlat: true },
    line: group.line,
    problems,
    lines: [],
  };
}

function stringMap(strings: readonly string[]): RawMap {
  const rows = strings.map((row) => row.replace(/\r?\n$/, ''));
  const isSeparated = rows.every((row) => /\w[,; ]+\w+[,; ]+\w/.test(row.slice(0, LONGEST_VALUE)));
  const separated = isSeparated ? findTextMap(rows.join('\n')).rawMap : undefined;
  return separated?.cells.length === rows.length && !separated.isDrawn ? separated : drawnMap(rows);
}

/** Strings on one line after another, whether joined with + or added by a statement each. */
function stringRuns(strings: readonly Token[]): Candidate[] {
  const runs: Token[][] = [];
  for (const [index, token] of strings.entries()) {
    if (token.text.length < MIN_SIDE) continue;
    const [before, run] = [strings[index - 1], runs.at(-1)];
    const gap = before ? token.line - before.line : Infinity;
    const follows = gap === 1 || (gap <= 2 && token.text.length === before.text.length);
    if (run && run.at(-1) === before && follows) run.push(token);
    else runs.push([token]);
  }
  return runs
    .filter((run) => run.length >= MIN_SIDE)
    .map((run) => ({
      rawMap: stringMap(run.map(({ text }) => text)),
      line: run[0].line,
      problems: [],
    }));
}

/** A string that holds a whole map, with line ends as a template string has, or flat. */
function longString({ text, line }: Token): Candidate[] {
  if (text.split('\n', MIN_SIDE).length < MIN_SIDE) {
    const isFlat =
      text.length >= MIN_FLAT_STRING && /(.)\1{7}/u.test(text) && !/[a-z]{3} [a-z]{3}/.test(text);
    const rawMap = { cells: isFlat ? [charactersOf(text)] : [], isDrawn: false, isFlat };
    return isFlat ? [{ rawMap, line, problems: [] }] : [];
  }
  const { rawMap } = findTextMap(text);
  return rawMap && rawMap.cells.length >= MIN_SIDE ? [{ rawMap, line, problems: [] }] : [];
}
