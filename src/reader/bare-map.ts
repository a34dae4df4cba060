import { type Problem, problem } from '../maze/problem';
import { SYMBOLS, WALL } from '../maze/symbols';

/** Finds the map in a text file: without indentation, blank lines, or a title and notes around it. */
export function findBareMap(text: string): { map: string[]; problems: Problem[] } {
  const lines = text
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '    ')));
  const first = lines.findIndex(isMapRow);
  if (first < 0) return { map: [], problems: [] };
  const last = lines.findLastIndex(isMapRow);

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

/** Margins go by the rows that reach furthest, because a tunnel row starts and ends with floor. */
function withoutMargins(lines: string[]): string[] {
  const rows = lines.map((line) => line.trimEnd());
  const indent = rows
    .filter((row) => row !== '')
    .reduce((least, row) => Math.min(least, row.length - row.trimStart().length), Infinity);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return lines.map((line) => line.slice(indent, width).replace(/\t+$/, ''));
}
