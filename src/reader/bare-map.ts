import { type Problem, problem } from '../maze/problem';
import { SYMBOLS, WALL } from '../maze/symbols';

/** Finds the map in a text file: without indentation, blank lines, or a title and notes around it. */
export function findBareMap(text: string): { map: string[]; problems: Problem[] } {
  const lines = text
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '    ')));
  // A paragraph with no wall in it is a title or a ruled line, unless the map has no walls at all.
  const isRow = lines.map(isMapRow);
  const isWalled = lines.map((line, i) => isRow[i] && line.includes(WALL));
  const core = isWalled.includes(true) ? isWalled : isRow;
  let [first, last] = [core.indexOf(true), core.lastIndexOf(true)];
  if (first < 0) return { map: [], problems: [] };
  while (isRow[first - 1]) first--;
  while (isRow[last + 1]) last++;

  const skipped = lines.findIndex((line, i) => (i < first || i > last) && line.trim() !== '');
  const note = `Only lines ${first + 1} to ${last + 1} are read as the map. Line ${skipped + 1} is taken for text.`;
  return {
    map: withoutMargins(lines.slice(first, last + 1)),
    problems: skipped < 0 ? [] : [problem('note', 'skipped-text', note)],
  };
}

/** A row with a typo is still a row, so that the typo gets named instead of the row being lost. */
function isMapRow(line: string): boolean {
  const marks = [...line.replace(/\s/g, '')];
  const ours = marks.filter((mark) => SYMBOLS.includes(mark));
  if (
    marks[0] === WALL &&
    marks.at(-1) === WALL &&
    !/\p{L}{4}/u.test(line.replace(/[oPGF]/g, '.'))
  ) {
    return true;
  }
  return ours.length > marks.length / 2;
}

/** Only the indent that all rows share is margin, because a tunnel row may start with floor. */
function withoutMargins(lines: string[]): string[] {
  const rows = lines.map((line) => line.trimEnd());
  const indent = rows
    .filter((row) => row !== '')
    .reduce((least, row) => Math.min(least, row.length - row.trimStart().length), Infinity);
  return rows.map((row) => row.slice(indent));
}
