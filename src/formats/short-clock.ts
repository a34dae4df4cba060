// Warns of a time limit that no player can meet. The warning rests on a lower bound, so it is never
// wrong, and a limit that is merely too tight gets none.
import { max, sumBy } from 'lodash-es';
import type { Level } from '../engine/level';
import { CELL, TICKS_PER_SECOND, toSpeed, toTicks } from '../engine/units';
import { clockwise, type Direction, LEFT, opposite, UP } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { type Problem, problem } from '../maze/problem';
import { DOT, ENERGIZER, WALL } from '../maze/tiles';
import { RULE_SETS, rulesFor } from '../rules/rule-sets';

export const SHORT_CLOCK = 'short-clock';

/** In cells a second. A level may be played under any rule set, and at any place in a pack. */
const TOP_SPEED = Math.max(
  ...RULE_SETS.flatMap(({ speeds: { pacman, energized = pacman } }) => [pacman, energized].flat()),
);

export function shortClock(maze: Maze, level: Level): Problem[] {
  const { timeLimit, speed } = level;
  // A score attack's own clock replaces the level's.
  if (timeLimit === undefined || rulesFor(level).scoreAttack) return [];
  const ticks = leastTicksToClear(maze, speed);
  if (ticks <= toTicks(timeLimit)) return [];
  const seconds = Math.floor((ticks * 10) / TICKS_PER_SECOND) / 10;
  const message = `The time limit is ${timeLimit} s, and eating every dot takes at least ${seconds} s, so the clock always costs a life. Raise timeLimit, or remove dots.`;
  return [problem('warning', SHORT_CLOCK, message)];
}

/**
 * Nobody clears the maze in fewer ticks of one life. A tick eats one dot at most. A dot is eaten at
 * its cell's edge and a corner can be cut, so only straight corridors are sure to take their length:
 * all of a corridor's dots are crossed, apart from the last that is reached from each end.
 */
export function leastTicksToClear(maze: Maze, speed = 1): number {
  const dotsIn = (cells: readonly number[]): number =>
    cells.filter((cell) => [DOT, ENERGIZER].includes(maze.symbols[cell])).length;
  const corridors = ([UP, LEFT] as const).flatMap((way) =>
    maze.regions((cell) => isInCorridor(maze, cell, way)),
  );
  const crossed = sumBy(corridors, (cells) => Math.max(0, dotsIn(cells) - 2));
  const fastestTile = max(maze.tiles.map(({ pacmanSpeed = 1 }) => pacmanSpeed)) ?? 1;
  const stepsPerTick = Math.ceil(toSpeed(TOP_SPEED * speed) * fastestTile);
  return Math.max(dotsIn(maze.floor), Math.ceil((crossed * CELL) / stepsPerTick));
}

/** Whether the only ways onto a cell are from its two ends along a direction. */
function isInCorridor(maze: Maze, cell: number, way: Direction): boolean {
  if (maze.symbols[cell] === WALL || maze.twins.has(cell) || cell === maze.starts.pacman) {
    return false;
  }
  const side = clockwise(way);
  return [side, opposite(side)].every((one) => maze.symbols[maze.neighbour(cell, one)] === WALL);
}
