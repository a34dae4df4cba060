import type { Game } from '../../engine/game';
import type { LevelClock, Mechanic } from '../../engine/mechanic';
import { toTicks } from '../../engine/units';
import { goalsOf } from '../../maze/goals';

declare module '../../engine/state' {
  interface LevelNotes {
    /** The ticks of play since the level's clock last started. */
    clockTicks?: number;
  }
}

/** A level's `timeLimit`. Running out of time costs a life, and then the clock starts again. */
export const timeLimit: Mechanic = {
  // A score attack and the goal `survive` each run the clock in their own way.
  isNeeded: ({ level }, rules) =>
    level.timeLimit !== undefined && !rules.scoreAttack && !goalsOf(level).includes('survive'),

  onTick: runClock,
  costsLife: (game) => (isTimeUp(game) ? { type: 'time-up' } : undefined),
  onLifeStart(game) {
    if (isTimeUp(game)) restartClock(game);
  },
  clock,
};

export function clock({ state: { notes }, stage }: Game): LevelClock {
  const limitTicks = toTicks(stage.level.timeLimit ?? 0);
  return { limitTicks, ticksLeft: limitTicks + (notes.addedTicks ?? 0) - (notes.clockTicks ?? 0) };
}

export function runClock(game: Game): void {
  const { notes } = game.state;
  if (!isTimeUp(game)) notes.clockTicks = (notes.clockTicks ?? 0) + 1;
}

export function restartClock({ state: { notes } }: Game): void {
  notes.clockTicks = 0;
  delete notes.addedTicks;
}

export function isTimeUp(game: Game): boolean {
  return clock(game).ticksLeft === 0;
}
