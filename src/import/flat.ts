import { chunk, memoize, range, sortBy, union } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import { findFloor } from './legend/floor';
import { ValueGrid } from './legend/value-grid';
import { mazeShape, type Shape } from './maze-shape';
import { type Cells, evenShare, type RawMap, usualWidth } from './raw-map';

const NAMED_WIDTH =
  /(?<!(?:tile|cell|block|line|sprite)_?)(?:width|col(?:umn)?s|\bw)\w{0,12}["']?[ :=]{1,5}(\d{1,3})\b/gi;
const NAMED_HEIGHT =
  /(?<!(?:tile|cell|block|line|sprite)_?)(?:height|rows|\bh)\w{0,12}["']?[ :=]{1,5}(\d{1,3})\b/gi;
const COUNTED_WIDTH = /\b(\d{1,3}) ?(?:wide|col(?:umn)?s)\b/gi;
const SIZE = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/g;

/** How far a width that nobody stated must lead the next best, in score for each cell. */
const CLEAR_LEAD = 0.12;

const WIDTHS_TRIED = 3;
/** A longer list than this is scored only at its likeliest widths, to save time. */
const MAX_FULLY_RANKED = 2000;

/** Every number that a file's comments and constants give as a width, and as a height. */
export interface StatedSize {
  readonly widths: ReadonlySet<number>;
  readonly heights: ReadonlySet<number>;
}

/** How a flat list looks, as its lines stand or at a likely width. A cell may be missing. */
export function flatShape(lines: Cells, remarks: readonly string[]): Shape | undefined {
  const values = lines.flat();
  if (values.length > MAX_SIDE * MAX_SIDE) return undefined;
  const possible = possibleWidths(values.length);
  const stated = possible.filter((width) => statedSize(remarks).widths.has(width));
  // Where its lines can be the rows, they will be, so no other width counts.
  const isInRows = evenShare(lines) === 1 && possible.includes(lines[0].length);
  const widths = union(
    likeliestWidths(values, stated),
    isInRows ? [] : likeliestWidths(values, possible),
  );
  let shape = mazeShape(lines);
  for (const width of widths) {
    if (shape !== 'corridors') shape = mazeShape(chunk(values, width)) ?? shape;
  }
  if (shape === 'corridors' || isInRows) return shape;
  const anyWidth = range(MIN_SIDE, Math.min(MAX_SIDE, values.length / MIN_SIDE), 1);
  const isNearly = likeliestWidths(values, anyWidth)
    .filter((width) => (values.length + 1) % width <= 2)
    .some((width) => mazeShape(chunk(values, width)) === 'corridors');
  return isNearly ? 'corridors' : shape;
}

/** How good a maze some rows make, to choose between widths. */
export function floorScoreOf(cells: Cells): number {
  return findFloor(new ValueGrid(cells), new Map())?.score ?? -Infinity;
}

/** The few widths at which cells most often match the one below, as walls and corridors do. */
export function likeliestWidths<T>(values: ArrayLike<T>, widths: readonly number[]): number[] {
  const mismatch = (width: number): number => {
    let count = 0;
    for (let cell = width; cell < values.length; cell++) {
      if (values[cell] !== values[cell - width]) count++;
    }
    return count / (values.length - width);
  };
  const best = sortBy(widths, mismatch).slice(0, WIDTHS_TRIED);
  // Every other row of a maze is alike, so twice the width often matches better than the width.
  return union(
    best,
    best.map((width) => width / 2).filter((half) => widths.includes(half)),
  );
}

function possibleWidths(size: number): number[] {
  return range(MIN_SIDE, MAX_SIDE + 1).filter(
    (width) => size % width === 0 && size >= width * MIN_SIDE && size <= width * MAX_SIDE,
  );
}

/** Cuts a flat list into rows: by the width given, one in its text, or the one that makes a maze. */
export function cutIntoRows(
  { cells: lines }: RawMap,
  remarks: readonly string[],
  given?: number,
): { rawMap?: RawMap; problems: Problem[] } {
  const values = lines.flat();
  const cut = (width: number): RawMap => ({ cells: chunk(values, width), isDrawn: false });
  const refuse = (code: string, message: string): { problems: Problem[] } => ({
    problems: [problem('error', code, message)],
  });
  if (values.length > MAX_SIDE * MAX_SIDE) {
    const message = `The list has ${values.length} cells. Keep each side of a map within ${MAX_SIDE}.`;
    return refuse('too-large', message);
  }
  const possible = possibleWidths(values.length);
  const choices =
    possible.length > 0
      ? `It could be ${possible.join(', ')}.`
      : 'No width fits, so a cell is missing or extra.';
  if (given !== undefined) {
    if (possible.includes(given)) return { rawMap: cut(given), problems: [] };
    return refuse(
      'needs-width',
      `${values.length} cells make no map of width ${given}. ${choices}`,
    );
  }

  const ranked = (widths: number[]): { width: number; score: number }[] =>
    widths
      .map((width) => ({
        width,
        score: floorScoreOf(cut(width).cells),
      }))
      .sort((a, b) => b.score - a.score);
  const perLine = usualWidth(lines);
  const even = lines.filter((line) => line.length === perLine).length;
  const stated = statedSize(remarks).widths;
  const likely = possible.filter(
    (width) => stated.has(width) || (width === perLine && even === lines.length),
  );
  if (likely.length === 1) return { rawMap: cut(likely[0]), problems: [] };
  if (likely.length > 1) return { rawMap: cut(ranked(likely)[0].width), problems: [] };

  const isMaze = (width: number): boolean => mazeShape(cut(width).cells) !== undefined;
  const [best, next] = ranked(
    values.length > MAX_FULLY_RANKED ? likeliestWidths(values, possible).filter(isMaze) : possible,
  );
  const lead = best ? best.score - Math.max(0, next?.score ?? 0) : 0;
  if (lead > CLEAR_LEAD * values.length) {
    const message = `The list doesn't say how wide it is. It is read as ${best.width} wide, which makes a maze.`;
    return { rawMap: cut(best.width), problems: [problem('note', 'assumed-width', message)] };
  }
  // It is one row a line, with a mistake in some row. The check of the rows will name it.
  if (lines.length >= MIN_SIDE && even >= lines.length * 0.7) {
    return { rawMap: { cells: lines, isDrawn: false }, problems: [] };
  }
  const message = `This is one list of ${values.length} cells. Give the width of a row, in the editor's picker or with the command's --width. ${choices}`;
  return refuse('needs-width', message);
}

/** A file's lists share its remarks, which are searched once. */
export const statedSize = memoize(findStatedSize);
statedSize.cache = new WeakMap();

function findStatedSize(remarks: readonly string[]): StatedSize {
  const text = remarks.join('\n');
  const numbers = (...forms: RegExp[]): Set<number> =>
    new Set(
      forms.flatMap((form) =>
        [...text.matchAll(form)].flatMap((match) => match.slice(1).map(Number)),
      ),
    );
  return {
    widths: numbers(NAMED_WIDTH, COUNTED_WIDTH, SIZE),
    heights: numbers(NAMED_HEIGHT, SIZE),
  };
}
