import { Game } from '../engine/game';
import type { Recording } from '../engine/recording';
import { type Setup, levelOf } from '../engine/setup';
import { mazeOf } from '../engine/stage';
import { type Difficulty, rate, RATING_TICKS } from './difficulty';
import { Search } from './search';

export interface Progress {
  /** From 0 to 1, and never falling: the share of the budget that is spent or not needed. */
  readonly done: number;
}

export interface Proof {
  /** The game up to the tick that clears the level. It is null if the search found no way, though there may be one. */
  readonly recording: Recording | null;
  /** The lives that the recording loses. */
  readonly livesLost: number;
  /** Whether the search stopped at `MAX_WORK`, before it had tried all that it would have. */
  readonly gaveUp: boolean;
  readonly difficulty: Difficulty;
}

/** A search's budget: it grows with the maze, which takes longer to walk. */
const BASE_TICKS = 120_000;
const TICKS_PER_CELL = 40;

/**
 * The bound on a whole proof. A tick counts as its ghosts times the floor cells, because each ghost
 * may search the whole floor for its way. Those that hunt by the shortest path do so far more often.
 */
const MAX_WORK = 10_000_000_000;
const SHORTEST_PATH_WEIGHT = 5;
/** The most of that work that the rating may take. */
const RATING_SHARE = 0.25;

const SLICE_TICKS = 100;

/**
 * Looks for a way to clear the setup's start level, and rates it. The same setup always gives the
 * same proof. Throws `UnplayableLevel` as a game does.
 */
export function* prove(setup: Setup, maxWork = MAX_WORK): Generator<Progress, Proof> {
  const { ghosts, maze, behaviours } = new Game(setup).stage;
  const weight = behaviours.hunting === 'shortest-path' ? SHORTEST_PATH_WEIGHT : 1;
  const mostTicks = maxWork / (weight * Math.max(1, ghosts.length) * maze.floor.length);
  const ratingTicks = Math.min(RATING_TICKS, Math.ceil(mostTicks * RATING_SHARE));
  const searchTicks = Math.min(2 * budgetFor(setup), Math.floor(mostTicks) - ratingTicks);
  const total = ratingTicks + searchTicks;
  const difficulty = yield* inSlices(rate(setup, ratingTicks), 0, total);
  const way = yield* inSlices(findWay(setup, searchTicks), ratingTicks, total);
  return { ...way, difficulty };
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

/** Looks for a way with every life kept, and then for one that may lose lives. It pauses after each tick. */
export function* findWay(
  setup: Setup,
  mostTicks = Infinity,
): Generator<void, Omit<Proof, 'difficulty'>> {
  for (const mayLoseLives of [false, true]) {
    const search = new Search(setup, mayLoseLives);
    for (let ticksLeft = budgetFor(setup); ticksLeft > 0; ticksLeft--) {
      if (mostTicks-- <= 0) return { recording: null, livesLost: 0, gaveUp: true };
      search.tick();
      if (search.game.isGoalReached) {
        return {
          recording: search.recording,
          livesLost: search.game.state.livesLost,
          gaveUp: false,
        };
      }
      yield;
    }
  }
  return { recording: null, livesLost: 0, gaveUp: false };
}

function budgetFor(setup: Setup): number {
  return BASE_TICKS + TICKS_PER_CELL * mazeOf(levelOf(setup, setup.startLevel)).floor.length;
}

/** Turns work that pauses after every tick into work that reports after every slice. */
function* inSlices<T>(
  work: Generator<void, T>,
  spent: number,
  total: number,
): Generator<Progress, T> {
  for (let ticks = spent + 1; ; ticks++) {
    const step = work.next();
    if (step.done) return step.value;
    if (ticks % SLICE_TICKS === 0) yield { done: ticks / total };
  }
}
