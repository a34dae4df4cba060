// What can be wrong with the ghosts of a level as a whole: an id that nothing defines, or too many.
import { memoize, union, uniqBy } from 'lodash-es';
import { DRAWN_GHOSTS } from '../../engine/ghost-roles';
import type { Inherited, Level } from '../../engine/level';
import { Grid } from '../../maze/grid';
import { MAX_GHOSTS } from '../../maze/limits';
import { type Path, type Problem, problem } from '../../maze/problem';
import { GHOST } from '../../maze/tiles';
import { RULE_SETS, rulesFor } from '../../rules/rule-sets';
import { quote, settingError } from '../checks';
import { nearestName } from '../suggestion';

/** The ids that need no entry in a cast. */
export const stockGhostIds = memoize((): string[] =>
  union(DRAWN_GHOSTS, ...RULE_SETS.map(({ ghosts }) => ghosts.map(({ id }) => id))),
);

/** Finds the ids in `ghost` rows and in a list of `ghosts` that are neither stock nor in the cast. */
export function unknownGhosts(
  { legend = {}, ghosts = [] }: Pick<Level, 'legend' | 'ghosts'>,
  castIds: readonly string[],
): Problem[] {
  const known = [...castIds, ...stockGhostIds()];
  const check = (id: unknown, path: Path): Problem[] => {
    if (typeof id !== 'string' || known.includes(id)) return [];
    const message = `is ${quote(id)}, which the cast lacks. ${castAdvice(id, known)}`;
    return [settingError('unknown-ghost', path, message)];
  };
  return [
    ...Object.entries(legend).flatMap(([key, row]) => check(row.ghost, ['legend', key, 'ghost'])),
    ...ghosts.flatMap((ghost, index) => check(ghost, ['ghosts', index])),
  ];
}

function castAdvice(id: string, known: readonly string[]): string {
  const nearest = nearestName(id, known);
  return nearest ? `Did you mean "${nearest}"?` : `Add "${id}": {} to "cast".`;
}

/**
 * Checks the cells on which a legend starts ghosts. `level` has all that it inherits, and its map is
 * tidy. `own` is its own legend, whose rows `unknownGhosts` has checked already.
 */
export function ghostCellProblems(level: Level, own: Inherited['legend'] = {}): Problem[] {
  const { legend = {}, cast = {} } = level;
  if (Object.values(legend).every(({ ghost }) => ghost === undefined)) return [];
  const grid = new Grid(level.map as string[], legend);
  const cells = grid.castCells;
  const known = [...Object.keys(cast), ...stockGhostIds()];
  const unknown = uniqBy(cells, (cell) => grid.symbols[cell]).flatMap((cell) => {
    const symbol = grid.symbols[cell];
    const { ghost = '' } = legend[symbol];
    if (known.includes(ghost) || Object.hasOwn(own, symbol)) return [];
    const message = `This ${symbol} starts the ghost ${quote(ghost)}, which this level's cast lacks. ${castAdvice(ghost, known)}`;
    return problem('error', 'unknown-ghost', message, grid.pointOf(cell));
  });

  const listed = listedCount(level, grid.cellsWith(GHOST).length);
  // Too many `G` cells alone are an error of the map's.
  if (listed > MAX_GHOSTS || listed + cells.length <= MAX_GHOSTS) return unknown;
  const message = `A level has at most ${MAX_GHOSTS} ghosts, and this one has ${listed + cells.length}. Remove this ghost and those after it.`;
  const extra = grid.pointOf(cells[MAX_GHOSTS - listed]);
  return [...unknown, problem('error', 'too-many-ghosts', message, extra)];
}

/** How many ghosts the list and the `G` cells give a level that has `ghost` cells too. */
function listedCount(level: Level, starts: number): number {
  const { length } = level.ghosts ?? (starts > 0 ? rulesFor(level).ghosts : []);
  return length === 0 ? 0 : Math.max(length, starts);
}
