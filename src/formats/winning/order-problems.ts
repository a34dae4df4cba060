// Judges whether some order of moves wins a level. Start reading here, and then in search.ts.
import { isDeadlyTo } from '../../maze/own-tiles';
import { type Problem, problem } from '../../maze/problem';
import type { Tile } from '../../maze/tiles';
import { Budget } from './budget';
import { type Cause, orderCauses, trapCause } from './causes';
import { Course } from './course';
import { NO_WAY_TO_WIN } from './goal-errors';
import { type Lives, livesOf, ONE_LIFE } from './lives';
import { canWin } from './search';
import { type Spots, spotsOf } from './spots';
import { neededCells, type Terms } from './terms';
import { longRuns } from './trap-runs';

const COSTS_A_LIFE = 'This level can be cleared only by losing a life.';
const NO_RESTART = 'Nothing here can cost a life, so the player never starts again.';
const TIGHT_TRAPS = "At a steady walk, this level can't be cleared without losing a life.";
const UNDECIDED =
  "There are too many orders of moves to try, so the checker couldn't tell whether this level can be won. Clear it yourself, or have the bot prove it.";

/** The level must have no error of its map or its goals. */
export function orderProblems(terms: Terms): Problem[] {
  const { maze, goals } = terms;
  const hasPlaceToGo = goals.includes('dots') || goals.includes('exit');
  // Where every move can be undone, all that is in reach can be had in any order.
  if (!hasPlaceToGo || !maze.usedTiles.some(canBeFinal)) return [];
  const budget = new Budget();
  return budget.attempt(() => judge(terms, budget)) ?? [problem('warning', 'undecided', UNDECIDED)];
}

function canBeFinal(tile: Tile): boolean {
  return tile.arrow !== undefined || tile.teleports === true || isDeadlyTo('pacman', tile);
}

function judge(terms: Terms, budget: Budget): Problem[] {
  const { maze } = terms;
  const courseOf = (spots: Spots, lives: Lives): Course =>
    new Course(terms, spots, lives, neededCells(terms));
  const wins = (course: Course): boolean => canWin(course, terms.goals.includes('exit'), budget);
  const warn = (code: string, lead: string, { message, cell }: Cause): Problem =>
    problem('warning', code, `${lead} ${message}`, maze.pointOf(cell));

  const runs = longRuns(terms, 'fastest');
  const spots = spotsOf(maze, runs, budget);
  const causesOf = (lost: Course): Cause[] => {
    if (runs.length === 0) return orderCauses(lost, budget);
    const untimed = courseOf(spotsOf(maze, [], budget), lost.lives);
    return budget.attempt(() => wins(untimed)) === false
      ? orderCauses(untimed, budget)
      : [trapCause(terms, runs, spots)];
  };

  const unharmed = courseOf(spots, ONE_LIFE);
  if (wins(unharmed)) {
    const steadyRuns = longRuns(terms, 'steady');
    if (steadyRuns.length === 0) return [];
    const steady = spotsOf(maze, steadyRuns, budget);
    if (wins(courseOf(steady, ONE_LIFE))) return [];
    return [warn('tight-traps', TIGHT_TRAPS, trapCause(terms, steadyRuns, steady))];
  }

  const lives = livesOf(terms);
  const course = lives.most > 1 ? courseOf(spots, lives) : unharmed;
  if (course !== unharmed && wins(course)) {
    return [warn('costs-a-life', COSTS_A_LIFE, causesOf(unharmed)[0])];
  }

  return causesOf(course).map(({ cell, message, isOutOfReach }) =>
    problem(
      'error',
      isOutOfReach ? 'unreachable-dot' : NO_WAY_TO_WIN,
      `${message} ${whyNotByDying(lives)}`,
      maze.pointOf(cell),
    ),
  );
}

function whyNotByDying(lives: Lives): string {
  if (lives === ONE_LIFE) return NO_RESTART;
  if (lives.most === 1) return 'The player has only one life.';
  return `Starting again doesn't help, even with ${lives.most} lives.`;
}
