// Says why no order of moves wins a level, once the search has found that none does.
import { maxBy } from 'lodash-es';
import type { Maze } from '../../maze/maze';
import { explainObstacles, nounOf, placeOf } from '../../maze/obstacles';
import { alwaysKillsPacman } from '../../maze/own-tiles';
import { UNREACHABLE } from '../../maze/paths';
import { ALL_LOCKS } from '../../maze/tiles';
import type { Budget } from './budget';
import { Course } from './course';
import { canWin, cellsInReach } from './search';
import { type Spots, START } from './spots';
import { neededCells, type Terms } from './terms';
import type { TrapRun } from './trap-runs';

export interface Cause {
  readonly cell: number;
  /** Whole sentences that say what is wrong at the cell, and what to do. */
  readonly message: string;
  /** No order of moves even gets to the dot or the needed thing on the cell. */
  readonly isOutOfReach?: boolean;
}

/** The causes of a lost course whose traps are not timed. Only what is out of reach gives more than one. */
export function orderCauses(course: Course, budget: Budget): Cause[] {
  const missed = budget.attempt(() => outOfReach(course, budget)) ?? [];
  if (missed.length > 0) return missed;
  return [
    rivalCause(course) ?? budget.attempt(() => exitCause(course, budget)) ?? anyCause(course),
  ];
}

function outOfReach({ terms, spots, lives }: Course, budget: Budget): Cause[] {
  const reached = cellsInReach(new Course(terms, spots, lives, []), budget);
  const dots = neededCells(terms).filter((cell) => !reached.has(cell));
  const exits = terms.goals.includes('exit') ? terms.maze.exitCells : [];
  const exit = exits.some((cell) => reached.has(cell)) ? [] : exits.slice(0, 1);
  if (dots.length + exit.length === 0) return [];
  const causeAt = explainObstacles(terms.maze, reached);
  return [
    ...dots.map((cell) => ({ cell, message: causeAt(cell), isOutOfReach: true })),
    ...exit.map((cell) => ({ cell, message: causeAt(cell, 'exit') })),
  ];
}

/** More things rule each other out than there are lives. */
function rivalCause(course: Course): Cause | undefined {
  const { maze } = course.terms;
  const group = maxBy(course.rivals(), 'length') ?? [];
  if (group.length <= course.lives.most) return undefined;
  const [cell, other] = group.flatMap(({ neededCell }) => neededCell ?? []).sort((a, b) => a - b);
  const both = `this ${nounOf(maze, cell)} and the ${nounOf(maze, other)} at ${placeOf(maze, other)}`;
  const clash =
    group.length === 2
      ? `No walk takes both ${both}.`
      : `No walk takes more than one of ${group.length} things, among them ${both}.`;
  return { cell, message: `${clash} ${noReturnFrom(course, cell)}` };
}

/** All can be taken, but not with an exit last. */
function exitCause(course: Course, budget: Budget): Cause | undefined {
  const { terms } = course;
  const { maze } = terms;
  if (!terms.goals.includes('exit') || !canWin(course, false, budget)) return undefined;
  const steps = maze.pathsFor('pacman', ALL_LOCKS).stepsToNearest(terms.maze.exitCells);
  const cell = neededCells(terms).find((needed) => steps[needed] === UNREACHABLE);
  if (cell === undefined) return undefined;
  const message = `An exit must come last, and there is no way to one from this ${nounOf(maze, cell)}. ${noReturnFrom(course, cell)}`;
  return { cell, message };
}

/** Some key or needed thing lies past a point of no return, or else the course could be won. */
function anyCause(course: Course): Cause {
  const { terms, spots } = course;
  const { maze } = terms;
  const steps = maze.pathsFor('pacman', ALL_LOCKS).stepsTo(maze.starts.pacman);
  const stepsWhileShut = maze.pathsFor('pacman').stepsTo(maze.starts.pacman);
  const inReach = new Set(spots.cells);
  const wanted = [...maze.cellsOf(({ key }) => key), ...neededCells(terms)].filter((at) =>
    inReach.has(at),
  );
  const cell =
    wanted.find((at) => steps[at] === UNREACHABLE) ??
    wanted.find((at) => stepsWhileShut[at] === UNREACHABLE) ??
    maze.starts.pacman;
  const message = `No order of moves takes this ${nounOf(maze, cell)} and does all else that the goals ask. ${noReturnFrom(course, cell)}`;
  return { cell, message };
}

/** Names the last move that can't be undone on the way to a cell, and says what to do about it. */
function noReturnFrom(course: Course, cell: number): string {
  const { maze } = course.terms;
  if (alwaysKillsPacman(maze.tiles[cell])) {
    return 'Taking this one always kills the player. Give its tile a "pulse".';
  }
  const culprit = pointOfNoReturn(course, cell, ALL_LOCKS) ?? pointOfNoReturn(course, cell, 0);
  if (culprit === undefined) return 'Add a way back from it, or move it.';
  return maze.twins.has(culprit)
    ? `There is no way back from the teleporter at ${placeOf(maze, culprit)}. Open a cell beside it.`
    : `There is no way back past the arrow at ${placeOf(maze, culprit)}. Add a way back, or remove the arrow.`;
}

/** The arrow or the teleporter by which Pacman enters a cell's region, unless he starts in it. */
function pointOfNoReturn(course: Course, cell: number, open: number): number | undefined {
  const { cells, next } = course.spots;
  const { maze } = course.terms;
  const { bySpot } = course.regions(open);
  const region = bySpot[cells.indexOf(cell)];
  if (region === bySpot[START]) return undefined;
  return next
    .flatMap((onward, from) =>
      bySpot[from] === region
        ? []
        : onward.flatMap((to) => (bySpot[to] === region ? [cells[to], cells[from]] : [])),
    )
    .find((at) => maze.twins.has(at) || maze.tiles[at].arrow !== undefined);
}

/** The run of traps that is to blame when a course can be won only if its traps never fire. */
export function trapCause({ maze }: Terms, runs: readonly TrapRun[], spots: Spots): Cause {
  const reached = new Set(spots.cells);
  const entered = runs.filter(({ cells }) => [...cells.keys()].some((cell) => reached.has(cell)));
  const barring = entered.filter((run) => barsTheWay(maze, run, reached));
  const { cells } =
    maxBy(barring.length > 0 ? barring : entered, (run) => run.ticks / run.offTicks) ?? runs[0];
  const trapCells = [...cells.keys()].filter((at) => maze.tiles[at].own);
  const cell = Math.min(...trapCells);
  const [, off] = maze.tiles[cell].own?.pulse ?? [];
  const traps = trapCells.length === 1 ? 'This trap is' : `These ${trapCells.length} traps are`;
  const message = `${traps} off for ${off} s, which is too short to get across. Lengthen the time off in "pulse", or leave a safe cell to wait on.`;
  return { cell, message };
}

function barsTheWay(maze: Maze, { cells }: TrapRun, reached: ReadonlySet<number>): boolean {
  const paths = maze.pathsFor('pacman', ALL_LOCKS);
  return [...cells.keys()].some((cell) =>
    paths.exits(cell).some((way) => !reached.has(paths.leadsTo(cell, way))),
  );
}
