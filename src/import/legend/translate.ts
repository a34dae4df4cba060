import { groupBy, maxBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { wrongSize } from '../../maze/rows';
import { ENERGIZER } from '../../maze/tiles';
import { CELL_ROLES, type CellRole, type Legend, type LegendEntry, SYMBOL_OF } from '../roles';
import { countValues, type FoundMap, isNearlyOurs, type RawMap, usualWidth } from '../raw-map';
import { holdsEdgeMasks } from './edge-masks';
import { findFloor, MAX_KINDS } from './floor';
import { guessLegend, nameOf } from './guess';
import { usualRole } from './role-hints';
import { redraw } from './redraw';
import { statedLegend } from './stated';
import { ValueGrid } from './value-grid';

export interface Translation {
  /** In our symbols, apart from typos. Empty when no map could be made out. */
  readonly map: string[];
  readonly legend?: LegendEntry[];
  readonly problems: Problem[];
}

const OWN: Legend = new Map(
  CELL_ROLES.filter((role) => role !== 'house').map((role) => [SYMBOL_OF[role], role]),
);
const BERKELEY: Legend = new Map([
  ...[...OWN].filter(([symbol]) => '. oPG'.includes(symbol)),
  ['%', 'wall'],
  // Berkeley's layouts for teams number the starts.
  ['1', 'player'],
  ...['2', '3', '4'].map((start): [string, CellRole] => [start, 'ghost']),
]);
const EDGE_MASKS =
  "These numbers are bit masks that put walls on the edges of cells, and here a wall is a cell of its own. Redraw the map at twice the size, with # for walls and . for dots. If they are cells after all, the command's --legend can read them.";
const LEGEND_PLACES = "in the editor's picker or with the command's --legend";
const MAX_NAMED = 6;

/** Puts a map into our symbols: by the legend given, the one in its remarks, and then its shape. */
export function translate(
  { rawMap, remarks, legend: structural = new Map() }: FoundMap & { rawMap: RawMap },
  userLegend: Legend,
): Translation {
  const { cells } = rawMap;
  const [width, height] = [usualWidth(cells), cells.length];
  const counts = countValues(cells);
  const given = new Map([...userLegend].filter(([value]) => counts.has(value)));
  const stated =
    counts.size > MAX_KINDS ? new Map<string, CellRole>() : statedLegend(remarks, counts);
  for (const [value, role] of structural) if (counts.has(value)) stated.set(value, role);
  const isOurs = isNearlyOurs(cells);
  const differs = [...stated, ...given].some(([value, role]) => SYMBOL_OF[role] !== value);
  const isSingle = [...counts.keys()].every((value) => [...value].length === 1);
  if (isOurs && !differs && !hasOtherEnergizers(counts)) {
    return {
      map: cells.map((row) =>
        (isSingle
          ? row
          : row.map((value) => (value.length > 2 || /^\w\w$/.test(value) ? '?' : value))
        ).join(''),
      ),
      problems: [],
    };
  }
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
    return { map: [], problems: wrongSize(width, height).problems };
  }
  if (given.size === 0 && holdsEdgeMasks(cells)) {
    return { map: [], problems: [problem('error', 'not-a-cell-map', EDGE_MASKS)] };
  }

  const grid = new ValueGrid(cells);
  const problems: Problem[] = [];
  if (contradictsShape(grid, stated)) {
    stated.clear();
    const message = "The legend in the text doesn't fit the map's shape, so it is not used.";
    problems.push(problem('warning', 'ignored-legend', message));
  }
  const isBerkeley =
    counts.has('%') && counts.has('.') && [...counts.keys()].every((value) => BERKELEY.has(value));
  const usual = [...(isBerkeley ? BERKELEY : isOurs ? OWN : [])].filter(
    ([value, role]) => counts.has(value) && !(role === 'player' && counts.get(value) !== 1),
  );
  const { legend, rivals, doubt } = guessLegend(grid, new Map([...usual, ...stated, ...given]));
  // Many games mark only the floor, and put a dot on all of it when they start.
  if (![...legend.values()].includes('dot')) {
    const empty = [...counts].filter(
      ([value]) => legend.get(value) === 'empty' && !given.has(value),
    );
    const [floor] = maxBy(empty, ([, count]) => count) ?? [];
    if (floor !== undefined) legend.set(floor, 'dot');
  }

  const entries = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([value, count]) => ({
      value,
      count,
      role: legend.get(value) ?? 'empty',
      ...(rivals.has(value) && { rival: rivals.get(value) }),
    }));
  const assumed = entries.filter(({ value }) => !given.has(value));
  const { map, problems: fixes } = redraw(rawMap, legend);
  if (doubt) {
    const message = `The map's shape doesn't settle what its values mean: ${doubt}. Give a legend, ${LEGEND_PLACES}. The best guess is: ${describe(entries)}.`;
    problems.push(problem('error', 'needs-legend', message));
  } else if (assumed.length > 0) {
    const isStated = assumed.every(({ value, role }) => stated.get(value) === role);
    const source = isStated
      ? 'as its text says'
      : stated.size > 0
        ? 'by its text and its shape'
        : 'by its shape';
    const message = `The map is read ${source}: ${describe(assumed)}. If that is wrong, correct it ${LEGEND_PLACES}.`;
    problems.push(problem('note', 'assumed-legend', message));
    for (const { value, role, rival } of entries.filter((entry) => entry.rival)) {
      const warning = `${nameOf(value)} is read as ${role}, but ${rival} is nearly as likely. Say which, ${LEGEND_PLACES}.`;
      problems.push(problem('warning', 'close-guess', warning));
    }
  }
  return { map, legend: entries, problems: [...problems, ...fixes] };
}

/** Whether a map with no `o` has several of `O`, `*` or the like: energizers, and not typos. */
function hasOtherEnergizers(counts: ReadonlyMap<string, number>): boolean {
  const isMeant = ([value, count]: [string, number]): boolean =>
    count >= 2 && (usualRole(value) === 'energizer' || value === '@' || value === '0');
  return !counts.has(ENERGIZER) && [...counts].some(isMeant);
}

/** Whether a stated legend makes nonsense of the map, as a comment about another array would. */
function contradictsShape(grid: ValueGrid, stated: Legend): boolean {
  if (![...stated.values()].includes('wall')) return false;
  const free = findFloor(grid, new Map());
  if (!free || stated.get(grid.values[free.main]) !== 'wall') return false;
  const bound = findFloor(grid, stated)?.score ?? -Infinity;
  return free.score - bound > grid.kinds.length / 3;
}

function describe(entries: readonly LegendEntry[]): string {
  return Object.entries(groupBy(entries, 'role'))
    .map(([role, group]) => {
      const names = group.slice(0, MAX_NAMED).map(({ value }) => nameOf(value));
      const more = group.length > MAX_NAMED ? ` and ${group.length - MAX_NAMED} more` : '';
      return `${names.join(' ')}${more} = ${role}`;
    })
    .join(', ');
}
