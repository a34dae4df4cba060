import type { Game } from '../../engine/game';
import { ticksLeft } from '../../engine/level-time';
import { TICKS_PER_SECOND } from '../../engine/units';

/** Time is short for this many seconds, or for the second half of a shorter limit. */
const SHORT_SECONDS = 10;

/** What the level's clock shows, or null if it has none. */
export function secondsLeft(game: Game): number | null {
  const ticks = ticksLeft(game);
  return ticks === null ? null : Math.ceil(ticks / TICKS_PER_SECOND);
}

export function isTimeShort(game: Game): boolean {
  const { timeLimit = 0 } = game.stage.level;
  return (secondsLeft(game) ?? Infinity) <= Math.min(SHORT_SECONDS, timeLimit / 2);
}

/** Such as 1:05. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
