// The graph that the search walks. A spot is a cell. On a long run of pulsing traps it is also the way
// that Pacman came in and the time that he has spent on the run.
import { type Direction, opposite, UP } from '../../maze/direction';
import type { Maze } from '../../maze/maze';
import { feintFrom } from '../../maze/reach';
import { ALL_LOCKS } from '../../maze/tiles';
import type { Budget } from './budget';
import type { TrapRun } from './trap-runs';

/** Pacman's start is the first spot. */
export const START = 0;

/** Time on a run is counted in parts of a tick, rounded in Pacman's favour. */
const PARTS = 16;

export interface Spots {
  /** Each spot's cell. */
  readonly cells: readonly number[];
  /** The spots that each one leads to while every gate is open. */
  readonly next: readonly (readonly number[])[];
  /** The cells that may have several spots, each with its run. */
  readonly timed: ReadonlyMap<number, TrapRun>;
}

export function spotsOf(maze: Maze, runs: readonly TrapRun[], budget: Budget): Spots {
  const paths = maze.pathsFor('pacman', ALL_LOCKS);
  const timed = new Map(runs.flatMap((run) => [...run.cells.keys()].map((cell) => [cell, run])));
  const found: { cell: number; way: Direction; spent: number }[] = [];
  const numbers = new Map<number, number>();

  const spotAt = (cell: number, way: Direction, spent: number): number => {
    const key = timed.has(cell) ? (spent * 4 + way) * maze.size + cell : cell;
    const known = numbers.get(key);
    if (known !== undefined) return known;
    if (timed.has(cell)) budget.spend(1);
    numbers.set(key, found.length);
    return found.push({ cell, way, spent }) - 1;
  };

  spotAt(maze.starts.pacman, UP, 0);
  const next: number[][] = [];
  for (const { cell, way: wayIn, spent } of found) {
    const run = timed.get(cell);
    const onward = feintFrom(maze, cell).map((twin) => spotAt(twin, wayIn, 0));
    for (const way of paths.exits(cell)) {
      // He takes what is on a cell at its edge, so turning back costs nothing.
      const crossing = run && way !== opposite(wayIn) ? (run.cells.get(cell) ?? 0) : 0;
      const total = spent + Math.floor(crossing * PARTS);
      // He may be up to a tick into the run when it turns off.
      if (run && total >= (run.offTicks + 1) * PARTS) continue;
      const to = paths.leadsTo(cell, way);
      onward.push(spotAt(to, way, run && timed.get(to) === run ? total : 0));
    }
    next.push(onward);
  }
  return { cells: found.map(({ cell }) => cell), next, timed };
}
