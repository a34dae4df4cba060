// Where things go in the halves of a score attack's maze.
import type { Maze } from '../maze/maze';
import type { Locks } from '../maze/tiles';

export interface Half {
  readonly floor: readonly number[];
  /** The column of its outer edge. */
  readonly edge: number;
}

/** A half's places are a grid whose columns and rows go from 0 to this. */
const LAST_PLACE = 4;

/** The left half and the right. Where Pacman starts shut out of one, both are the whole maze. */
export function halvesOf(maze: Maze): Half[] {
  const { floor, width } = maze;
  const isLeft = (cell: number): boolean => cell % width < width / 2;
  const isSplit = new Set(maze.floorInReach(0).map(isLeft)).size === 2;
  return [true, false].map((left) => ({
    floor: floor.filter((cell) => !isSplit || isLeft(cell) === left),
    edge: left ? 0 : width - 1,
  }));
}

/** The plain floor of a half on the shortest way through some places. See `ScoreAttack.trails`. */
export function trailThrough(places: string, half: Half, maze: Maze, open: Locks): number[] {
  const { floor, edge } = half;
  const paths = maze.pathsFor('pacman', open);
  const inReach = new Set(maze.floorInReach(open));
  const free = floor.filter((cell) => inReach.has(cell));
  const trail: number[] = [];
  for (const [column, row] of places.split(' ')) {
    const goal = maze.nearest(free, {
      x: edge + (((maze.width - 1) / 2 - edge) * +column) / LAST_PLACE,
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
