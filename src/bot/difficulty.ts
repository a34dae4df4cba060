import type { Setup } from '../engine/setup';
import { toTicks } from '../engine/units';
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

/** The longest trial, so that one that is stuck leaves time for others. */
const TRIAL_TICKS = toTicks(5 * 60);

/** Going this long without a dot counts as a lost life, so that merely surviving isn't rated easy. */
const STALEMATE_TICKS = toTicks(60);

/** Plays trials on one seed after another, pausing after each tick, for `mostTicks` at most. */
export function* rate(setup: Setup, mostTicks = RATING_TICKS): Generator<void, Difficulty> {
  let livesLost = 0;
  let clears = 0;
  for (let seed = 1, ticks = 0; ticks < mostTicks && seed <= MOST_TRIALS; seed++) {
    const trial = new Trial(withEndlessLives({ ...setup, seed }), HUMAN_REACTION_TICKS);
    const { game } = trial;
    const total = game.toGoal;
    let ticksSinceDot = 0;
    for (; !trial.isDone && game.state.tick < TRIAL_TICKS && ticks < mostTicks; ticks++) {
      const remaining = game.toGoal;
      trial.tick();
      ticksSinceDot = game.toGoal < remaining ? 0 : ticksSinceDot + 1;
      if (ticksSinceDot > 0 && ticksSinceDot % STALEMATE_TICKS === 0) livesLost++;
      yield;
    }
    livesLost += game.state.livesLost;
    // An unfinished trial counts for the share of the way that it got.
    clears += (total - game.toGoal) / total;
  }
  return difficultyOf(livesLost / Math.max(clears, LEAST_CLEARS));
}

export function difficultyOf(lives: number): Difficulty {
  const livesPerClear = Math.round(lives * 10) / 10;
  const reached = WORDS.filter(([, from]) => livesPerClear >= from);
  return { livesPerClear, word: reached[reached.length - 1][0] };
}
