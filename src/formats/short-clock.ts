// Warns of a time limit that is too short to walk over every dot.
import type { Level } from '../engine/level';
import type { Maze } from '../maze/maze';
import { type Problem, problem } from '../maze/problem';
import { isEdible } from '../maze/tiles';
import { rulesFor } from '../rules/rule-sets';

export const SHORT_CLOCK = 'short-clock';

export function shortClock(maze: Maze, level: Level): Problem[] {
  const { timeLimit } = level;
  // A score attack's own clock replaces the level's.
  if (timeLimit === undefined || rulesFor(level).scoreAttack) return [];
  const seconds = secondsOverDots(maze, level);
  if (seconds <= timeLimit) return [];
  const message = `The time limit is ${timeLimit} s, but walking over every dot just once takes ${Math.ceil(seconds)} s at top speed. Raise timeLimit, or remove dots.`;
  return [problem('warning', SHORT_CLOCK, message)];
}

/** The time to cross one cell for each dot but the last, at the fastest that the level's rule set gets. */
export function secondsOverDots(maze: Maze, level: Level): number {
  const { pacman, energized = pacman } = rulesFor(level).speeds;
  const cellsPerSecond = Math.max(...[pacman, energized].flat()) * (level.speed ?? 1);
  return (maze.cellsWhere(isEdible).length - 1) / cellsPerSecond;
}
