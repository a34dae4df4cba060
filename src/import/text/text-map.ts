import { linesOf, withoutMargins } from '../../formats/text';

import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { problem } from '../../maze/problem';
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
import { findBlock } from './block';
import { drawnMap } from './drawn';
import { areValues, SEPARATORS, splitLine, withoutLabels, withoutSpareColumns } from './separated';

interface Block {
  readonly rawMap: RawMap;
  /** The lines that it was read from. */
  readonly at: readonly number[];
}

/** Bounds the search. A map within the limits, with its notes, has far fewer lines. */
const MAX_LINES = 2000;
const MIN_FLAT_CELLS = 25;
/** Enough for the largest map at ten characters a cell. */
const MAX_CHARACTERS = 170_000;
/** A heading has a word in this many characters at its start, and is judged by this many words. */
const HEADING_START = 16;
const HEADING_WORDS = 20;
/** A line that is as long as the row beside it is a heading only if it starts as one does. */
const HEADING = /^\W*\p{L}\p{Ll}+[ :]+[\p{L}\d][^.]*$/u;
const AROUND_TITLE = /^[^\p{L}\d]*((name|title) ?[:=] *)?|[^\p{L}\d]+$/giu;
const TOO_LARGE = `This is too long for a map. Plain text may have ${MAX_CHARACTERS} characters, and a map ${MAX_SIDE} cells a side.`;
const NOTHING: FoundMap = { line: 1, remarks: [], problems: [] };

/** A blank line, or a heading. A row of cells that are words repeats them, and a heading doesn't. */
function isBreak(lines: readonly string[], index: number): boolean {
  const line = lines[index];
  if (/^([,;]*|\s{0,2})$/.test(line)) return true;
  // Walls drawn in letters spell words by chance.
  const isEven = [index - 1, index + 1].some((other) => lines[other]?.length === line.length);
  if (isEven && !HEADING.test(line)) return false;
  const words = line.split(/[\s,;|]+/, HEADING_WORDS).filter((word) => word !== '');
  return hasWord(line.slice(0, HEADING_START)) && new Set(words).size > words.length * 0.7;
}

/** The map in each run of lines between blank lines and headings. */
export function* textSections(lines: readonly string[]): Generator<FoundMap> {
  const remarks = lines.slice(0, MAX_LINES).filter((line) => hasWord(line.slice(0, 200)));
  let start = 0;
  for (let end = 0; end <= lines.length; end++) {
    if (end < lines.length && !isBreak(lines, end)) continue;
    if (end - start >= MIN_SIDE) {
      const { rawMap, line } = findTextMap(lines.slice(start, end).join('\n'));
      const headings = lines.slice(Math.max(0, start - 3), start).filter(hasWord);
      const title = headings
        .map((heading) => heading.slice(0, 200).replace(AROUND_TITLE, ''))
        .findLast(isTitle);
      yield { rawMap, title, line: start + line, remarks, problems: [] };
    }
    start = end + 1;
  }
}

/** Finds the map in plain text: drawn in any symbols, or as values with separators between them. */
export function findTextMap(text: string): FoundMap {
  if (text.length > MAX_CHARACTERS) {
    return { ...NOTHING, problems: [problem('error', 'too-large', TOO_LARGE)] };
  }
  const lines = linesOf(text);
  const block = lines.length > MAX_LINES ? undefined : anyBlock(lines, text.split('\n'));
  if (!block) return NOTHING;
  const { rawMap, at } = block;
  const [first, last] = [at[0], at[at.length - 1]];
  const isOutside = (line: string, index: number): boolean =>
    (index < first || index > last) && /[^\s,;]/.test(line);
  const skipped = lines.findIndex(isOutside);
  const note = `Only lines ${first + 1} to ${last + 1} are read as the map. Line ${skipped + 1} is taken for text.`;
  const problems = skipped < 0 ? [] : [problem('note', 'skipped-text', note)];
  return { rawMap, line: first + 1, remarks: lines.filter(isOutside), problems };
}

function anyBlock(lines: readonly string[], typed: readonly string[]): Block | undefined {
  const drawn = drawnBlock(lines);
  const splits = SEPARATORS.filter((separator) =>
    typed.some((line) => line.includes(separator)),
  ).map((separator) => ({ separator, cells: typed.map((line) => splitLine(line, separator)) }));
  for (const { separator, cells: split } of splits) {
    const at = findBlock(split);
    const cells = withoutLabels(at.map((index) => split[index]));
    if (cells.length < Math.max(MIN_SIDE, (drawn?.at.length ?? 0) * 0.7)) continue;
    if (evenShare(cells) < 0.6 || !areValues(cells)) continue;
    // Where spaces are cells too, only a character's place in the line tells its column.
    const asDrawn = separator === ' ' ? drawn?.rawMap.cells : undefined;
    if (asDrawn && (usualWidth(asDrawn) === usualWidth(cells) || isNearlyOurs(asDrawn))) break;
    const rawMap = { cells: withoutSpareColumns(cells), isDrawn: false };
    if (isRepetitive(rawMap.cells) && usualWidth(rawMap.cells) >= MIN_SIDE) return { rawMap, at };
  }
  return drawn ?? splits.map(({ cells }) => flatBlock(cells)).find((block) => block);
}

function drawnBlock(lines: readonly string[]): Block | undefined {
  const filled = findBlock(lines.map((line) => charactersOf(line.trimEnd())));
  // A line of spaces that is as long as the row above it is a bare corridor from edge to edge.
  const at = filled.flatMap((index) =>
    filled.includes(index + 2) && lines[index + 1] === BLANK.repeat(lines[index].length)
      ? [index, index + 1]
      : index,
  );
  const rawMap = drawnMap(withoutMargins(at.map((index) => lines[index])));
  const isMap =
    at.length >= MIN_SIDE && evenShare(rawMap.cells) >= 0.4 && isRepetitive(rawMap.cells);
  return isMap ? { rawMap, at } : undefined;
}

/** Finds a map that has all its cells on one line. */
function flatBlock(lines: Cells): Block | undefined {
  const index = lines.findIndex((line) => line.length >= MIN_FLAT_CELLS);
  if (index < 0) return undefined;
  const cells = [lines[index].at(-1) === BLANK ? lines[index].slice(0, -1) : lines[index]];
  if (!isRepetitive(cells) || !areValues(cells) || isNearlyOurs(cells)) return undefined;
  return { rawMap: { cells, isDrawn: false, isFlat: true }, at: [index] };
}
