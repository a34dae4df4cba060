import { sumBy } from 'lodash-es';
import type { Setup } from '../engine/setup';
import { toTicks } from '../engine/units';
import { hasGoal, tasksLeft, workLeft } from './planner/goals';
import { longestPulse } from './stuck';
import { HUMAN_REACTION_TICKS, Trial, withEndlessLives } from './trial';

/** Each word, and the least `livesPerClear` that it applies to. */
const WORDS = [
  ['easy', 0],
  ['medium', 1],
  ['hard', 2.5],
  ['brutal', 6],
] as const;

export interface Difficulty {
  /** The lives that a bot with human reactions loses, on average, to clear the level once. */
  readonly livesPerClear: number;
  readonly word: (typeof WORDS)[number][0];
}

export const RATING_TICKS = toTicks(20 * 60);

const MOST_TRIALS = 40;

/** Keeps the figure finite when no trial eats a dot. */
const LEAST_CLEARS = 0.1;

/** A lost life undoes the way to an exit or the time survived, so there a part counts for less. */
const UNDONE_SHARE = 0.5;

/** The longest trial, so that one that is stuck leaves time for others. */
const TRIAL_TICKS = toTicks(5 * 60);

/** Going this long without progress counts as a lost life, so that merely surviving isn't rated easy. */
const STALEMATE_TICKS = toTicks(60);

/** What came of one trial. */
interface Outcome {
  readonly ticks: number;
  readonly livesLost: number;
  /** The share of a clear that it counts for. */
  readonly share: number;
  /** The share of its time in which it still got on. It is 1 for a clear. */
  readonly liveliness: number;
}

/** Plays trials on one seed after another, pausing after each tick, for `mostTicks` at most. */
export function* rate(setup: Setup, mostTicks = RATING_TICKS): Generator<void, Difficulty> {
  const outcomes: Outcome[] = [];
  for (let seed = 1, ticksLeft = mostTicks; ticksLeft > 0 && seed <= MOST_TRIALS; seed++) {
    const outcome = yield* playTrial({ ...setup, seed }, ticksLeft);
    outcomes.push(outcome);
    ticksLeft -= outcome.ticks;
  }
  const livesLost = sumBy(outcomes, 'livesLost');
  const per = (clears: number): Difficulty =>
    difficultyOf(livesLost / Math.max(clears, LEAST_CLEARS));
  const rough = per(sumBy(outcomes, 'share'));
  if (rough.word !== 'brutal') return rough;
  // A trial that eats the easy dots and then gets nowhere is far from a clear. Counting it as nearly
  // one would put a ceiling on the figure, at the lives that there is time to lose in one trial.
  return per(sumBy(outcomes, ({ share, liveliness }) => share * liveliness));
}

function* playTrial(setup: Setup, mostTicks: number): Generator<void, Outcome> {
  const trial = new Trial(withEndlessLives(setup), HUMAN_REACTION_TICKS);
  const { game } = trial;
  const total = workLeft(game);
  const stalemateTicks = STALEMATE_TICKS + longestPulse(game);
  let [leastWork, lastTasks] = [total, tasksLeft(game)];
  let [ticks, idleTicks, stalemates] = [0, 0, 0];
  for (; !trial.isDone && game.state.tick < TRIAL_TICKS && ticks < mostTicks; ticks++) {
    trial.tick();
    const [work, tasks] = [workLeft(game), tasksLeft(game)];
    idleTicks = tasks < lastTasks || work < leastWork ? 0 : idleTicks + 1;
    [leastWork, lastTasks] = [Math.min(leastWork, work), tasks];
    if (idleTicks > 0 && idleTicks % stalemateTicks === 0) stalemates++;
    yield;
  }
  const livesLost = game.state.livesLost + stalemates;
  if (game.isGoalReached) return { ticks, livesLost, share: 1, liveliness: 1 };
  // An unfinished trial counts for the share of the way that it got.
  const canBeUndone = hasGoal(game, 'exit') || hasGoal(game, 'survive');
  const share = total > 0 ? ((total - leastWork) / total) * (canBeUndone ? UNDONE_SHARE : 1) : 0;
  return { ticks, livesLost, share, liveliness: 1 - idleTicks / ticks };
}

export function difficultyOf(lives: number): Difficulty {
  const livesPerClear = Math.round(lives * 10) / 10;
  const reached = WORDS.filter(([, from]) => livesPerClear >= from);
  return { livesPerClear, word: reached[reached.length - 1][0] };
}
