// Warnings for a tile and a goal that don't go together, which is most likely a slip.
import { explainObstacles } from '../maze/obstacles';
import { type Problem, problem } from '../maze/problem';
import { isRequired } from '../maze/tiles';
import type { Survey } from './advice-survey';

const UNUSED_EXIT =
  'This exit does nothing, because "exit" is not among the goals. Add that goal, or remove the exit.';
const NO_GHOSTS =
  'The goal "ghosts" holds from the start, because there are no ghosts. Add one, or change the goal.';
const NO_CLOCK =
  'This tile adds time, but the level has no clock. Set a "timeLimit", or remove the tile.';

export function goalAdvice(survey: Survey): Problem[] {
  const { grid, goals, level, ghostStarts, isScoreAttack } = survey;
  if (isScoreAttack) return [];
  const warnOfFirst = (code: string, message: string, cells: (readonly number[])[]): Problem[] =>
    cells.slice(0, 1).map(([cell]) => problem('warning', code, message, grid.pointOf(cell)));
  const exits = grid.cellsBySymbol(({ own }) => own?.exit);
  const clocks = grid.cellsBySymbol(({ own }) => own?.effect === 'time');
  const lacksGhosts = goals.includes('ghosts') && ghostStarts.length === 0;
  return [
    ...(goals.includes('exit') ? [] : warnOfFirst('unused-exit', UNUSED_EXIT, exits)),
    ...(lacksGhosts ? [problem('warning', 'no-ghosts', NO_GHOSTS)] : []),
    ...(level.timeLimit === undefined ? warnOfFirst('no-clock', NO_CLOCK, clocks) : []),
    ...(goals.includes('dots') ? [] : strayDots(survey)),
  ];
}

/** Finds the dots that are out of reach but not needed. One warning covers those that touch. */
function strayDots({ grid, inReach }: Survey): Problem[] {
  const patches = grid.regions((cell) => isRequired(grid.tiles[cell]) && !inReach().has(cell));
  if (patches.length === 0) return [];
  const causeAt = explainObstacles(grid, inReach());
  return patches.map(([cell]) => {
    const message = `${causeAt(cell)} The level can be won without it.`;
    return problem('warning', 'stray-dot', message, grid.pointOf(cell));
  });
}
