import type { Setup } from '../engine/game';
import { toTicks } from '../engine/units';
import { HUMAN_REACTION_TICKS, Trial, withEndlessLives } from './trial';

/** Each word, and the lives a clear from which it applies. */
const WORDS = [
  ['easy', 0],
  ['medium', 1.5],
  ['hard', 3],
  ['brutal', 6],
] as const;

export interface Difficulty {
  /** The lives that a bot with human reactions loses, on average, to clear the level once. */
  readonly livesPerClear: number;
  readonly word: (typeof WORDS)[number][0];
}

export const RATING_TICKS = toTicks(20 * 60);

/** A trial that is stuck on its last dots mustn't use up the others' time. */
const TRIAL_TICKS = toTicks(5 * 60);

/** Plays trials on one seed after another, pausing after each of its `RATING_TICKS`. */
export function* rate(setup: Setup): Generator<void, Difficulty> {
  let livesLost = 0;
  let clears = 0;
  for (let seed = 1, ticks = 0; ticks < RATING_TICKS; seed++) {
    const trial = new Trial(withEndlessLives({ ...setup, seed }), HUMAN_REACTION_TICKS);
    const { state, stage } = trial.game;
    for (; !trial.isDone && state.tick < TRIAL_TICKS && ticks < RATING_TICKS; ticks++) {
      trial.tick();
      yield;
    }
    livesLost += trial.livesLost;
    // An unfinished trial counts for the share that it ate.
    const total = stage.maze.edibles.length;
    clears += Math.max(1, total - state.remaining) / total;
  }
  return difficultyOf(livesLost / clears);
}

export function difficultyOf(lives: number): Difficulty {
  const livesPerClear = Math.round(lives * 10) / 10;
  const reached = WORDS.filter(([, from]) => livesPerClear >= from);
  return { livesPerClear, word: reached[reached.length - 1][0] };
}
