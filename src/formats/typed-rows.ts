// Finds a map's rows in text whose syntax may be broken, and tells our symbols from other people's.
import { countBy } from 'lodash-es';
import { DOT, ENERGIZER } from '../maze/tiles';
import { isNearlyOwn, strayValues } from './own-symbols';

export interface TypedRow {
  readonly row: string;
  readonly isQuoted: boolean;
  /** The offsets in the text of its start and its end, quotes included. */
  readonly start: number;
  readonly end: number;
}

const MOST_KINDS_OF_TYPO = 2;
const OTHER_ENERGIZERS = 'O0*@●◉○⬤💊⭐';

const STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|(\/\/.*|\/\*[^]*?(?:\*\/|$))/g;
/** Either quote may be missing, so a row also ends at a comma or at the end of its line. */
const ROW = /['"]([^'",\n]*)['"]?|([^\s'",][^'",\n]*)['"]?/g;

/** The text with spaces in place of its comments, so that offsets stay the same. */
export function blankComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (all, comment?: string) =>
    comment ? ' '.repeat(all.length) : all,
  );
}

export function commentsIn(text: string): string[] {
  return [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, comment]) => comment ?? []);
}

/** The rows between two offsets of a text that has no comments. */
export function rowsBetween(code: string, from: number, to: number): TypedRow[] {
  return Array.from(
    code.slice(from, to).matchAll(ROW),
    ({ 0: all, 1: quoted, 2: bare, index }) => ({
      row: quoted ?? bare,
      isQuoted: quoted !== undefined,
      start: from + index,
      end: from + index + all.length,
    }),
  );
}

/** The rows of each `map` in a level or a pack. */
export function mapsIn(code: string): TypedRow[][] {
  const maps = code.matchAll(/(\bmap['"]?\s*(?::\s*\[?|\[))((?:(?!\bmap\b)[^\]}])*)/g);
  return Array.from(maps, ({ 0: all, 1: key, index }) =>
    rowsBetween(code, index + key.length, index + all.length),
  );
}

/** Whether so few cells are in other symbols that those are typos. */
export function areOwnSymbols(rows: readonly string[]): boolean {
  const cells = rows.join('');
  return cells.length > 0 && isNearlyOwn(new Map(Object.entries(countBy([...cells]))));
}

/** Whether a map in our symbols is drawn another way: spaced out, or with its own energizers or ghosts. */
export function isOtherStyle(rows: readonly string[]): boolean {
  const isSpaced =
    rows.every((row) => /^(. )*.?$/.test(row)) && rows.some((row) => /([^\s.o]) \1 \1/.test(row));
  const cells = rows.join('');
  const isRepeated = (symbol: string): boolean => cells.indexOf(symbol) < cells.lastIndexOf(symbol);
  const strays = strayValues(new Map(Object.entries(countBy([...cells]))));
  return (
    isSpaced ||
    strays.length > MOST_KINDS_OF_TYPO ||
    (!(cells.includes(ENERGIZER) && cells.includes(DOT)) && [...OTHER_ENERGIZERS].some(isRepeated))
  );
}
