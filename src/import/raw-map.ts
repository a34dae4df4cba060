import { countBy, maxBy, sumBy } from 'lodash-es';
import { isNearlyOwn } from './own-symbols';
import type { Problem } from '../maze/problem';
import type { CellRole, Legend } from './roles';

/** The value of a cell that holds nothing, in every dialect. */
export const BLANK = ' ';

/** The most cells that starts, doors or energizers usually take. */
export const FEW = 8;

/** The value of the cells that are in none of a maze's lists. */
export const UNLISTED = 'unlisted';

/** These stand for the cell of a place that is off the map, and of one that code works out. */
export const [OFF_MAP, COMPUTED] = [-1, -2];

export type Cells = readonly (readonly string[])[];

/** A map's cells as they are written, before we know what any value means. */
export interface RawMap {
  readonly cells: Cells;
  /** Whether each cell is one character, in which case spaces may have been trimmed off a row. */
  readonly isDrawn?: boolean;
  /** Whether a space after each cell was left out. */
  readonly isSpaced?: boolean;
  /** Whether the map is one long list. Its rows here are then only the lines that it was written on. */
  readonly isFlat?: boolean;
}

/** Cells that a file gives apart from its grid: a list, a layer or the objects of one type. */
export interface Part {
  readonly name: string;
  /** What a message calls it, such as "list" or "hidden layer". */
  readonly kind: string;
  /** The role that its name or its type gives. */
  readonly role?: CellRole;
  /** Each way in which its cells may be meant, the most usual first. A cell may be `OFF_MAP` or `COMPUTED`. */
  readonly placements: readonly (readonly number[])[];
  /** A layer has a tile for each of its cells. */
  readonly tiles?: readonly string[];
  /** Whether the file clearly makes it a part of the maze. If not, it is left out until it is given a role. */
  readonly isUsed: boolean;
}

/** The numbers of each item in a list, such as a cell's number, a pair, or a pair and a score. */
export type Places = readonly (readonly number[])[];

/** A named list whose items may be places. */
export interface PlaceList {
  readonly name: string;
  readonly line: number;
  readonly places: Places;
  /** Whether the items don't show which of their numbers are the place. */
  readonly isUnclear?: boolean;
  /** The brackets that it stands in, from the inside out. */
  readonly scopes: readonly object[];
}

/** What a dialect's reader found. It has no cells when an error stood in the way. */
export interface FoundMap extends RawMap {
  /** The variable or the key that holds it. */
  readonly name?: string;
  /** What its maker calls it. */
  readonly title?: string;
  readonly line: number;
  readonly scopes?: readonly object[];

  /** The roles that the file's structure gives, such as Tiled's tile types. */
  readonly legend?: Legend;
  readonly parts?: readonly Part[];
  /** The lists of places beside the map. Their cells can't be worked out until its width is known. */
  readonly lists?: readonly PlaceList[];
  /** Whether the map is only the nearest thing to a maze in its file, and may be something else. */
  readonly isDoubtful?: boolean;
  /** The text around the map, which may hold a legend or a width. */
  readonly remarks: readonly string[];
  readonly problems: readonly Problem[];
}

/** Splits a row into characters. An accent or an emoji's style mark stays with its character. */
export function charactersOf(row: string): string[] {
  if (/^[ -~]*$/.test(row)) return row.split('');
  return row.replace(/[\ufe0e\ufe0f]/g, '').match(/\P{M}\p{M}*/gu) ?? [];
}

export function countValues(cells: Cells): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of cells) for (const value of row) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function sizeOf(cells: Cells): number {
  return sumBy(cells, (row) => row.length);
}

/** The row length that holds the most cells. */
export function usualWidth(cells: Cells): number {
  const rowsByLength = Object.entries(countBy(cells, 'length'));
  return Number(maxBy(rowsByLength, ([length, rows]) => Number(length) * rows)?.[0] ?? 0);
}

/** The share of the rows that have the usual length. */
export function evenShare(cells: Cells): number {
  const width = usualWidth(cells);
  return cells.filter((row) => row.length === width).length / cells.length;
}

/** Whether a line holds a word, and not only a run of letters that are cells. */
export function hasWord(line: string): boolean {
  const runs = line.match(/[A-Za-z][a-z]{3,}/g) ?? [];
  return runs.some((run) => new Set(run).size > Math.max(3, run.length / 2) && /[aeiou]/.test(run));
}

export function isNearlyOurs(cells: Cells): boolean {
  return isNearlyOwn(countValues(cells));
}

/** Whether a name says more than that this is a maze. */
export function isTitle(name = ''): boolean {
  return !/^\w?$|(map|maze|level|layout|board|grid|stage|tile|cell|row|data|export)s?$/i.test(name);
}

/** Whether a few values fill many cells, as in a map and unlike a sentence or a table of data. */
export function isRepetitive(cells: Cells): boolean {
  const { size: kinds } = countValues(cells);
  return kinds >= 2 && kinds <= 2 + Math.min(sizeOf(cells) / 2, 3 * Math.sqrt(sizeOf(cells)));
}
