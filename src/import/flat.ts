import { chunk, range } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import { findFloor } from './legend/floor';
import { Tiles } from './legend/tiles';
import { type Sheet, usualWidth } from './sheet';

const NAMED_WIDTH =
  /(?<!(?:tile|cell|block|line|sprite)_?)(?:width|col(?:umn)?s|\bw)\w{0,12}["']?[ :=]{1,5}(\d{1,3})\b/gi;
const COUNTED_WIDTH = /\b(\d{1,3}) ?(?:wide|col(?:umn)?s)\b/gi;
const SIZE = /\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/g;

/** How far a width that nobody stated must lead the next best, in likeness for each cell. */
const CLEAR_LEAD = 0.12;

/** Cuts a flat list into rows: as told, as its text says, or in the one way that makes a maze. */
export function withWidth(
  { cells: lines }: Sheet,
  remarks: readonly string[],
  told?: number,
): { sheet?: Sheet; problems: Problem[] } {
  const values = lines.flat();
  const cut = (width: number): Sheet => ({ cells: chunk(values, width), isDrawn: false });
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
  if (told !== undefined) {
    if (possible.includes(told)) return { sheet: cut(told), problems: [] };
    return refuse('needs-width', `${values.length} cells make no map of width ${told}. ${choices}`);
  }

  const ranked = (widths: number[]): { width: number; likeness: number }[] =>
    widths
      .map((width) => ({
        width,
        likeness: findFloor(new Tiles(cut(width).cells), new Map())?.likeness ?? -Infinity,
      }))
      .sort((a, b) => b.likeness - a.likeness);
  const perLine = usualWidth(lines);
  const even = lines.filter((line) => line.length === perLine).length;
  const stated = statedWidths(remarks);
  const likely = possible.filter(
    (width) => stated.has(width) || (width === perLine && even === lines.length),
  );
  if (likely.length === 1) return { sheet: cut(likely[0]), problems: [] };
  if (likely.length > 1) return { sheet: cut(ranked(likely)[0].width), problems: [] };

  const [best, next] = ranked(possible);
  const lead = best ? best.likeness - Math.max(0, next?.likeness ?? 0) : 0;
  if (lead > CLEAR_LEAD * values.length) {
    const message = `The list doesn't say how wide it is. It is read as ${best.width} wide, which makes a maze.`;
    return { sheet: cut(best.width), problems: [problem('note', 'assumed-width', message)] };
  }
  // One row a line, with a slip in one of them, which the check of the rows will name.
  if (lines.length >= MIN_SIDE && even >= lines.length * 0.7) {
    return { sheet: { cells: lines, isDrawn: false }, problems: [] };
  }
  const message = `This is one list of ${values.length} cells. Give the width of a row, in the editor's picker or with the command's --width. ${choices}`;
  return refuse('needs-width', message);
}

function statedWidths(remarks: readonly string[]): Set<number> {
  const text = remarks.join('\n');
  const matches = [NAMED_WIDTH, COUNTED_WIDTH, SIZE].flatMap((form) => [...text.matchAll(form)]);
  return new Set(matches.flatMap((match) => match.slice(1).map(Number)));
}
