import { chunk, range } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import { findFloor } from './legend/floor';
import { ValueGrid } from './legend/value-grid';
import { type RawMap, usualWidth } from './raw-map';

const NAMED_WIDTH =
  /(?<!(?:tile|cell|block|line|sprite)_?)(?:width|col(?:umn)?s|\bw)\w{0,12}["']?[ :=]{1,5}(\d{1,3})\b/gi;
const COUNTED_WIDTH = /\b(\d{1,3}) ?(?:wide|col(?:umn)?s)\b/gi;
const SIZE = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/g;

/** How far a width that nobody stated must lead the next best, in score for each cell. */
const CLEAR_LEAD = 0.12;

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
  const possible = range(MIN_SIDE, MAX_SIDE + 1).filter((width) => {
    const height = values.length / width;
    return Number.isInteger(height) && height >= MIN_SIDE && height <= MAX_SIDE;
  });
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
        score: findFloor(new ValueGrid(cut(width).cells), new Map())?.score ?? -Infinity,
      }))
      .sort((a, b) => b.score - a.score);
  const perLine = usualWidth(lines);
  const even = lines.filter((line) => line.length === perLine).length;
  const stated = statedWidths(remarks);
  const likely = possible.filter(
    (width) => stated.has(width) || (width === perLine && even === lines.length),
  );
  if (likely.length === 1) return { rawMap: cut(likely[0]), problems: [] };
  if (likely.length > 1) return { rawMap: cut(ranked(likely)[0].width), problems: [] };

  const [best, next] = ranked(possible);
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

function statedWidths(remarks: readonly string[]): Set<number> {
  const text = remarks.join('\n');
  const matches = [NAMED_WIDTH, COUNTED_WIDTH, SIZE].flatMap((form) => [...text.matchAll(form)]);
  return new Set(matches.flatMap((match) => match.slice(1).map(Number)));
}
