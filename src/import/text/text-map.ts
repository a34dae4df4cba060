import { linesOf, withoutMargins } from '../../formats/text';
import { MIN_SIDE } from '../../maze/limits';
import { problem } from '../../maze/problem';
import {
  BLANK,
  type Cells,
  charactersOf,
  type Finding,
  isNearlyOurs,
  isRepetitive,
  type Sheet,
  usualWidth,
} from '../sheet';
import { findOwnBlock } from './bare-map';
import { findBlock } from './block';
import { drawnSheet } from './drawn';
import { areValues, SEPARATORS, splitLine, withoutLabels, withoutSpareColumns } from './separated';

interface Block {
  readonly sheet: Sheet;
  /** The lines that it was read from. */
  readonly at: readonly number[];
}

/** A map within the limits, with its notes, has far fewer. */
const MAX_LINES = 2000;
const MIN_FLAT_CELLS = 25;

/** Finds the map in plain text: drawn in any symbols, or as values with separators between them. */
export function findTextMap(text: string): Finding {
  const lines = linesOf(text);
  const raw = text.split('\n');
  const ownAt = findOwnBlock(lines);
  const own = { at: ownAt, sheet: drawnSheet(withoutMargins(ownAt.map((index) => lines[index]))) };
  const other = lines.length > MAX_LINES ? undefined : anyBlock(lines, raw);
  const isOwn =
    !other ||
    (isNearlyOurs(own.sheet.cells) && own.at.length > other.at.length / 2 && other.sheet.isDrawn);
  const { sheet, at } = isOwn ? own : other;
  if (at.length === 0) return { remarks: [], problems: [] };

  const [first, last] = [at[0], at[at.length - 1]];
  const isOutside = (line: string, index: number): boolean =>
    (index < first || index > last) && /[^\s,;]/.test(line);
  const skipped = lines.findIndex(isOutside);
  const note = `Only lines ${first + 1} to ${last + 1} are read as the map. Line ${skipped + 1} is taken for text.`;
  const problems = skipped < 0 ? [] : [problem('note', 'skipped-text', note)];
  return { sheet, remarks: lines.filter(isOutside), problems };
}

function anyBlock(lines: readonly string[], raw: readonly string[]): Block | undefined {
  const drawn = drawnBlock(lines);
  const splits = SEPARATORS.filter((separator) => raw.some((line) => line.includes(separator))).map(
    (separator) => ({ separator, cells: raw.map((line) => splitLine(line, separator)) }),
  );
  for (const { separator, cells: split } of splits) {
    const at = findBlock(split);
    const cells = withoutLabels(at.map((index) => split[index]));
    if (cells.length < Math.max(MIN_SIDE, (drawn?.at.length ?? 0) * 0.7)) continue;
    if (evenShare(cells) < 0.6 || !areValues(cells)) continue;
    // Where spaces are cells too, only a character's place in the line tells its column.
    const isSpaced = drawn && usualWidth(drawn.sheet.cells) === usualWidth(cells);
    if (separator === ' ' && drawn && (isSpaced || isNearlyOurs(drawn.sheet.cells))) return drawn;
    const sheet = { cells: withoutSpareColumns(cells), isDrawn: false };
    if (isRepetitive(sheet.cells) && usualWidth(sheet.cells) >= MIN_SIDE) return { sheet, at };
  }
  return drawn ?? splits.map(({ cells }) => flatBlock(cells)).find((block) => block);
}

function drawnBlock(lines: readonly string[]): Block | undefined {
  const at = findBlock(lines.map((line) => charactersOf(line.trimEnd())));
  const sheet = drawnSheet(withoutMargins(at.map((index) => lines[index])));
  const isMap = at.length >= MIN_SIDE && evenShare(sheet.cells) >= 0.4 && isRepetitive(sheet.cells);
  return isMap ? { sheet, at } : undefined;
}

/** All the cells on one line. */
function flatBlock(lines: Cells): Block | undefined {
  const index = lines.findIndex((line) => line.length >= MIN_FLAT_CELLS);
  if (index < 0) return undefined;
  const cells = [lines[index].at(-1) === BLANK ? lines[index].slice(0, -1) : lines[index]];
  if (!isRepetitive(cells) || !areValues(cells) || isNearlyOurs(cells)) return undefined;
  return { sheet: { cells, isDrawn: false, isFlat: true }, at: [index] };
}

function evenShare(cells: Cells): number {
  const width = usualWidth(cells);
  return cells.filter((row) => row.length === width).length / cells.length;
}
