// What Pacman can reach in a maze with arrows and keys, where the order of his steps matters.
import type { Grid } from './grid';
import { type Paths, UNREACHABLE } from './paths';
import { LOCKS, type Locks } from './tiles';

/** The cells of a lock's keys. */
export function keysOf(grid: Grid, lock: Locks): number[] {
  return grid.cellsBySymbol((tile) => tile.key === lock).flat();
}

/**
 * Every cell that some order of keys takes Pacman to from a cell, without losing a life.
 * `taken` are cells that he has been on already. A gate that has no key counts as open.
 */
export function explore(grid: Grid, from: number, taken: Iterable<number> = []): Set<number> {
  const held = new Set(taken);
  const keysLeft = LOCKS.map((lock) => keysOf(grid, lock).filter((cell) => !held.has(cell)));
  const found = new Set<number>();

  const goOn = (cell: number, open: Locks, passed: ReadonlySet<number>): void => {
    const paths = grid.pathsFor('pacman', open);
    const reached = paths.reachableFrom([cell]);
    for (const next of reached) found.add(next);
    LOCKS.forEach((lock, index) => {
      if (open & lock) return;
      const met = new Set([...passed, ...reached.filter((at) => grid.tiles[at].key)]);
      if (!keysLeft[index].every((key) => met.has(key))) return;
      const ahead = reached.filter((at) => grid.tiles[at].key === lock && !held.has(at));
      const last = ahead.length > 0 ? lastKey(paths, keysLeft[index], ahead) : cell;
      if (last !== undefined) goOn(last, open | lock, met);
    });
  };
  const open = LOCKS.reduce((all, lock, index) => (keysLeft[index].length ? all : all | lock), 0);
  goOn(from, open, new Set());
  return found;
}

/** Finds a key that can be taken after all of its lock's others. `ahead` lists the candidates, nearest first. */
function lastKey(paths: Paths, keys: readonly number[], ahead: number[]): number | undefined {
  for (let candidates = ahead; candidates.length > 0;) {
    const last = candidates[candidates.length - 1];
    const steps = paths.stepsToNearest([last]);
    const cutOff = keys.find((key) => steps[key] === UNREACHABLE);
    if (cutOff === undefined) return last;
    // The last key lies beyond both of these.
    const [one, other] = [last, cutOff].map((key) => new Set(paths.reachableFrom([key])));
    candidates = candidates.filter((key) => one.has(key) && other.has(key));
  }
  return undefined;
}
