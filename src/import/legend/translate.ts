import { partition, uniqBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { wrongSize } from '../../maze/rows';
import { hasSmartPunctuation, isShortenedByPunctuation } from '../../maze/smart-punctuation';
import { isTwist, SYMBOLS } from '../../maze/tiles';
import { areOwnSymbols } from '../own-symbols';
import { type FoundMap, type Part, usualWidth } from '../raw-map';
import type { Legend, LegendRow, Question } from '../roles';
import { findDoubts } from './doubts';
import { holdsEdgeMasks } from './edge-masks';
import { interpret, isOurs } from './interpret';
import { mainValue, placed } from './parts';
import { redraw, redrawOurs } from './redraw';

export interface Translation {
  /** The map in our symbols, apart from any typos. It is empty when no map could be made out. */
  readonly map: string[];
  /** Absent for a map that is all in our own symbols. */
  readonly legend?: LegendRow[];
  /** Each becomes the error `needs-legend`. */
  readonly questions?: Question[];
  readonly problems: Problem[];
}

const EDGE_MASKS =
  "These numbers are bit masks that put walls on the edges of cells, and here a wall is a cell of its own. Redraw the map at twice the size, with # for walls and . for dots. If they are cells after all, the command's --legend can read them.";

/** Puts a map and its parts into our symbols. `shared` is the legend of the file's other mazes. */
export function translate(found: FoundMap, given: Legend, shared: Legend): Translation {
  const { parts = [], isDoubtful = false } = found;
  const [width, height] = [usualWidth(found.cells), found.cells.length];
  // Smart punctuation stays in a map of ours, so that the level's check names it.
  const typed = found.cells.map((row) => row.join(''));
  const isPunctuated = isShortenedByPunctuation(typed) && areOwnSymbols(typed);
  if (isPunctuated && ![...given.keys()].some(hasSmartPunctuation)) {
    return { map: typed, problems: [] };
  }
  const isOwn = isOurs(found, given);
  const hasTypo = found.cells.flat().some((value) => !SYMBOLS.includes(value));
  if (isOwn && parts.length === 0 && !hasTypo) {
    return { map: redrawOurs(found.cells), problems: [] };
  }
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
    return { map: [], problems: wrongSize(width, height).problems };
  }
  if (given.size === 0 && holdsEdgeMasks(found.cells)) {
    return { map: [], problems: [problem('error', 'not-a-cell-map', EDGE_MASKS)] };
  }

  // A part that can be placed in several ways is added later, once the floor is known.
  const isWanted = ({ name, isUsed }: Part): boolean =>
    given.has(name) ? given.get(name) !== 'ignored' : isUsed;
  const [certain, waiting] = partition(parts, ({ placements }) => placements.length === 1);
  const first = interpret(found, certain.filter(isWanted), given, shared);
  const isOpen = (cell: number): boolean => first.floor?.isOpen[first.grid.kinds[cell]] ?? false;
  const others = waiting.map((part) => placed(part, width, isOpen));
  const added = others.filter(
    (part) => isWanted(part) && (given.has(part.name) || part.placements[0].every(isOpen)),
  );
  const reading =
    added.length === 0 ? first : interpret(found, [...first.laid, ...added], given, shared);

  const { grid, legend, laid, cells } = reading;
  const all = [...certain, ...others];
  const rows = [
    ...reading.rows
      .filter(({ value }) => !isOwn || !isTwist(value))
      .map(({ value, cells, role }) => ({ value, count: cells.length, role })),
    ...all.map((part) => ({
      value: part.name,
      count: part.placements[0].length,
      role: laid.includes(part) ? (legend.get(mainValue(part)) ?? 'empty') : 'ignored',
    })),
  ];
  const spare = all.filter((part) => !laid.includes(part) && !given.has(part.name));
  const questions = findDoubts(reading, spare, isDoubtful).filter(
    ({ value }) => !isOwn || !found.cells.some((row) => row.includes(value)),
  );
  const roles = new Map([...legend].filter(([value]) => laid.some(({ name }) => name === value)));
  const drawn = isOwn
    ? { map: redrawOurs(cells, roles), problems: [] }
    : redraw({ ...found, cells }, grid, legend);
  return { ...drawn, legend: uniqBy(rows, 'value'), questions };
}
