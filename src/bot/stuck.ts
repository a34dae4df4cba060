import type { Game } from '../engine/game';
import { CELL, toTicks } from '../engine/units';
import { hasGoal } from './planner/goals';
import { needsPlanner } from './planner/needs-planner';

/** The bot is stuck after a step for each floor cell without progress, and this many more. */
const SPARE_STEPS = 100;
/** A hunt has more time, since the bot must wait for ghosts to come. */
const HUNTING_STEPS = 250;
/** The planner chooses twice in each cell, and a little more often while it stands. */
const CHOICES_A_STEP = 2.5;

/** How many choices the bot may make without progress before a search counts it as stuck. */
export function patience(game: Game): number {
  const { stage } = game;
  const steps = stage.maze.floor.length + SPARE_STEPS;
  if (!needsPlanner(stage)) return steps;
  const trapSteps = (2 * longestPulse(game) * stage.pacmanSpeed) / CELL;
  return CHOICES_A_STEP * (steps + trapSteps + (hasGoal(game, 'ghosts') ? HUNTING_STEPS : 0));
}

/** The ticks that the slowest trap takes to go on and off. */
export function longestPulse({ stage }: Game): number {
  const seconds = stage.maze.usedTiles.map(({ own }) =>
    own?.pulse ? own.pulse[0] + own.pulse[1] : 0,
  );
  return toTicks(Math.max(0, ...seconds));
}
