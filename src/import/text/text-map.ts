// Finds the maps in plain text, between its blank lines, headings and notes.
import { linesOf, withoutMargins } from '../../formats/text';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { problem } from '../../maze/problem';
import { hasSmartPunctuation } from '../../maze/smart-punctuation';
import {
  BLANK,
  type Cells,
  charactersOf,
  evenShare,
  type FoundMap,
  hasWord,
  isNearlyOurs,
  isRepetitive,
  isTitle,
  type RawMap,
  usualWidth,
} from '../raw-map';
import { areValues, SEPARATORS, splitLine, withoutSpareCells } from './separated';

/** The most lines that are searched for a legend. A map within the limits has far fewer, even with notes. */
const MAX_LINES = 2000;
const MIN_FLAT_CELLS = 25;
/** Enough for the largest map at ten characters a cell. */
const MAX_CHARACTERS = 170_000;
/** A line that is as long as the row beside it is a heading only if it starts as one does. */
const HEADING = /^\W*\p{L}\p{Ll}+[ :]+[\p{L}\d][^.]*$/u;
const NUMBERED = /^\W*(level|maze|stage|map)\W*\d+\W*$/i;
const AROUND_TITLE = /^[^\p{L}\d]*((name|title) ?[:=] *)?|[^\p{L}\d]+$/giu;
const TOO_LARGE = `This is too long for a map. Plain text may have ${MAX_CHARACTERS} characters, and a map ${MAX_SIDE} cells a side.`;

/**
 * Whether a line is blank, a heading or a row of column names. Unlike cells, the words in those
 * seldom repeat.
 */
function isBreak(lines: readonly string[], index: number): boolean {
  const line = lines[index];
  const beside = [lines[index - 1], lines[index + 1]].flatMap((other) => other?.length || []);
  if (/^([,;\t]*|\s{0,2})$/.test(line) || NUMBERED.test(line)) return true;
  // Smart punctuation can make a row of dots as short as a heading.
  if (hasSmartPunctuation(line) && /^\s*#\S.*#\s*$/.test(line) && !hasWord(line)) return false;
  if (line.length < Math.min(...beside, MAX_SIDE) / 2 && beside.length > 0) return true;
  const words = line.split(/[\s,;|]+/, 40).filter((word) => word !== '');
  if (words.length > 8 && new Set(words).size === words.length) return true;
  // Walls drawn in letters spell words by chance.
  if (beside.includes(line.length) && !HEADING.test(line)) return false;
  return hasWord(line.slice(0, 16)) && new Set(words).size > words.length * 0.7;
}

export function* textMaps(text: string): Generator<FoundMap> {
  const all = text.split('\n');
  // A map that was copied from a page may have a blank line after each row.
  const step = /^(.+\n\n){3,}.*\n*$/.test(text) ? 2 : 1;
  const lines = all.filter((_, index) => index % step === 0);
  const remarks = lines.slice(0, MAX_LINES).filter((line) => hasWord(line.slice(0, 200)));
  let start = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && !isBreak(lines, end)) continue;
    const [block, line] = [lines.slice(start, end), start * step + 1];
    const headings = lines.slice(Math.max(0, start - 3), start);
    start = end + 1;
    if (block.join().length > MAX_CHARACTERS) {
      yield { cells: [], line, remarks, problems: [problem('error', 'too-large', TOO_LARGE)] };
      continue;
    }
    const rawMap = mapIn(block);
    const title = headings
      .filter((heading) => hasWord(heading) || NUMBERED.test(heading))
      .map((heading) => heading.slice(0, 200).replace(AROUND_TITLE, ''))
      .findLast(isTitle);
    const note = `Lines ${line} to ${line + (block.length - 1) * step} are read as the map, and the others as text.`;
    const problems = remarks.length > 0 ? [problem('note', 'skipped-text', note)] : [];
    if (rawMap) yield { ...rawMap, title, line, remarks, problems };
  }
}

/** Reads lines as values with separators between them, or else as a drawing in any symbols. */
export function mapIn(lines: readonly string[]): RawMap | undefined {
  const splits = SEPARATORS.filter((separator) => lines.some((line) => line.includes(separator)));
  const split = (separator: string): Cells => lines.map((line) => splitLine(line, separator));
  if (lines.length < MIN_SIDE) {
    const flat = splits
      .map(split)
      .find((cells) => cells[0].length >= MIN_FLAT_CELLS && areValues(cells));
    const cells = flat?.map((row) => (row.at(-1) === BLANK ? row.slice(0, -1) : row));
    return cells && { cells, isFlat: true };
  }
  const drawn = drawnMap(withoutMargins(linesOf(lines.join('\n'))));
  for (const separator of splits) {
    const cells = withoutSpareCells(split(separator));
    if (cells.length < MIN_SIDE || evenShare(cells) < 0.6 || !areValues(cells)) continue;
    // Where spaces are cells too, only a character's place in the line tells its column.
    const isSpaced = usualWidth(drawn.cells) === usualWidth(cells) || isNearlyOurs(drawn.cells);
    if (separator === ' ' && isSpaced) break;
    if (isRepetitive(cells) && usualWidth(cells) >= MIN_SIDE) return { cells };
  }
  return drawn;
}

/** Rows of one character a cell, or with a space after each cell to make it look square. */
export function drawnMap(rows: readonly string[]): RawMap {
  const cells = rows.map((row) => charactersOf(row.replace(/[\u00a0\u3000]/g, BLANK)));
  const isSpaced =
    rows.some((row) => /([^\s.o]) \1 \1/u.test(row) || /\d \d \d/.test(row)) &&
    cells.every((row) => row.every((value, x) => x % 2 === 0 || value === BLANK));
  return {
    cells: isSpaced ? cells.map((row) => row.filter((_, x) => x % 2 === 0)) : cells,
    isDrawn: true,
    isSpaced,
  };
}
