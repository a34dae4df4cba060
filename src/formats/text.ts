import { dropRightWhile, dropWhile, min } from 'lodash-es';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';

export const TOO_LONG = 'This is more than 1 MB of text, which is the limit for a level or a pack.';
export const NOT_TEXT =
  'This is not plain text, or it is UTF-16 without a byte order mark. Save it as UTF-8.';
const PICTURE = /^(.PNG|GIF8|BM|RIFF|\ufffd{3})/;
const A_PICTURE = 'This is a picture, and pictures are not read. Give the maze as text.';
/** Spreadsheets are zip files, or else start with two bytes that aren't UTF-8 and then U+0011. */
const WORKBOOK = /^(PK\cC\cD|\ufffd{2}\cQ)/;
const A_WORKBOOK =
  'This is a spreadsheet or a zip file. Save the sheet as CSV, or unpack the file.';
/** A row of a map may start with backticks too, but then it has more of them, or walls. */
const FENCE = /^`{3,4}(?: ?\w[^`#\n]*)?[ \t]*$/gm;

/** Gives an error if a text is too large to hold a game, or is not text at all. */
export function textProblem(text: string): Problem | undefined {
  if (text.length > MAX_TEXT_BYTES) return problem('error', 'too-large', TOO_LONG);
  if (!text.includes('\0')) return undefined;
  const cause = PICTURE.test(text) ? A_PICTURE : WORKBOOK.test(text) ? A_WORKBOOK : NOT_TEXT;
  return problem('error', 'not-text', cause);
}

/** Ends each line with `\n`, and drops byte order marks and the end-of-file mark of DOS. */
export function tidyText(text: string): string {
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/(?<=\n)\ufeff|\cZ$/g, '');
}

/** Tidies a text, and blanks the lines of a Markdown fence, such as a chat puts around code. */
export function withoutFence(text: string): string {
  return tidyText(text).replace(FENCE, '');
}

/** The lines of a drawing, with plain spaces for no-break spaces and for tabs in an indent. */
export function linesOf(text: string): string[] {
  return text
    .replace(/[\u00a0\u3000]/g, ' ')
    .split('\n')
    .map((line) => line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '    ')));
}

/**
 * Removes trailing spaces and the indent that all rows share. Any further spaces may be the floor
 * of a tunnel.
 */
export function withoutMargins(lines: readonly string[]): string[] {
  const rows = lines.map((line) => line.trimEnd());
  const indent = min(rows.filter((row) => row !== '').map((row) => row.search(/\S/)));
  return rows.map((row) => row.slice(indent));
}

/** The rows of a bare map, without its margins or the blank lines around it. */
export function drawnRows(text: string): string[] {
  const isBlank = (row: string): boolean => row === '';
  return dropRightWhile(dropWhile(withoutMargins(linesOf(text)), isBlank), isBlank);
}
