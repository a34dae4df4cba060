// What the bot is asked to do on a level: clear it, or in a score attack, last until its clock ends.
import type { Game } from '../engine/game';
import { ticksLeft } from '../engine/level-time';
import { TICKS_PER_SECOND } from '../engine/units';

export function isGoalReached({ state }: Game): boolean {
  return state.phase === 'cleared' || state.phase === 'won';
}

/** How far off the goal is: the dots that are left, or the seconds. */
export function toGoal(game: Game): number {
  const { attack, remaining } = game.state;
  return attack ? Math.ceil((ticksLeft(game) ?? 0) / TICKS_PER_SECOND) : remaining;
}
