import { range } from 'lodash-es';
import { BASIC_SYMBOLS, SYMBOLS, WALL } from '../../maze/tiles';
import { BLANK, charactersOf, type RawMap } from '../raw-map';

const lettersOf = (symbols: string): string => `[${symbols.replace(/\P{L}/gu, '')}]`;
/** Letters that are part of a map, not of a word. A twist's letter must have no stranger beside it. */
const OUR_LETTERS = new RegExp(`\\b${lettersOf(SYMBOLS)}+\\b|${lettersOf(BASIC_SYMBOLS)}`, 'g');

/** Rows of one character a cell, or with a space after each cell to make it look square. */
export function drawnMap(rows: readonly string[]): RawMap {
  const cells = rows.map((row) => charactersOf(row.replace(/[\u00a0\u3000]/g, BLANK)));
  const isSpaced =
    rows.some((row) => /([^\s.o]) \1 \1/u.test(row) || /\d \d \d/.test(row)) &&
    cells.every((row) => row.every((value, x) => x % 2 === 0 || value === BLANK));
  return {
    cells: isSpaced ? cells.map((row) => row.filter((_, x) => x % 2 === 0)) : cells,
    isDrawn: true,
  };
}

/** The lines that hold a map in our own symbols, however small or unfinished it is. */
export function findOwnBlock(lines: readonly string[]): number[] {
  // A paragraph with no wall in it is a title or a ruled line, unless the map has no walls at all.
  const isRow = lines.map(isMapRow);
  const isWalled = lines.map((line, i) => isRow[i] && line.includes(WALL));
  const core = isWalled.includes(true) ? isWalled : isRow;
  let [first, last] = [core.indexOf(true), core.lastIndexOf(true)];
  if (first < 0) return [];
  while (isRow[first - 1]) first--;
  while (isRow[last + 1]) last++;
  const block = range(first, last + 1);
  const isDoubleSpaced =
    block.length > 3 && block.every((i) => (lines[i] === '') === ((i - first) % 2 === 1));
  return isDoubleSpaced ? block.filter((i) => lines[i] !== '') : block;
}

/** A row with a typo is still a row, so that the typo gets named instead of the row being lost. */
function isMapRow(line: string): boolean {
  const marks = [...line.replace(/\s/g, '')];
  const ours = marks.filter((mark) => BASIC_SYMBOLS.includes(mark));
  if (
    marks[0] === WALL &&
    marks.at(-1) === WALL &&
    !/\p{L}{4}/u.test(line.replace(OUR_LETTERS, '.'))
  ) {
    return true;
  }
  return ours.length > marks.length / 2;
}
