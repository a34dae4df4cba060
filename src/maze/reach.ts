// What Pacman can get to, with the order of his steps left aside. src/formats/winning judges that order.
import { DIRECTIONS } from './direction';
import type { Grid } from './grid';
import type { Paths } from './paths';
import { LOCKS, type Locks } from './tiles';

/** The cells of a lock's keys. */
export function keysOf(grid: Grid, lock: Locks): number[] {
  return grid.cellsBySymbol((tile) => tile.key === lock).flat();
}

/** The locks that have a gate, and whose every key passes a test. */
export function locksOpenedBy(grid: Grid, hasKey: (cell: number) => boolean): Locks {
  return LOCKS.filter(
    (lock) => grid.usedTiles.some(({ gate }) => gate === lock) && keysOf(grid, lock).every(hasKey),
  ).reduce((open, lock) => open | lock, 0);
}

interface Exploring {
  /** The cells that he has been on already. */
  readonly taken?: ReadonlySet<number>;
  /** Whether he makes feints: see `feintFrom`. */
  readonly feints?: boolean;
}

/**
 * Every cell that Pacman could get to if he could always return to `from`, as he does to his start
 * on losing a life. A gate that has no key counts as open.
 */
export function explore(
  grid: Grid,
  from: number,
  { taken = new Set(), feints = true }: Exploring = {},
): Set<number> {
  for (let open = locksOpenedBy(grid, (key) => taken.has(key)); ;) {
    const paths = grid.pathsFor('pacman', open);
    const reached = feints
      ? reachableWithFeints(grid, paths, from)
      : new Set(paths.reachableFrom([from]));
    const opened = locksOpenedBy(grid, (key) => taken.has(key) || reached.has(key));
    if (opened === open) return reached;
    open = opened;
  }
}

/**
 * Where a feint takes Pacman from a cell, if he can make one there. Where two teleporters touch, he
 * can step from one halfway into the other and turn back, which takes him through the first again.
 */
export function feintFrom(grid: Grid, cell: number): number[] {
  const twin = grid.twins.get(cell);
  if (twin === undefined) return [];
  return DIRECTIONS.some((way) => grid.twins.has(grid.neighbour(cell, way))) ? [twin] : [];
}

function reachableWithFeints(grid: Grid, paths: Paths, from: number): Set<number> {
  for (const starts = [from]; ;) {
    const reached = new Set(paths.reachableFrom(starts));
    const beyond = [...grid.twins.keys()]
      .flatMap((cell) => (reached.has(cell) ? feintFrom(grid, cell) : []))
      .filter((cell) => !reached.has(cell));
    if (beyond.length === 0) return reached;
    starts.push(...beyond);
  }
}
