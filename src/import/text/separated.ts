import { dropRightWhile, dropWhile, range, sumBy } from 'lodash-es';
import Papa from 'papaparse';
import { BLANK, type Cells, charactersOf, countValues, usualWidth } from '../raw-map';

export const SEPARATORS = [',', ';', '\t', ' ', '|'] as const;

/** One line of CSV or the like as cells. Spaces separate however many there are. */
export function splitLine(line: string, separator: string): string[] {
  const fields =
    separator === ' '
      ? line.trim().split(/\s+/)
      : (Papa.parse<string[]>(line, { delimiter: separator, newline: '\n' }).data[0] ?? ['']);
  return fields.map((field) => {
    const value = field
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
      .trim();
    return /^\d+([.,]0+)?$/.test(value) ? String(parseInt(value, 10)) : value || BLANK;
  });
}

/** Whether splitting gave cells, and not pieces of a drawing. */
export function areValues(cells: Cells): boolean {
  const isValue = (value: string): boolean =>
    charactersOf(value).length === 1 || /^(-?\d+|(?!(.)\2\2)\p{L}[\p{L}\d_ -]*)$/u.test(value);
  const odd = [...countValues(cells)].filter(([value]) => !isValue(value));
  return sumBy(odd, ([, count]) => count) <= cells.length / 4;
}

/** Blanks the titles and notes in a spreadsheet: margins that hold only rare words. */
export function withoutLabels(cells: Cells): Cells {
  const counts = countValues(cells);
  const isLabel = (value: string): boolean =>
    /\p{L}.|.\p{L}/u.test(value) && (counts.get(value) ?? 0) <= cells.length;
  const isMargin = (line: readonly string[]): boolean =>
    line.every((value) => value === BLANK || isLabel(value));
  const rows = dropRightWhile(dropWhile(cells, isMargin), isMargin);
  const isSpare = (x: number): boolean => isMargin(rows.map((row) => row[x] ?? BLANK));
  const spare = range(usualWidth(rows)).map(isSpare);
  const [first, last] = [spare.indexOf(false), spare.lastIndexOf(false)];
  const isOutside = (x: number): boolean => spare[x] && (x < first || x > last);
  return rows.map((row) => row.map((value, x) => (isOutside(x) ? BLANK : value)));
}

/** Drops a spreadsheet's empty columns at either side, and its column of row numbers. */
export function withoutSpareColumns(cells: Cells): Cells {
  const isNumbered = cells.every((row, y) => Number(row[0]) === Number(cells[0][0]) + y);
  const rows = isNumbered && cells.length > 4 ? cells.map((row) => row.slice(1)) : cells;
  const isFilled = (value: string): boolean => value !== BLANK;
  const first = Math.min(...rows.map((row) => row.findIndex(isFilled)).filter((x) => x >= 0));
  const last = Math.max(...rows.map((row) => row.findLastIndex(isFilled)));
  return rows.map((row) => row.slice(first, last + 1));
}
