// Lays a file's lists, layers and objects over its grid.
import { countBy, maxBy, sortBy } from 'lodash-es';
import {
  type Cells,
  COMPUTED,
  countValues,
  FEW,
  type FoundMap,
  type Part,
  usualWidth,
} from '../raw-map';
import type { Legend } from '../roles';
import { shareOf } from './value-grid';

/** The value that a part's role belongs to: its own name, or a layer's commonest tile. */
export function mainValue({ name, tiles }: Part): string {
  return maxBy(Object.entries(countBy(tiles)), ([, count]) => count)?.[0] ?? name;
}

/** Whether most of a part's known cells pass a test: two in three of a few, and about nine in ten of many. */
export function fits(cells: readonly number[], test: (cell: number) => boolean): boolean {
  const known = cells.filter((cell) => cell !== COMPUTED);
  const misses = known.filter((cell) => !test(cell)).length;
  return known.length > 0 && misses <= Math.min(known.length / 3, FEW + known.length / 10);
}

/**
 * Keeps the placement that has the most cells on the floor. A tie goes to one that is mirrored left
 * to right.
 */
export function placed(part: Part, width: number, isOpen: (cell: number) => boolean): Part {
  const best = maxBy(part.placements, (cells) => {
    const all = new Set(cells);
    const isMirrored = cells.every((cell) => all.has(cell + width - 1 - 2 * (cell % width)));
    return shareOf(cells, isOpen) + Number(isMirrored) / (2 * cells.length);
  });
  return { ...part, placements: [best ?? []] };
}

/**
 * Draws the parts over the grid, the largest first, so that dots lie on corridors and energizers on
 * dots. A part with no role is left out if it would hide several values, as a path-finding layer
 * would.
 */
export function layParts(
  grid: Cells,
  parts: readonly Part[],
  given: Legend,
): { cells: Cells; laid: Part[]; underDots: Set<string> } {
  const underDots = new Set<string>();
  const cells = grid.map((row) => [...row]);
  const width = usualWidth(grid);
  const valueAt = (cell: number): string | undefined =>
    cells[Math.floor(cell / width)]?.[cell % width];
  const laid = sortBy(parts, ({ placements }) => -placements[0].length).filter((part) => {
    const [places] = part.placements;
    if (!part.role && !given.has(part.name)) {
      const counts = countValues(cells);
      const hidden = Object.entries(countBy(places, valueAt)).filter(
        ([value, count]) => count > (counts.get(value) ?? count) / 2,
      );
      if (hidden.length > 1) return false;
    }
    for (const [index, cell] of places.entries()) {
      const under = valueAt(cell);
      if (under === undefined) continue;
      if ((given.get(part.name) ?? part.role) === 'dot') underDots.add(under);
      cells[Math.floor(cell / width)][cell % width] = part.tiles?.[index] ?? part.name;
    }
    return true;
  });
  return { cells, laid, underDots };
}

/** A map's cells with the parts that it uses. */
export function cellsOf({ cells, parts = [] }: FoundMap): Cells {
  const used = parts.filter(({ isUsed }) => isUsed);
  return used.length > 0 ? layParts(cells, used, new Map()).cells : cells;
}
