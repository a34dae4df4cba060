// Where things go in the halves of a score attack's maze.
import type { Maze } from '../maze/maze';
import type { Game } from './game';

/** A half's places are a grid whose columns and rows go from 0 to this. */
const LAST_PLACE = 4;

/** The floor of the left half and the right. Where Pacman starts shut out of one, both are the whole maze. */
export function halvesOf(maze: Maze): (readonly number[])[] {
  const { floor, width } = maze;
  const isLeft = (cell: number): boolean => cell % width < width / 2;
  const isSplit = new Set(maze.floorInReach(0).map(isLeft)).size === 2;
  return isSplit ? [floor.filter(isLeft), floor.filter((cell) => !isLeft(cell))] : [floor, floor];
}

/** The plain floor of a half on the shortest way through some places. See `ScoreAttack.trails`. */
export function trailThrough(
  { stage, state, pacman }: Game,
  half: number,
  places: string,
): number[] {
  const { maze, paths } = pacman;
  const inReach = new Set(maze.floorInReach(state.openLocks));
  const free = stage.halves[half].filter((cell) => inReach.has(cell));
  const trail: number[] = [];
  for (const [column, row] of places.split(' ')) {
    const goal = maze.nearest(free, {
      x: (maze.width - 1) * Math.abs(half - +column / LAST_PLACE / 2),
      y: (maze.height * +row) / LAST_PLACE - 0.5,
    });
    const steps = paths.stepsTo(goal);
    // Arrows may leave no way to the goal. The trail then has a gap.
    for (let cell = trail.at(-1) ?? goal; steps[cell] > 0; trail.push(cell)) {
      cell = paths.leadsTo(cell, paths.exitsNearer(cell, steps)[0]);
    }
    trail.push(goal);
  }
  return [...new Set(trail)].filter((cell) => free.includes(cell));
}
