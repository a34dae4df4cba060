import { chunk } from 'lodash-es';
import { Grid } from '../../maze/grid';
import { MAX_GHOSTS } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { tidyRows } from '../../maze/rows';
import { DOOR, EMPTY, GHOST, isEdible, PACMAN, WALL } from '../../maze/tiles';
import { findZones, FLOOR, HOUSE } from '../../maze/zones';
import { type Legend, SYMBOL_OF } from '../roles';
import { BLANK, type RawMap, usualWidth } from '../raw-map';
import { ValueGrid } from './value-grid';

/** Fewer dots than this, walled off by themselves, are a mistake and not a filled house or pocket. */
const MIN_FILLED_CELLS = 3;

/** Draws a foreign map in our symbols, and fixes what other games allow and ours doesn't. */
export function redraw(rawMap: RawMap, legend: Legend): { map: string[]; problems: Problem[] } {
  const typed = rawMap.cells.map((row) =>
    row.map((value) => SYMBOL_OF[legend.get(value) ?? 'empty']).join(''),
  );
  const { rows, problems: faults } = tidyRows(
    typed,
    (y) => rawMap.isDrawn || rawMap.cells[y][0] === BLANK,
  );
  if (faults.length > 0) return { map: rows, problems: faults };

  const grid = new Grid(rows);
  const valueGrid = new ValueGrid(rawMap.cells);
  const symbols = [...grid.symbols];
  const drawn = (): string[] => rowsOf(symbols, grid.width);
  const problems: Problem[] = [];

  if (usualWidth(rawMap.cells) === grid.width) addDoors(valueGrid, legend, symbols);
  for (const [symbol, most] of [
    [PACMAN, 1],
    [GHOST, MAX_GHOSTS],
  ] as const) {
    const starts = grid.cellsWith(symbol);
    // A start that is two cells wide is one start. Two Ps that lie apart stay an error.
    const spare = starts
      .slice(most)
      .filter(
        (cell) =>
          symbol === GHOST || starts.includes(cell - 1) || starts.includes(cell - grid.width),
      );
    for (const cell of spare) symbols[cell] = EMPTY;
  }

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
  const isHouse = (cell: number): boolean =>
    legend.get(valueGrid.values[valueGrid.kinds[cell]]) === 'house';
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
