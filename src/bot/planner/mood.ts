// The bot remembers nothing, so it could repeat itself for ever. Its moods, which follow from the time, stop that.
import type { Game } from '../../engine/game';
import { randomBelow } from '../../engine/random';
import { toTicks } from '../../engine/units';

const MOOD_TICKS = toTicks(6);

/** Whether the present mood is the last of each so many. */
export function isEveryNthMood({ state }: Game, moods: number): boolean {
  return Math.floor(state.levelTicks / MOOD_TICKS) % moods === moods - 1;
}

/** A number below `limit` that stays the same for one subject, such as a cell, until the mood changes. */
export function whim({ state, stage }: Game, subject: number, limit: number): number {
  const mood = Math.floor(state.levelTicks / MOOD_TICKS);
  return randomBelow({ random: mood * stage.maze.size + subject }, limit);
}
