import { dropRightWhile, dropWhile, max, min, sumBy } from 'lodash-es';
import Papa from 'papaparse';
import { BLANK, type Cells, charactersOf, countValues } from '../raw-map';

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

/** Drops a spreadsheet's margins: those that are empty or hold only rare words, and its row numbers. */
export function withoutSpareCells(cells: Cells): Cells {
  const counts = countValues(cells);
  const isFilled = (value: string): boolean =>
    value !== BLANK && (!/\p{L}.|.\p{L}/u.test(value) || (counts.get(value) ?? 0) > cells.length);
  const isMargin = (line: readonly string[]): boolean => !line.some(isFilled);
  const lines = dropRightWhile(dropWhile(cells, isMargin), isMargin);
  const isNumbered = lines.every((row, y) => Number(row[0]) === Number(lines[0][0]) + y);
  const rows = isNumbered && lines.length > 4 ? lines.map((row) => row.slice(1)) : lines;
  const first = min(rows.map((row) => row.findIndex(isFilled)).filter((x) => x >= 0));
  const last = max(rows.map((row) => row.findLastIndex(isFilled))) ?? 0;
  return rows.map((row) => row.slice(first, last + 1));
}
