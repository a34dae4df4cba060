import type { TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { type Recording, timed } from '../engine/recording';
import { type Setup, levelOf, rulesOf } from '../engine/setup';
import { mazeOf } from '../engine/stage';
import { toTicks } from '../engine/units';
import { goalsOf } from '../maze/goals';
import { BestRun, flawless, review, type Review } from './best-run';
import { botInputs } from './bot';
import { type Difficulty, rate, RATING_TICKS } from './difficulty';
import { workLeft } from './planner/goals';
import { needsPlanner } from './planner/needs-planner';
import { Search } from './search';

export interface Progress {
  /** From 0 to 1, and never falling: the share of the budget that is spent or not needed. */
  readonly done: number;
}

export interface Way {
  /** The game up to the tick that clears the level. It is null if the search found no way, though there may be one. */
  readonly recording: Recording | null;
  /** The lives that the recording loses. If it loses any, the search found no way without, though there may be one. */
  readonly livesLost: number;
  /** Whether the search stopped at `MAX_WORK`, before it had tried all that it would have. */
  readonly gaveUp: boolean;
  /** The recording, or else the run that got farthest. */
  readonly bestRun: Recording;
}

export interface Proof extends Omit<Way, 'bestRun'> {
  readonly difficulty: Difficulty;
  /** The best run, with what it left and where it lost lives. */
  readonly best: Review;
}

/** A search's budget: it grows with the maze, which takes longer to walk. */
const BASE_TICKS = 120_000;
const TICKS_PER_CELL = 40;
/** A search that may lose lives also has the time to let the level's clock run out this many times. */
const MOST_CLOCKS = 3;
/** The bot's own game is given up after this long without progress, on top of the level's clock. */
const IDLE_TICKS = toTicks(120);

/**
 * The bound on a whole proof. A tick counts as its ghosts times the floor cells, because each ghost
 * may search the whole floor for its way. Those that hunt by the shortest path do so far more often.
 * The planner searches the floor too, and counts as this many ghosts more.
 */
const MAX_WORK = 10_000_000_000;
const SHORTEST_PATH_WEIGHT = 5;
const PLANNER_WEIGHT = 20;
/** The most of that work that the rating may take. */
const RATING_SHARE = 0.25;

const SLICE_TICKS = 100;
/** Playing a run again needs no thought, so its slices are longer. */
const REVIEW_SLICE_TICKS = 2000;

/**
 * Looks for a way to clear the setup's start level, and rates it. The same setup always gives the
 * same proof. Throws `UnplayableLevel` as a game does.
 */
export function* prove(setup: Setup, maxWork = MAX_WORK): Generator<Progress, Proof> {
  const { stage } = new Game(setup);
  const weight = stage.behaviours.hunting === 'shortest-path' ? SHORTEST_PATH_WEIGHT : 1;
  const searchers =
    weight * Math.max(1, stage.ghosts.length) + (needsPlanner(stage) ? PLANNER_WEIGHT : 0);
  const mostTicks = maxWork / (searchers * stage.maze.floor.length);
  const ratingTicks = Math.min(RATING_TICKS, Math.ceil(mostTicks * RATING_SHARE));
  const searchTicks = Math.floor(mostTicks) - ratingTicks;
  const total =
    ratingTicks + Math.min(budgetFor(setup, false) + budgetFor(setup, true), searchTicks);
  const difficulty = yield* inSlices(rate(setup, ratingTicks), 0, total);
  const { bestRun, ...way } = yield* inSlices(findWay(setup, searchTicks), ratingTicks, total);
  if (way.recording && way.livesLost === 0) return { ...way, difficulty, best: flawless(bestRun) };
  const best = yield* inSlices(review(bestRun), total, total, REVIEW_SLICE_TICKS);
  return { ...way, difficulty, best };
}

/** Runs `prove` to its end in one go. */
export function proveNow(setup: Setup, onProgress?: (progress: Progress) => void): Proof {
  const proving = prove(setup);
  for (;;) {
    const step = proving.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/**
 * Looks for a way with every life kept, and then for one that may lose lives. Last of all it lets the
 * bot play straight through, so that it clears whatever the bot alone would. It pauses after each tick.
 */
export function* findWay(setup: Setup, mostTicks = Infinity): Generator<void, Way> {
  const best = new BestRun(setup);
  const noWay = (gaveUp: boolean): Way => ({
    recording: null,
    livesLost: 0,
    gaveUp,
    bestRun: best.recording,
  });
  for (const mayLoseLives of [false, true]) {
    const search = new Search(setup, mayLoseLives, best);
    for (
      let ticksLeft = budgetFor(setup, mayLoseLives);
      ticksLeft > 0 && mostTicks > 0;
      ticksLeft--, mostTicks--
    ) {
      search.tick();
      if (search.game.isGoalReached) return wayOf(search.game, search.inputs);
      yield;
    }
    best.offer(workLeft(search.game), search.game, search.inputs);
    if (mostTicks <= 0) return noWay(true);
  }

  const game = new Game(setup).skipOpening();
  const inputs: TimedInput[] = [];
  const mostIdleTicks = IDLE_TICKS + clockTicks(setup) * MOST_CLOCKS;
  let leastWork = Infinity;
  for (let idleTicks = 0; !game.isOver && idleTicks < mostIdleTicks; idleTicks++) {
    if (mostTicks-- <= 0) return noWay(true);
    const presses = botInputs(game);
    inputs.push(...timed(game, presses));
    game.tick(presses);
    if (game.isGoalReached) return wayOf(game, inputs);
    if (workLeft(game) < leastWork) [leastWork, idleTicks] = [workLeft(game), 0];
    yield;
  }
  // This run uses all its lives, so it shows more than another that got no farther.
  best.prefer(leastWork, game, inputs);
  return noWay(false);
}

function wayOf({ setup, state }: Game, inputs: readonly TimedInput[]): Way {
  const recording = { setup, inputs, lastTick: state.tick, assisted: false };
  return { recording, livesLost: state.livesLost, gaveUp: false, bestRun: recording };
}

function budgetFor(setup: Setup, mayLoseLives: boolean): number {
  const { floor } = mazeOf(levelOf(setup, setup.startLevel));
  const clocks = mayLoseLives ? Math.min(MOST_CLOCKS, rulesOf(setup).lives - 1) : 0;
  const survival = goalsOf(levelOf(setup, setup.startLevel)).includes('survive') ? 1 : 0;
  return BASE_TICKS + TICKS_PER_CELL * floor.length + (clocks + survival) * clockTicks(setup);
}

function clockTicks(setup: Setup): number {
  return toTicks(levelOf(setup, setup.startLevel).timeLimit ?? 0);
}

/** Turns work that pauses after every tick into work that reports after every slice. */
function* inSlices<T>(
  work: Generator<void, T>,
  spent: number,
  total: number,
  sliceTicks = SLICE_TICKS,
): Generator<Progress, T> {
  for (let ticks = spent + 1; ; ticks++) {
    const step = work.next();
    if (step.done) return step.value;
    if (ticks % sliceTicks === 0) yield { done: Math.min(1, ticks / total) };
  }
}
