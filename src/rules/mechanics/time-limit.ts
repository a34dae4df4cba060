import type { Game } from '../../engine/game';
import type { LevelClock, Mechanic } from '../../engine/mechanic';
import { toTicks } from '../../engine/units';

declare module '../../engine/state' {
  interface LevelNotes {
    /** The ticks of play since the level's clock last started. */
    clockTicks?: number;
  }
}

/** A level's `timeLimit`. Running out of time costs a life, and then the clock starts again. */
export const timeLimit: Mechanic = {
  // A score attack has a clock of its own.
  isNeeded: ({ level }, rules) => level.timeLimit !== undefined && !rules.scoreAttack,

  onTick({ state: { notes } }) {
    notes.clockTicks = (notes.clockTicks ?? 0) + 1;
  },
  costsLife: (game) => (isTimeUp(game) ? { type: 'time-up' } : undefined),
  onLifeStart(game) {
    if (isTimeUp(game)) game.state.notes.clockTicks = 0;
  },
  clock,
};

function clock({ state, stage }: Game): LevelClock {
  const limitTicks = toTicks(stage.level.timeLimit ?? 0);
  return { limitTicks, ticksLeft: limitTicks - (state.notes.clockTicks ?? 0) };
}

function isTimeUp(game: Game): boolean {
  return clock(game).ticksLeft === 0;
}
