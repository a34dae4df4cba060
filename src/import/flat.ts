import { chunk, maxBy, memoize, range, sortBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import { findFloor } from './legend/floor';
import { ValueGrid } from './legend/value-grid';
import { isMaze, matchShare, mazeShape } from './maze-shape';
import { type Cells, evenShare, type FoundMap, usualWidth } from './raw-map';

const NAMED_WIDTH =
  /(?<!(?:tile|cell|block|line|sprite)_?)(?:width|col(?:umn)?s|\bw)\w{0,12}["']?[ :=]{1,5}(\d{1,3})\b/gi;
const NAMED_HEIGHT =
  /(?<!(?:tile|cell|block|line|sprite)_?)(?:height|rows|\bh)\w{0,12}["']?[ :=]{1,5}(\d{1,3})\b/gi;
const COUNTED_WIDTH = /\b(\d{1,3}) ?(?:wide|col(?:umn)?s)\b/gi;
const SIZE = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/g;

export const WIDTHS_TRIED = 4;
/** A maze's long side is seldom more than this many times its short one. */
const USUAL_STRETCH = 4;

/** Every number that a file's comments and constants give as a width, and as a height. */
export interface StatedSize {
  readonly widths: ReadonlySet<number>;
  readonly heights: ReadonlySet<number>;
}

/** Picks the width at which a list makes the best maze. Gives undefined if it makes a maze at none of them. */
export function bestWidth<T>(
  values: ArrayLike<T>,
  widths: readonly number[],
  cut: (width: number) => Cells,
): number | undefined {
  const tried = sortBy(widths, [
    (width) => Math.abs(Math.log(values.length / width ** 2)) > Math.log(USUAL_STRETCH),
    (width) => -matchShare(values, width),
  ]).slice(0, WIDTHS_TRIED);
  const mazes = tried.filter((width) => isMaze(mazeShape(cut(width))));
  const score = (width: number): number =>
    findFloor(new ValueGrid(cut(width)), new Map())?.score ?? 0;
  return mazes.length > 1 ? maxBy(mazes, score) : mazes[0];
}

export function assumedWidth(width: number): Problem {
  const message = `No width is stated. It is read as ${width}, which makes a maze.`;
  return problem('note', 'assumed-width', message);
}

/**
 * Cuts a flat list into rows. It uses the width that the user gave, or else one that the text
 * states or its lines show, or else one that makes a maze. Failing those, it adds an error that
 * asks for the width.
 */
export function cutIntoRows(found: FoundMap, given?: number): FoundMap {
  if (!found.isFlat) return found;
  const lines = found.cells;
  const values = lines.flat();
  const cut = (width: number): Cells => chunk(values, width);
  const withRows = (cells: Cells, ...more: Problem[]): FoundMap => ({
    ...found,
    cells,
    problems: [...found.problems, ...more],
  });
  const widths = range(MIN_SIDE, MAX_SIDE + 1).filter(
    (width) => values.length >= width * MIN_SIDE && values.length <= width * MAX_SIDE,
  );
  const possible = widths.filter((width) => values.length % width === 0);
  const choices =
    possible.length > 0
      ? `It could be ${possible.join(', ')}.`
      : 'No width fits, so a cell is missing or extra.';
  const asking = (width: number, message: string): FoundMap =>
    withRows(cut(width), problem('error', 'needs-width', `${message} ${choices}`));
  if (given !== undefined) {
    if (possible.includes(given)) return withRows(cut(given));
    return asking(given, `${values.length} cells make no map of width ${given}.`);
  }

  const { widths: stated } = statedSize(found.remarks);
  const perLine = lines.length >= MIN_SIDE && evenShare(lines) >= 0.7 ? usualWidth(lines) : 0;
  const likely = possible.filter((width) => stated.has(width) || width === perLine);
  const said = bestWidth(values, likely, cut);
  if (said) return withRows(cut(said));
  // Each line is a row, and one of them has a mistake. Checking the map later will name that row.
  if (perLine && isMaze(mazeShape(lines))) return withRows(lines);
  const best = bestWidth(values, possible, cut);
  if (best) return withRows(cut(best), assumedWidth(best));
  if (likely.length > 0) return withRows(cut(likely[0]));
  const near = widths.filter((width) => (values.length + 1) % width <= 2);
  const message = `This is one list of ${values.length} cells. Give the width of a row, in the editor's picker or with the command's --width.`;
  return asking(bestWidth(values, near, cut) ?? values.length, message);
}

/** All the lists in a file have the same remarks, so those are searched only once. */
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
