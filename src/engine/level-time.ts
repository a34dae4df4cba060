import type { Game } from './game';
import type { LevelClock } from './mechanic';
import type { Stage } from './stage';
import { CELL, TICKS_PER_SECOND } from './units';

/** A par allows this many steps for each cell of floor, and is rounded up to `PAR_STEP` seconds. */
const PAR_STEPS_PER_CELL = 2;
const PAR_STEP = 5;

/** The level's clock, if one of its mechanics has one. */
export function clockOf(game: Game): LevelClock | undefined {
  return game.stage.hooks.clock?.(game);
}

/** The time to beat: the level's own, or else one that follows from its size, its speed and any time to survive. */
export function parSeconds({ level, maze, goals, pacmanSpeed }: Stage): number {
  const seconds = (maze.floor.length * PAR_STEPS_PER_CELL * CELL) / pacmanSpeed / TICKS_PER_SECOND;
  const survival = goals.includes('survive') ? (level.timeLimit ?? 0) + PAR_STEP : 0;
  return level.parSeconds ?? Math.ceil(Math.max(seconds, survival) / PAR_STEP) * PAR_STEP;
}
