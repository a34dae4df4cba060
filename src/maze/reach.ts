// What Pacman can get to, with the order of his steps left aside. src/formats/winning judges that order.
import type { Grid } from './grid';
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

/**
 * Every cell that Pacman could get to if he could always return to `from`, as he does to his start
 * on losing a life. `taken` are cells that he has been on already. A gate that has no key counts as open.
 */
export function explore(
  grid: Grid,
  from: number,
  taken: ReadonlySet<number> = new Set(),
): Set<number> {
  for (let open = locksOpenedBy(grid, (key) => taken.has(key)); ;) {
    const reached = new Set(grid.pathsFor('pacman', open).reachableFrom([from]));
    const opened = locksOpenedBy(grid, (key) => taken.has(key) || reached.has(key));
    if (opened === open) return reached;
    open = opened;
  }
}
