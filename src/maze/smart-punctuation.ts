// A word processor or Markdown turns `...` into `…` and `--` into a dash, which shortens a map's rows.
import { type Problem, problem } from './problem';
import { WALL } from './tiles';

/** What was most likely typed for each sign. Tools differ: some make one `…` of any run of dots. */
const TYPED: Readonly<Record<string, string>> = { '…': '...', '–': '--', '—': '--' };
const SIGN = /[…–—]/;

export function hasSmartPunctuation(row: string): boolean {
  return SIGN.test(row);
}

export function withPlainPunctuation(row: string): string {
  return row.replace(new RegExp(SIGN, 'g'), (sign) => TYPED[sign]);
}

/** Whether such a sign has left a walled row short. Another game's map may use one as a cell. */
export function isShortenedByPunctuation(rows: readonly string[]): boolean {
  const lengthOf = (row: string): number => [...row.trimEnd()].length;
  const suspects = rows.filter((row) => row.startsWith(WALL) && hasSmartPunctuation(row));
  if (suspects.length === 0) return false;
  const longest = rows.reduce((most, row) => Math.max(most, lengthOf(row)), 0);
  return suspects.some((row) => lengthOf(row) < longest);
}

/** The error for the first such sign in a row. Past that sign, columns can't be counted. */
export function punctuationError(row: string, y: number): Problem {
  const symbols = [...row];
  const x = symbols.findIndex(hasSmartPunctuation);
  const sign = symbols[x];
  // In most fonts "…" looks just like "...", so the message names them in words too.
  const cells = sign === '…' ? 'dots' : 'hyphens';
  const message = `A word processor or Markdown has turned several ${cells} into the one character "${sign}". Write "${TYPED[sign]}" again, with smart punctuation off.`;
  return problem('error', 'smart-punctuation', message, { x, y });
}
