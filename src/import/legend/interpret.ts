// Gives each value of a map its role: by the user's legend, by the file's words, and then by shape.
import { sortBy, sumBy } from 'lodash-es';
import { isNearlyOwn, strayValues } from '../own-symbols';
import { MAX_GHOSTS } from '../../maze/limits';
import { WALL } from '../../maze/tiles';
import {
  BLANK,
  type Cells,
  countValues,
  FEW,
  type FoundMap,
  type Part,
  sizeOf,
  UNLISTED,
} from '../raw-map';
import { CELL_ROLES, type CellRole, type Legend, SYMBOL_OF } from '../roles';
import { findFloor } from './floor';
import { type Guess, guessLegend } from './guess';
import { layParts, mainValue } from './parts';
import { statedLegend } from './stated';
import { ValueGrid } from './value-grid';

export interface Row {
  readonly value: string;
  readonly cells: readonly number[];
  readonly role: CellRole;
}

export interface Interpretation extends Guess {
  readonly rows: readonly Row[];
  readonly cells: Cells;
  readonly grid: ValueGrid;
  readonly laid: readonly Part[];
  /** The roles that the user gave. */
  readonly given: Legend;
  /** The roles that the file's words give, whether or not they were believed. */
  readonly stated: Legend;
  /** The roles that were not guessed from this map's shape. */
  readonly known: Legend;
  /** The roles of a format that everybody writes in the same way. */
  readonly usual: Legend;
}

/** Works out a map's legend. `shared` has the roles that the file's other mazes were read with. */
export function interpret(
  { cells: written, remarks, legend: structural = new Map() }: FoundMap,
  parts: readonly Part[],
  answers: Legend,
  shared: Legend,
): Interpretation {
  const { cells, laid, underDots } = layParts(written, parts, answers);
  const grid = new ValueGrid(cells);
  const counts = countValues(cells);
  const here = (...legends: Legend[]): Legend =>
    new Map(legends.flatMap((legend) => [...legend]).filter(([value]) => counts.has(value)));

  const roleOfPart = (part: Part, role?: CellRole): Legend =>
    new Map(role && [[mainValue(part), role]]);
  const given = here(...laid.map((part) => roleOfPart(part, answers.get(part.name))), answers);
  const named = laid.map((part) => roleOfPart(part, part.role));
  const stated = statedLegend(remarks, counts, here(...named, structural));
  const countOf = (value: string): number =>
    laid.find(({ name }) => name === value)?.placements[0].length ?? counts.get(value) ?? 0;
  const believed = new Map(
    [...stated].filter(([value, role]) => countOf(value) <= mostCells(role, grid.kinds.length)),
  );
  const usual = here(usualLegend(written));
  const fitting = [shared, believed].filter((legend) => !contradictsShape(grid, legend));
  const known = here(usual, ...fitting, given);
  const guess = guessLegend(grid, known, [BLANK, ...underDots]);

  // Many games mark only the floor, and put a dot on all of it when they start.
  const bare = grid.values.filter((value) => guess.legend.get(value) === 'empty');
  const [floor] = sortBy(bare, (value) => value !== UNLISTED).filter((value) => !given.has(value));
  if (floor && ![...guess.legend.values()].includes('dot')) guess.legend.set(floor, 'dot');
  const roleOf = (value: string): CellRole => guess.legend.get(value) ?? 'empty';
  const rows = grid.values.map((value, at) => ({
    value,
    cells: grid.cellsOf[at],
    role: roleOf(value),
  }));
  return { ...guess, rows, cells, grid, laid, given, stated, known, usual };
}

/**
 * The most cells that a role can plausibly have. A name that gives it more, such as a hundred
 * fruit, is not believed.
 */
export function mostCells(role: CellRole, size: number): number {
  const many = Math.max(FEW, size / 10);
  const most = { player: 2, ghost: MAX_GHOSTS, fruit: 2, door: FEW, energizer: many, tunnel: many };
  return { ...most, teleporter: 2 }[role as string] ?? size;
}

/** The roles of our symbols, if a map is nearly all in those. Berkeley's layouts have % for #. */
function usualLegend(cells: Cells): Legend {
  const counts = countValues(cells.map((row) => row.map((one) => (one === '%' ? WALL : one))));
  const roles = CELL_ROLES.filter((role) => !/house|teleporter|ignored/.test(role));
  const isPlausible = (role: CellRole): boolean =>
    (counts.get(SYMBOL_OF[role]) ?? 0) <= mostCells(role, sizeOf(cells));
  if (!isNearlyOwn(counts) || !roles.every(isPlausible)) return new Map();
  return new Map([...roles.map((role) => [SYMBOL_OF[role], role] as const), ['%', 'wall']]);
}

/** Whether a map is in our symbols and uses them as we do. A single cell in another symbol is a typo. */
export function isOurs({ cells, remarks }: FoundMap, given: Legend): boolean {
  const counts = countValues(cells);
  const said = [...statedLegend(remarks, counts, given)];
  return (
    usualLegend(cells).size > 0 &&
    sumBy(strayValues(counts), ([, count]) => count) <= 1 &&
    said.every(([value, role]) => SYMBOL_OF[role] === value)
  );
}

/** Whether a legend makes nonsense of the map, as a comment about another array would. */
function contradictsShape(grid: ValueGrid, legend: Legend): boolean {
  if (![...legend.values()].includes('wall')) return false;
  const free = findFloor(grid, new Map());
  if (!free || legend.get(grid.values[free.main]) !== 'wall') return false;
  return free.score - (findFloor(grid, legend)?.score ?? -Infinity) > grid.kinds.length / 3;
}
