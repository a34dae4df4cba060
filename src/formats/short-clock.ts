// Judges a level's time limit. It is an error when no play can meet it, and a warning when a steady walk can't.
// It is a note when the checker can't tell.
import { maxBy, minBy, sum, sumBy } from 'lodash-es';
import { TICKS_PER_SECOND } from '../engine/units';
import type { Maze } from '../maze/maze';
import { nounOf } from '../maze/obstacles';
import { EFFECT_SECONDS } from '../maze/own-tiles';
import { type Problem, problem } from '../maze/problem';
import { feintFrom } from '../maze/reach';
import { ALL_LOCKS } from '../maze/tiles';
import { NO_WAY_TO_WIN } from './winning/goal-errors';
import { livesOf } from './winning/lives';
import { beatsClock } from './winning/nearest-first';
import { crossingTicks } from './winning/pace';
import { deadlineOf, neededCells, type Terms } from './winning/terms';

export const SHORT_CLOCK = 'short-clock';
export const TIGHT_CLOCK = 'tight-clock';

type Crossing = (cell: number) => number;

/** A walk that the goals ask for, with the cell that it leads to and what messages call that. */
interface Walk {
  readonly cell: number;
  readonly what: string;
  readonly seconds: number;
}

export function shortClock(terms: Terms): Problem[] {
  const limit = deadlineOf(terms);
  if (limit === undefined) return [];
  const { maze } = terms;
  const bonus = sumBy(maze.pickups, (cell) => {
    const { effect, seconds = EFFECT_SECONDS } = maze.tiles[cell].own ?? {};
    return effect === 'time' ? seconds : 0;
  });
  const theLimit = `The time limit is ${limit} s${bonus > 0 ? `, and tiles add ${bonus} s` : ''}`;
  // The clock and a walk each count whole ticks, so a tick or two of doubt goes to the player.
  const exceeds = (seconds: number, clocks = 1): boolean =>
    seconds > (limit + 2 / TICKS_PER_SECOND) * clocks + bonus;

  // A lost life takes Pacman back to his start, so more lives get him no farther.
  const steady = crossingTicks(terms, 'steady');
  const walk = farthestWalk(terms, steady);
  const fastest = (): number => farthestWalk(terms, crossingTicks(terms, 'fastest'))?.seconds ?? 0;
  if (walk && exceeds(walk.seconds) && exceeds(fastest())) {
    const message = `${theLimit}, but the walk to this ${walk.what} takes ${Math.ceil(walk.seconds)} s at top speed. Raise timeLimit, or move it nearer.`;
    return [problem('error', NO_WAY_TO_WIN, message, maze.pointOf(walk.cell))];
  }

  const overDots = secondsOverDots(terms);
  if (exceeds(overDots)) {
    const tooLong = `${theLimit}, but walking over every dot just once takes ${Math.ceil(overDots)} s at top speed.`;
    const advice = 'Raise timeLimit, or remove dots.';
    const { most } = livesOf(terms);
    if (!exceeds(overDots, most) || !exceeds(fewestSecondsOverDots(terms), most)) {
      return [problem('warning', SHORT_CLOCK, `${tooLong} ${advice}`)];
    }
    const lives = most === 1 ? 'The player has only one life.' : `Even ${most} lives are too few.`;
    return [problem('error', NO_WAY_TO_WIN, `${tooLong} ${lives} ${advice}`)];
  }

  if (!walk) return [];
  const onward =
    walk.what === 'exit'
      ? 0
      : (walkToExit(terms, ticksFrom(maze, walk.cell, steady))?.seconds ?? 0);
  if (!exceeds(walk.seconds + onward)) {
    if (beatsClock(terms, limit)) return [];
    const message = `${theLimit}, and always walking to the nearest thing takes longer. A better route may exist, so clear the level yourself, or have the bot prove it.`;
    return [problem('note', TIGHT_CLOCK, message)];
  }
  const route = onward > 0 ? `to this ${walk.what} and on to an exit` : `to this ${walk.what}`;
  const message = `${theLimit}, but the walk ${route} takes ${Math.ceil(walk.seconds + onward)} s at top speed. Raise timeLimit, or move it nearer.`;
  return [problem('warning', SHORT_CLOCK, message, maze.pointOf(walk.cell))];
}

/** The time to cross one cell for each dot and needed thing but the last, at a steady walk. */
export function secondsOverDots(terms: Terms): number {
  const ticks = neededCells(terms).map(crossingTicks(terms, 'steady'));
  return (sum(ticks) - (maxBy(ticks) ?? 0)) / TICKS_PER_SECOND;
}

/**
 * A time that no play over every dot can beat. Each dot takes a tick. In a straight corridor he must
 * also cross all the dots but two, which he can touch from its two ends and turn back from.
 */
function fewestSecondsOverDots(terms: Terms): number {
  const needed = new Set(neededCells(terms));
  const { maze } = terms;
  const ticksOn = crossingTicks(terms, 'fastest');
  const paths = maze.pathsFor('pacman', ALL_LOCKS);
  const corridors = maze.regions((cell) => paths.allows(cell) && ticksOn(cell) > 0);
  const crossed = sumBy(corridors, (cells) => {
    const dots = cells.filter((cell) => needed.has(cell)).map(ticksOn);
    return sum(dots.sort((a, b) => a - b).slice(0, -2));
  });
  return Math.max(crossed, needed.size) / TICKS_PER_SECOND;
}

/** The longest of the walks from the start to each needed cell and to the nearest exit, with every gate open. */
function farthestWalk(terms: Terms, ticksOn: Crossing): Walk | undefined {
  const { maze } = terms;
  const ticks = ticksFrom(maze, maze.starts.pacman, ticksOn);
  const cell = maxBy(neededCells(terms), (needed) => ticks[needed]);
  const toDot =
    cell === undefined
      ? undefined
      : { cell, what: nounOf(maze, cell), seconds: ticks[cell] / TICKS_PER_SECOND };
  return maxBy([toDot, walkToExit(terms, ticks)], 'seconds');
}

function walkToExit(terms: Terms, ticks: Float64Array): Walk | undefined {
  const exits = terms.goals.includes('exit') ? terms.maze.exitCells : [];
  const cell = minBy(exits, (exit) => ticks[exit]);
  if (cell === undefined || ticks[cell] === Infinity) return undefined;
  return { cell, what: 'exit', seconds: ticks[cell] / TICKS_PER_SECOND };
}

/** The ticks from leaving one cell to entering each other, by Dijkstra's algorithm with a queue for each whole tick. */
function ticksFrom(maze: Maze, from: number, ticksOn: Crossing): Float64Array {
  const paths = maze.pathsFor('pacman', ALL_LOCKS);
  const ticks = new Float64Array(maze.size).fill(Infinity);
  ticks[from] = 0;
  const queues: (number[] | undefined)[] = [[from]];
  for (const queue of queues) {
    for (const cell of queue ?? []) {
      const leaving = ticks[cell] + (cell === from ? 0 : ticksOn(cell));
      const steps = paths.exits(cell).map((way) => paths.leadsTo(cell, way));
      for (const next of [...steps, ...feintFrom(maze, cell)]) {
        if (leaving >= ticks[next]) continue;
        ticks[next] = leaving;
        (queues[Math.floor(leaving)] ??= []).push(next);
      }
    }
  }
  return ticks;
}
