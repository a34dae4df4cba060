import { chunk, partition } from 'lodash-es';
import { Grid } from '../../maze/grid';
import { MAX_GHOSTS } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { tidyRows } from '../../maze/rows';
import { DOOR, EMPTY, GHOST, isEdible, PACMAN, WALL } from '../../maze/tiles';
import { findZones, FLOOR, HOUSE } from '../../maze/zones';
import { type Legend, SYMBOL_OF } from '../roles';
import { BLANK, type Cells, countValues, type RawMap } from '../raw-map';
import type { ValueGrid } from './value-grid';

/**
 * A walled-off group of fewer dots than this is a mistake. A larger one is a house or a pocket that
 * was filled with dots.
 */
const MIN_FILLED_CELLS = 3;
const MAX_PAIRS = 9;

/** Draws a map that is in our symbols already. A typo stays, so that the level's check names it. */
export function redrawOurs(cells: Cells, parts: Legend = new Map()): string[] {
  const symbolOf = symbolsFor(parts, cells);
  const rows = cells.map((row) =>
    row.map((value) => symbolOf.get(value) ?? ([...value].length > 1 ? '?' : value)).join(''),
  );
  return withOneStart(rows);
}

/** A start that is two cells wide or tall is one start. Two that lie apart stay an error. */
function withOneStart(rows: readonly string[]): string[] {
  const isSpare = (x: number, y: number): boolean =>
    rows[y][x - 1] === PACMAN || rows[y - 1]?.[x] === PACMAN;
  return rows.map((row, y) => row.replaceAll(PACMAN, (_, x) => (isSpare(x, y) ? EMPTY : PACMAN)));
}

/**
 * Gives each value its symbol. A pair of teleporters is one value in two cells, or two values in
 * one cell each.
 */
function symbolsFor(legend: Legend, cells: Cells): Map<string, string> {
  const counts = countValues(cells);
  const symbolOf = new Map([...legend].map(([value, role]) => [value, SYMBOL_OF[role]]));
  const values = [...counts.keys()].filter((value) => legend.get(value) === 'teleporter').sort();
  const [singles, pairs] = partition(values, (value) => counts.get(value) === 1);
  for (const [index, ends] of [...chunk(pairs, 1), ...chunk(singles, 2)].entries()) {
    for (const value of ends) symbolOf.set(value, String(Math.min(index + 1, MAX_PAIRS)));
  }
  return symbolOf;
}

/** Draws a foreign map in our symbols, and fixes what other games allow and ours doesn't. */
export function redraw(
  { cells, isDrawn = false }: RawMap,
  valueGrid: ValueGrid,
  legend: Legend,
): { map: string[]; problems: Problem[] } {
  const symbolOf = symbolsFor(legend, cells);
  const typed = cells.map((row) => row.map((value) => symbolOf.get(value) ?? EMPTY).join(''));
  const tidied = tidyRows(withOneStart(typed), undefined, (y) => isDrawn || cells[y][0] === BLANK);
  if (tidied.problems.length > 0) return { map: tidied.rows, problems: tidied.problems };

  const grid = new Grid(tidied.rows);
  const symbols = [...grid.symbols];
  const drawn = (): string[] => rowsOf(symbols, grid.width);
  const problems: Problem[] = [];
  if (valueGrid.width === grid.width) addDoors(valueGrid, legend, symbols);
  for (const cell of grid.cellsWith(GHOST).slice(MAX_GHOSTS)) symbols[cell] = EMPTY;

  const zones = findZones(new Grid(drawn()));
  const floorIsDots = ![...legend.values()].includes('empty');
  const shutIn = grid
    .regions((cell) => symbols[cell] !== WALL && symbols[cell] !== DOOR && zones[cell] !== FLOOR)
    .filter(
      (region) => floorIsDots || region.length >= MIN_FILLED_CELLS || zones[region[0]] === HOUSE,
    )
    .flat()
    .filter((cell) => isEdible(symbols[cell]));
  if (shutIn.length > 0 && shutIn.length < symbols.filter(isEdible).length / 2) {
    for (const cell of shutIn) symbols[cell] = EMPTY;
    const message = `Dots that the player can't reach are left out: ${shutIn.length}, starting here.`;
    problems.push(problem('warning', 'dropped-dots', message, grid.pointOf(shutIn[0])));
  }
  return { map: drawn(), problems };
}

/** Puts a door in each cell of the house that opens on a corridor, if any house is left behind. */
function addDoors(valueGrid: ValueGrid, legend: Legend, symbols: string[]): void {
  const isHouse = (cell: number): boolean => legend.get(valueGrid.valueAt(cell)) === 'house';
  const house = symbols.flatMap((_, cell) => (isHouse(cell) ? [cell] : []));
  if (house.length === 0) return;
  const walledUp = symbols.map((symbol, cell) => (isHouse(cell) ? WALL : symbol));
  const zones = findZones(new Grid(rowsOf(walledUp, valueGrid.width)));
  const doors = house.filter((cell) =>
    valueGrid.around(cell).some((next) => zones[next] === FLOOR),
  );
  if (doors.length <= house.length / 2) for (const cell of doors) symbols[cell] = DOOR;
}

function rowsOf(symbols: readonly string[], width: number): string[] {
  return chunk(symbols, width).map((row) => row.join(''));
}
