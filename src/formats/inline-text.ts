// Reads the text inside an element. On its way to the page, that text may have been through Markdown,
// JSX, a minifier or a formatter, and an error then names that cause in place of its symptoms.
import { compact, max, uniqBy } from 'lodash-es';
import type { Pack } from '../engine/pack';
import { MIN_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import type { MapRows } from '../maze/rows';
import { hasSmartPunctuation, punctuationError } from '../maze/smart-punctuation';
import { WALL } from '../maze/tiles';
import { readGameText } from './game-text';
import { parse } from './parse';
import { drawnRows, tidyText, withoutFence } from './text';

export interface InlineText {
  readonly text: string;
  /** The same text, with `FORMATTING` wherever Markdown has taken some characters for formatting. */
  readonly marked?: string;
  /** Whether the text is in a `<p>`. */
  readonly isParagraph?: boolean;
}

type Reading = ReturnType<typeof readGameText>;

export const FORMATTING = '\ufffc';

const REMEDIES = [
  'In Markdown or HTML, put the text between <pre> and </pre>, each on its own line.',
  'In JSX or MDX, write it as an indented template string: {`rows`}.',
  'Or put it in a file, and name that in src.',
];

const CAUSES = {
  joined: 'The rows have been collapsed into longer lines, as JSX, a minifier or a formatter does.',
  spaces: 'Runs of spaces in the rows seem to have been collapsed, as a minifier does.',
  formatting: 'Markdown has taken a part of this row for formatting, such as "# " for a heading.',
  paragraph:
    'Markdown seems to have read the rows as a paragraph, which drops spaces at their ends.',
  quotes: 'Markdown or a word processor has turned straight quotes into curly ones.',
  braces: 'The braces around the text are for JSX, and this page has not been through JSX.',
};

/** A top wall, a space, and then a row with something to eat in it. */
const WRAPPED_ROWS = /^#{3,} [#.].*[.oP]/;
/** The error for a curly quote, where a string should open or close, or in a row. */
const CURLY_QUOTE_ERROR = /: straight quote expected|^"[“”‘’]"/;
const JSX_EXPRESSION = /^\s*\{\s*(?:`|\[\s*['"“][#.]|JSON\.)/;

/** Reads as `readGameText` does, but refuses a map that a page's tools have changed, and warns of one that they may have. */
export function readInlineText({ text, marked = text, isParagraph }: InlineText): Reading {
  const formatted = marked === text ? undefined : refuseFormatting(marked);
  if (formatted) return formatted;
  const reading = readGameText(text);
  const { pack, problems } = reading;
  // A paragraph of Markdown has no indents left, and a paragraph that was typed in HTML has.
  const isTrimmed = !!isParagraph && !/^[ \t]+\S/m.test(text);
  if (pack) {
    return { ...reading, problems: [...problems, ...tunnelWarnings(text, pack, isTrimmed)] };
  }

  const find = (...codes: string[]): Problem | undefined =>
    problems.find(({ code }) => codes.includes(code));
  // In a rectangle, a row is short only because the reader has trimmed it, so no tool is to blame.
  if (find('row-length') && isRectangle(text) && !find('smart-punctuation')) return reading;
  if (hasJoinedRows(text)) return withCause(reading, changed('joined'), firstPunctuation(text));
  const punctuation = find('smart-punctuation');
  if (punctuation) return withCause(reading, punctuation);
  if (JSX_EXPRESSION.test(text)) return withCause(reading, changed('braces'));
  const curly = problems.find(({ message }) => CURLY_QUOTE_ERROR.test(message));
  if (curly) return withCause(reading, changed('quotes'), [curly]);
  // A row may simply have been mistyped, so these two causes leave its own error in the list.
  if (isTrimmed && !/['"]/.test(text) && find('row-length', 'too-small')) {
    return withCause(reading, changed('paragraph'), problems);
  }
  if (hasCollapsedSpaces(text, reading)) return withCause(reading, changed('spaces'), problems);
  return reading;
}

function changed(cause: keyof typeof CAUSES, y?: number): Problem {
  const error = problem('error', 'changed-text', CAUSES[cause]);
  return y === undefined ? error : { ...error, row: y + 1 };
}

function withCause(
  { level }: Pick<Reading, 'level'>,
  cause: Problem,
  others: Problem[] = [],
): Reading {
  return { pack: null, level, problems: [withRemedies(cause), ...others] };
}

function withRemedies(cause: Problem): Problem {
  return { ...cause, message: [cause.message, ...REMEDIES].join('\n') };
}

/** Formatting does no harm in a name, in a message, or in a row that still has all its cells. */
function refuseFormatting(marked: string): Reading | undefined {
  const { name, rows = [] } = readGameText(marked).level ?? {};
  const plain = rows.map((row) => row.replaceAll(FORMATTING, ''));
  const lengths = plain.map((row) => row.trim().length);
  const width = max(lengths.filter((_, at) => rows[at] === plain[at])) ?? max(lengths);
  const y = rows.findIndex((row, at) => row !== plain[at] && lengths[at] !== width);
  if (y < 0) return undefined;
  return withCause({ level: { name, rows: plain } }, changed('formatting', y));
}

function isRectangle(text: string): boolean {
  const lines = compact(tidyText(text).split('\n'));
  return lines.length >= MIN_SIDE && uniqBy(lines, 'length').length === 1;
}

/** Whether a drawn map is all on one line, or has been wrapped as a paragraph is. */
function hasJoinedRows(text: string): boolean {
  const rows = drawnRows(text);
  const [first = ''] = rows;
  if (/['"“”‘’]/.test(text) || first.startsWith('[')) return false;
  if (rows.length > 1) return WRAPPED_ROWS.test(first);
  return first.length >= MIN_SIDE ** 2 && first.includes('##') && /[.oP…]/.test(first);
}

/** The reader refuses joined rows for their size, before it looks at their symbols. */
function firstPunctuation(text: string): Problem[] {
  const rows = drawnRows(text);
  const y = rows.findIndex(hasSmartPunctuation);
  return y < 0 ? [] : [punctuationError(rows[y], y)];
}

/** Whether no two spaces stand together, and each row of the wrong length is short and has a space. */
function hasCollapsedSpaces(text: string, { problems, level }: Reading): boolean {
  const rows = level?.rows ?? [];
  const odd = problems.filter(({ code }) => code === 'row-length');
  const isCollapsed = ({ row = 0 }: Problem): boolean =>
    rows[row - 1]?.includes(' ') && rows[row - 1].length < rows[0].length;
  return !text.includes('  ') && odd.length > 0 && odd.every(isCollapsed);
}

/**
 * A tunnel's row may be short, since editors trim its ends, and the reader then fills it out. Where a
 * page's tools have shortened it instead, that puts its cells in other places. The row may also have
 * been typed so, and so the map plays.
 */
function tunnelWarnings(text: string, pack: Pack, isTrimmed: boolean): Problem[] {
  const { value } = parse(withoutFence(text));
  const isDrawn = value === undefined;
  if (isDrawn ? !isTrimmed : text.trim().includes('  ')) return [];
  const maps = isDrawn ? [drawnRows(withoutFence(text))] : typedMaps(value);
  return maps.flatMap((rows, index) => {
    const width = pack.levels[index].map[0].length;
    const isShifted = isDrawn ? hasNoSurePlace(width) : hasLostSpaces(text);
    const y = rows.findIndex((row) => row.length < width && isShifted(row));
    if (y < 0) return [];
    const cause = withRemedies(changed(isDrawn ? 'paragraph' : 'spaces', y));
    return [{ ...cause, severity: 'warning' }];
  });
}

/** A trimmed row finds its place by its walls, or else in the middle, if there is one. */
function hasNoSurePlace(width: number): (row: string) => boolean {
  return (row) => !row.includes(WALL) && (width - row.length) % 2 === 1;
}

/**
 * Trimming never leaves a space at both ends of a row. A minifier does, and it also leaves a space
 * after each bracket that ended a line.
 */
function hasLostSpaces(text: string): (row: string) => boolean {
  const sign = /\[ ['"]/.test(text) ? / / : /^ (?:.* )?$/;
  return (row) => sign.test(row);
}

/** The maps of a sound array, level or pack, as they were typed. */
function typedMaps(value: unknown): string[][] {
  type Typed = { map: MapRows; levels?: Typed[] };
  const game = (Array.isArray(value) ? { map: value } : value) as Typed;
  return (game.levels ?? [game]).map(({ map }) => map.map((row) => [...row].join('')));
}
