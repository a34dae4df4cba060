// Finds the arrows and teleporters that can strand Pacman, away from what he may still need to win.
import type { Goal } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { NOWHERE, type Paths, UNREACHABLE } from '../maze/paths';
import { type Problem, problem } from '../maze/problem';
import { explore, keysOf } from '../maze/reach';
import { ALL_LOCKS, LOCKS, type Locks } from '../maze/tiles';

/** Each point of no return takes a search of the whole maze, so only this many are tried. */
const MOST_SEARCHES = 40;

const ARROW =
  'Past this arrow there is no way back to dots that may be left. Add a way back, or remove the arrow.';
const TELEPORTER =
  'The player can land on this teleporter with no way back to dots that may be left. Open a cell beside it.';
const ARROW_FROM_EXIT =
  'Past this arrow there is no way to an exit. Add a way back, or remove the arrow.';
const TELEPORTER_FROM_EXIT =
  'The player can land on this teleporter with no way to an exit. Open a cell beside it.';
const TOO_MANY = `More than ${MOST_SEARCHES} arrows have no way back to the start. From this one on, they weren't checked for dots that may be left.`;

export function noWayBack(maze: Maze, goals: readonly Goal[]): Problem[] {
  const isRisky = (cell: number): boolean =>
    maze.tiles[cell].arrow !== undefined || maze.twins.has(cell);
  const hasPlaceToGo = goals.includes('dots') || goals.includes('exit');
  if (!hasPlaceToGo || !maze.floor.some(isRisky)) return [];

  const start = maze.starts.pacman;
  const history = new History(maze);
  const warnings: Problem[] = [];
  const warn = (message: string, cell: number): number =>
    warnings.push(problem('warning', 'no-way-back', message, maze.pointOf(cell)));
  // The cells past an arrow that has a warning need no warning of their own.
  const stranded = new Set<number>();
  let searches = 0;

  // Few players know of feints, so one doesn't count as a way back.
  const inReach = explore(maze, start, { feints: false });
  const dots = goals.includes('dots') ? maze.required : [];
  const exits = goals.includes('exit') ? [...inReach].filter((at) => maze.tiles[at].own?.exit) : [];
  for (const cell of [...inReach].filter(isRisky)) {
    const { arrow } = maze.tiles[cell];
    // A step onto an arrow can't be taken back, and nor can the step off it, even into a gate.
    const next =
      arrow === undefined ? NOWHERE : maze.pathsFor('pacman', ALL_LOCKS).leadsTo(cell, arrow);
    for (const spot of [cell, next]) {
      if (!inReach.has(spot) || stranded.has(cell)) continue;
      const paths = maze.pathsFor('pacman', history.locksOpenAt(cell) | history.locksOpenAt(spot));
      if (paths.stepsTo(start)[spot] !== UNREACHABLE) continue;
      if (searches++ === MOST_SEARCHES) {
        warn(TOO_MANY, cell);
        return warnings;
      }
      const passed = new Set([cell, spot].flatMap((at) => [...history.cellsPassedAt(at)]));
      const reached = explore(maze, spot, { taken: passed, feints: false });
      if (dots.some((dot) => !reached.has(dot) && !passed.has(dot))) {
        warn(arrow === undefined ? TELEPORTER : ARROW, cell);
      } else if (exits.length > 0 && !exits.some((exit) => reached.has(exit))) {
        warn(arrow === undefined ? TELEPORTER_FROM_EXIT : ARROW_FROM_EXIT, cell);
      } else {
        continue;
      }
      for (const lost of [cell, ...reached]) stranded.add(lost);
    }
  }
  return warnings;
}

/** What Pacman is sure to have done by the time that he is on a cell, whichever way he came. */
class History {
  private readonly lastSure: ReadonlyMap<number, number>;
  /** For each lock, the cells that he can reach without it. */
  private readonly without: ReadonlySet<number>[];

  constructor(private readonly maze: Maze) {
    const start = maze.starts.pacman;
    this.lastSure = dominators(maze.pathsFor('pacman', ALL_LOCKS), start);
    this.without = LOCKS.map(
      (lock) => new Set(maze.pathsFor('pacman', ALL_LOCKS & ~lock).reachableFrom([start])),
    );
  }

  locksOpenAt(cell: number): Locks {
    return LOCKS.reduce((open, lock, i) => (this.without[i].has(cell) ? open : open | lock), 0);
  }

  /** The cells on every way to this one, and on every way to the keys that it takes. */
  cellsPassedAt(cell: number): Set<number> {
    const open = this.locksOpenAt(cell);
    const keys = LOCKS.flatMap((lock) => (open & lock ? keysOf(this.maze, lock) : []));
    const passed = new Set([cell, ...keys]);
    for (const next of passed) passed.add(this.lastSure.get(next) ?? next);
    return passed;
  }
}

/** For each cell, the last one that every way to it from the start must pass. */
function dominators(paths: Paths, start: number): Map<number, number> {
  const cells = paths.reachableFrom([start]);
  const rankOf = new Map(cells.map((cell, rank) => [cell, rank]));
  // A cell's dominator is nearer the start than it is, and so has a lower rank.
  const dominator = [0];
  const common = (one: number, other: number): number => {
    while (one !== other) {
      if (one > other) one = dominator[one];
      else other = dominator[other];
    }
    return one;
  };
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    cells.forEach((cell, rank) => {
      for (const way of paths.exits(cell)) {
        const next = rankOf.get(paths.leadsTo(cell, way)) ?? 0;
        const before = dominator[next];
        dominator[next] = common(before ?? rank, rank);
        isChanged ||= dominator[next] !== before;
      }
    });
  }
  return new Map(cells.map((cell, rank) => [cell, cells[dominator[rank]]]));
}
