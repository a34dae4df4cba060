// A level's time limit and par, as the player sees them.
import type { Game } from '../../engine/game';
import { clockOf, parSeconds } from '../../engine/level-time';
import type { Stage } from '../../engine/stage';
import { TICKS_PER_SECOND } from '../../engine/units';

/** Time is short for this many seconds, or for the second half of a shorter limit. */
const SHORT_SECONDS = 10;

/** What the level's clock shows, or null if it has none. */
export function secondsLeft(game: Game): number | null {
  const clock = clockOf(game);
  return clock ? Math.ceil(clock.ticksLeft / TICKS_PER_SECOND) : null;
}

/** The seconds until the clock runs out, or null if it has none or the player's goal is to outlast it. */
export function timeLimitLeft(game: Game): number | null {
  const isGoal = game.stage.goals.includes('survive') && !game.rules.scoreAttack;
  return isGoal ? null : secondsLeft(game);
}

export function isTimeShort(game: Game): boolean {
  const limit = (clockOf(game)?.limitTicks ?? 0) / TICKS_PER_SECOND;
  return (timeLimitLeft(game) ?? Infinity) <= Math.min(SHORT_SECONDS, limit / 2);
}

/** The level's time so far. It runs on through lost lives, and stands still in every pause. */
export function secondsPlayed({ state }: Game): number {
  return state.levelTicks / TICKS_PER_SECOND;
}

export function parText(stage: Stage): string {
  return `Par ${clockText(parSeconds(stage))}`;
}

/** Writes a time as minutes and seconds, such as 1:05. A second that has begun counts in full. */
export function clockText(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
