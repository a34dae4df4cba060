import { groupBy, maxBy, uniq } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { BLANK, charactersOf, type FoundMap, type RawMap } from '../raw-map';
import { drawnMap, mapIn, textMaps } from '../text/text-map';
import { type Group, isMark, keyOf, type Piece, stringsOf } from './groups';
import type { Token } from './tokens';

/** An array that has the form of a map. Its problems are what stops it from being read whole. */
type ArrayMap = RawMap & Pick<FoundMap, 'problems'>;
type Row = string | string[];

const MIN_CELLS = MIN_SIDE * MIN_SIDE;
/**
 * This is well past the limit for a map, so that a map that is a little too long is found, and
 * refused for its size.
 */
const MAX_ROWS = 8 * MAX_SIDE;
const MIN_FLAT_WORDS = 24;
const MIN_FLAT_STRING = 100;
const LONGEST_VALUE = 40;

function unreadableLine(line: number): Problem {
  const message = `Line ${line} can't be read as data. Look there for a missing quote, comma or bracket, and write out in full what the code computes.`;
  return problem('error', 'bad-source', message);
}

/** One cell: a number, a character or a name, as in `1`, `'#'`, `Tile.WALL` or `GHOSTS[0]`. */
function cellOf(item: readonly Piece[]): string | undefined {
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
function rowsOf(pieces: readonly Piece[]): Row[] | undefined {
  if (pieces.length > MAX_ROWS) return undefined;
  const item = /^\d+$/.test(keyOf(pieces) ?? '') ? pieces.slice(2) : pieces;
  const strings = stringsOf(item);
  // A string of several lines is a whole map, and not a row.
  if (strings?.some((text) => text.trim().includes('\n'))) return undefined;
  if (strings) return item.some((piece) => isMark(piece, '+')) ? [strings.join('')] : strings;
  const [first, second] = item;
  if (first?.kind === 'string' && isMark(second, '.')) return [first.text];
  const last = item.at(-1);
  if (last?.kind === 'string' && item.length === 2 && first.kind === 'word') return [last.text];
  const lists = item.filter((piece) => piece.kind === 'group' && piece.items.length > 0) as Group[];
  const rows = lists.map(({ items }): Row | undefined => {
    if (items.length > MAX_ROWS) return undefined;
    if (items.length === 1) return rowsOf(items[0].filter((piece) => !isMark(piece, '.')))?.[0];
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

export function nestedArray(group: Group): ArrayMap | undefined {
  if (group.items.length < MIN_SIDE - 1 && group.items[0].length < MIN_SIDE) return;
  if (group.items.length > MAX_ROWS) return;
  const items = group.items.map(rowsOf);
  // A list in which a few words come over and over is a list of cells, and not of rows.
  if (items.length > MIN_FLAT_WORDS && uniq(items.map(String)).length <= items.length / 8) {
    if (items.every((item) => typeof item?.[0] === 'string' && !/(.)\1\1/.test(item[0]))) return;
  }
  const rows = items.flatMap((item) => item ?? []);
  const read = items.filter((item) => item !== undefined).length;
  if (rows.length < 2 || read < items.length / 2) return;
  // Outside any brackets, only a list with commas is one array.
  if (group.bracket === '' && (read < items.length || items.length < MIN_SIDE)) return;
  if (rows.filter((row) => row.length >= MIN_SIDE).length < rows.length / 2) return;
  const rawMap = rows.every((row) => typeof row === 'string')
    ? stringMap(rows)
    : { cells: rows.map((row) => (Array.isArray(row) ? row : charactersOf(row))) };
  const problems = faultsIn(group, (index) => items[index] !== undefined);
  return { ...rawMap, problems };
}

export function flatArray(group: Group): ArrayMap | undefined {
  if (group.items.length > MAX_SIDE * MAX_SIDE) return;
  if (group.bracket === '' || group.items.length < MIN_CELLS) return;
  const values = group.items.map(cellOf);
  const cells = values.flatMap((value, index) =>
    value === undefined ? [] : [{ value, line: group.items[index][0].line }],
  );
  if (cells.length < values.length * 0.8) return;
  const lines = Object.values(groupBy(cells, 'line')).map((row) => row.map(({ value }) => value));
  const problems = faultsIn(group, (index) => values[index] !== undefined);
  return { cells: lines, isFlat: true, problems };
}

function stringMap(strings: readonly string[]): RawMap {
  const rows = strings.map((row) => row.replace(/\r?\n$/, ''));
  const isSeparated = rows.every((row) => /\w[,; ]+\w+[,; ]+\w/.test(row.slice(0, LONGEST_VALUE)));
  const separated = isSeparated ? mapIn(rows) : undefined;
  return separated?.cells.length === rows.length && !separated.isDrawn ? separated : drawnMap(rows);
}

/** Strings on one line after another, whether joined with + or added by a statement each. */
export function* stringRuns(strings: readonly Token[]): Generator<RawMap & { line: number }> {
  const runs: Token[][] = [];
  for (const [index, token] of strings.entries()) {
    if (token.text.length < MIN_SIDE || token.text.trim().includes('\n')) continue;
    const [before, run] = [strings[index - 1], runs.at(-1)];
    const gap = before ? token.line - before.line : Infinity;
    const follows = gap === 1 || (gap <= 2 && token.text.length === before.text.length);
    if (run && run.at(-1) === before && follows) run.push(token);
    else runs.push([token]);
  }
  for (const run of runs.filter(({ length }) => length >= MIN_SIDE && length <= MAX_ROWS)) {
    yield { ...stringMap(run.map(({ text }) => text)), line: run[0].line };
  }
}

/** A string that holds a whole map, with line ends as a template string has, or flat. */
export function longString(text: string, mayBeFlat: boolean): RawMap | undefined {
  if (text.length < MIN_CELLS) return undefined;
  if (text.split('\n', MIN_SIDE).length === MIN_SIDE) {
    return maxBy([...textMaps(text)], 'cells.length');
  }
  const isFlat =
    mayBeFlat &&
    text.length >= MIN_FLAT_STRING &&
    text.length <= 2 * MAX_SIDE * MAX_SIDE &&
    /(.)\1{7}/u.test(text) &&
    !/[a-z]{3} [a-z]{3}/.test(text);
  return isFlat ? { cells: [charactersOf(text)], isFlat } : undefined;
}
