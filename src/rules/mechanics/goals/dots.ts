import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';
import { goalsOf } from '../../../maze/goals';

/**
 * The goal `dots` is the engine's own. A level with any other goal, or with needed things, has this
 * mechanic too. It shows what is left to take, and lets dots go uneaten if they aren't a goal.
 */
export const dotsGoal: Mechanic = {
  isNeeded: ({ level, maze }, rules) =>
    !rules.scoreAttack &&
    (goalsOf(level).some((goal) => goal !== 'dots') || maze.required.length > maze.edibles.length),

  toGoal: (game, usual) => (needsDots(game) ? usual : 0),
  goal: (game) => (needsDots(game) ? { goal: 'dots', left: game.state.remaining } : undefined),
};

function needsDots({ stage }: Game): boolean {
  return stage.goals.includes('dots');
}
