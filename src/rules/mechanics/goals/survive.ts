import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { hasGoal } from '../needs';
import { clock, restartClock, runClock } from '../time-limit';

/** The goal `survive` holds once the level's `timeLimit` has run out. Each life starts the clock again. */
export const surviveGoal: Mechanic = {
  isNeeded: hasGoal('survive'),

  onLifeStart: restartClock,
  onTick: runClock,

  toGoal: (game, usual) => usual + secondsLeft(game),
  goal: (game) => ({ goal: 'survive', left: secondsLeft(game) }),
  clock,
};

function secondsLeft(game: Game): number {
  return Math.ceil(clock(game).ticksLeft / TICKS_PER_SECOND);
}
