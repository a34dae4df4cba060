// Times one plain route through a level, on which Pacman always walks to the nearest thing that he wants.
import { onLevel } from '../../engine/rule-set';
import { CELL, toSpeed, toTicks } from '../../engine/units';
import { EFFECT_SECONDS, isDeadlyTo } from '../../maze/own-tiles';
import type { Paths } from '../../maze/paths';
import { locksOpenedBy } from '../../maze/reach';
import { FAST_FACTOR } from '../../rules/mechanics/effects/fast';
import { Budget } from './budget';
import { neededCells, type Terms } from './terms';

/** Looking at this many cells costs one step of the budget. */
const CELLS_A_STEP = 20;

/** Whether that route ends before a clock of so many seconds does. One that is too long to work out is taken to. */
export function beatsClock(terms: Terms, seconds: number): boolean {
  const { maze, level, rules, number } = terms;
  const speed = toSpeed(onLevel(rules.speeds.pacman, number) * (level.speed ?? 1));
  const { quirks } = { ...rules.behaviours, ...level.behaviours };
  const chewing = quirks.includes('eating-pauses') ? 1 : 0;
  const budget = new Budget();

  const isInTime = (): boolean => {
    const visited = new Set<number>();
    let [ticks, limit, fastUntil] = [0, toTicks(seconds), 0];
    let from = maze.tiles[maze.starts.pacman];
    // He is at the centre of his start, and takes what is on a cell at its edge.
    let cells = 0.5;
    for (const cell of nearestFirst(terms, budget)) {
      const tile = maze.tiles[cell];
      const { take, effect, pulse, seconds: lasts = EFFECT_SECONDS } = tile.own ?? {};
      const boost = ticks < fastUntil ? FAST_FACTOR : 1;
      ticks += (cells * CELL) / (speed * boost * (from.pacmanSpeed ?? 1));
      // A trap may have just turned on when he comes to it.
      if (pulse && tile !== from && isDeadlyTo('pacman', tile)) ticks += toTicks(pulse[0]);
      if (ticks > limit) return false;

      const isNew = !visited.has(cell);
      if (isNew && tile.edible) ticks += chewing;
      if (isNew && effect === 'time') limit += toTicks(lasts);
      if ((isNew || !take) && effect === 'fast') fastUntil = ticks + toTicks(lasts);
      visited.add(cell);
      [from, cells] = [tile, 1];
    }
    return true;
  };
  return budget.attempt(isInTime) ?? true;
}

/**
 * The cells of the route, which takes keys and `time` tiles too, and ends when the goals hold.
 * Where it comes to a dead stop it goes on from the start, since the order of moves is judged elsewhere.
 */
function* nearestFirst(terms: Terms, budget: Budget): Generator<number> {
  const { maze, goals } = terms;
  const { tiles, starts } = maze;
  const needed = new Set(neededCells(terms));
  const aids = new Set(maze.cellsOf(({ key, own }) => key ?? own?.effect === 'time'));
  const isWayOut = (cell: number): boolean =>
    needed.size === 0 && (!goals.includes('exit') || tiles[cell].own?.exit === true);
  const isWanted = (cell: number): boolean => needed.has(cell) || aids.has(cell) || isWayOut(cell);

  for (let [at, open] = [starts.pacman, 0]; !isWayOut(at);) {
    const paths = maze.pathsFor('pacman', open);
    const way =
      wayToNearest(paths, at, isWanted, budget) ??
      wayToNearest(paths, starts.pacman, isWanted, budget);
    if (!way) return;
    yield* way;
    at = way[way.length - 1];
    needed.delete(at);
    if (!aids.delete(at)) continue;
    budget.spend(aids.size / CELLS_A_STEP);
    open = locksOpenedBy(maze, (key) => !aids.has(key));
  }
}

/** The cells that lead to the nearest wanted one, without the cell that the way starts on. */
function wayToNearest(
  paths: Paths,
  from: number,
  isWanted: (cell: number) => boolean,
  budget: Budget,
): number[] | undefined {
  const cameFrom = new Map([[from, from]]);
  for (const cell of cameFrom.keys()) {
    budget.spend(1 / CELLS_A_STEP);
    if (cell !== from && isWanted(cell)) {
      const way: number[] = [];
      for (let at = cell; at !== from; at = cameFrom.get(at) ?? from) way.push(at);
      return way.reverse();
    }
    for (const exit of paths.exits(cell)) {
      const next = paths.leadsTo(cell, exit);
      if (!cameFrom.has(next)) cameFrom.set(next, cell);
    }
  }
  return undefined;
}
