import type { Game } from './game';
import type { Stage } from './stage';
import { CELL, TICKS_PER_SECOND } from './units';

/** A par allows this many steps for each cell of floor, and is rounded up to `PAR_STEP` seconds. */
const PAR_STEPS_PER_CELL = 2;
const PAR_STEP = 5;

/** Whether the level's clock ran out on this tick. It then starts again. */
export function isTimeUp({ state, stage }: Game): boolean {
  return stage.limitTicks !== null && state.levelTicks % stage.limitTicks === 0;
}

/** The ticks left on the level's clock, or null if it has none. */
export function ticksLeft(game: Game): number | null {
  const { state, stage } = game;
  if (stage.limitTicks === null) return null;
  const isShowingZero = isTimeUp(game) && state.phase !== 'ready' && state.phase !== 'playing';
  return isShowingZero ? 0 : stage.limitTicks - (state.levelTicks % stage.limitTicks);
}

/** The time to beat: the level's own, or else one that follows from its size and speed. */
export function parSeconds({ level, maze, pacmanSpeed }: Stage): number {
  const seconds = (maze.floor.length * PAR_STEPS_PER_CELL * CELL) / pacmanSpeed / TICKS_PER_SECOND;
  return level.parSeconds ?? Math.ceil(seconds / PAR_STEP) * PAR_STEP;
}
