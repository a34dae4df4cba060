// What the bot knows of a level's goals.
import { sumBy } from 'lodash-es';
import { hasCell } from '../../engine/cell-set';
import type { Game } from '../../engine/game';
import type { Goal } from '../../maze/goals';
import { UNREACHABLE } from '../../maze/paths';
import { isRequired } from '../../maze/tiles';
import { bitesLeft } from '../../rules/mechanics/ghosts/bites';
import { areExitsOpen } from '../../rules/mechanics/goals/exit';

/** A score attack ignores a level's goals, and has only dots to eat. */
export function hasGoal({ rules, stage }: Game, goal: Goal): boolean {
  return rules.scoreAttack ? goal === 'dots' : stage.goals.includes(goal);
}

/** Whether a cell holds a dot, an energizer or a needed thing that the goal asks for. */
export function isWanted(game: Game, cell: number): boolean {
  const tile = game.stage.maze.tiles[cell];
  const isThere = hasCell(game.state.uneaten, cell) && (!tile.pickup || isRequired(tile));
  return isThere && hasGoal(game, 'dots');
}

/** Whether Pacman would win by coming into a cell now. */
export function winsOn(game: Game, cell: number): boolean {
  if (game.stage.maze.tiles[cell].own?.exit && hasGoal(game, 'exit')) {
    return areExitsOpen(game) || (game.toGoal === 2 && isWanted(game, cell));
  }
  const isLast = game.state.remaining === 1 && isWanted(game, cell);
  return isLast && game.toGoal === 1 && !game.rules.scoreAttack && !hasGoal(game, 'exit');
}

/** How much is left to do. It is the game's own count, with each bite of a boss counted too. */
export function tasksLeft(game: Game): number {
  if (!hasGoal(game, 'ghosts')) return game.toGoal;
  return game.toGoal + sumBy(game.ghosts, (ghost) => Math.max(0, bitesLeft(ghost) - 1));
}

/** The same, but the last task of reaching an exit counts for less as he gets nearer to one. */
export function workLeft(game: Game): number {
  const tasks = tasksLeft(game);
  if (tasks !== 1 || !hasGoal(game, 'exit')) return tasks;
  const { paths, maze, state } = game.pacman;
  const stepsFrom = (cell: number): number =>
    Math.min(
      ...game.stage.maze.exitCells
        .map((exit) => paths.stepsTo(exit)[cell])
        .filter((steps) => steps !== UNREACHABLE),
    );
  const share = stepsFrom(state.cell) / stepsFrom(maze.starts.pacman);
  return share > 0 && share < 1 ? share : 1;
}
