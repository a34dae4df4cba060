// Losing a life on purpose, which takes Pacman back to his start and keeps what he has eaten.
import { hasCell } from '../engine/cell-set';
import type { Game } from '../engine/game';
import { clockOf } from '../engine/level-time';
import { hasBody } from '../engine/state';
import type { Direction } from '../maze/direction';
import { isDeadlyTo } from '../maze/own-tiles';
import { choiceCell } from './moments';
import { exitCells, hasGoal, isWanted } from './planner/goals';

/** The way to lose a life, if he has one to spare and nothing else would get him on. */
export function wayToSpendLife(game: Game): Direction | undefined {
  if (game.state.lives < 2) return undefined;
  const { tiles } = game.stage.maze;
  const inReach = game.pacman.paths.reachableFrom([choiceCell(game)]);
  const bait = inReach.filter((cell) => isWanted(game, cell) && isDeadlyTo('pacman', tiles[cell]));
  if (bait.length > 0) return wayToNearest(game, bait);
  return isCutOff(game) ? wayToDeath(game) : undefined;
}

/** Whether all that he needs next is out of his reach, though some of it is in reach of his start. */
export function isCutOff(game: Game): boolean {
  const { paths, maze } = game.pacman;
  const isLeaving = hasGoal(game, 'exit') && (!hasGoal(game, 'dots') || game.state.remaining === 0);
  const exits = isLeaving ? exitCells(game) : [];
  const isOfUse = (cell: number): boolean =>
    isWanted(game, cell) ||
    exits.includes(cell) ||
    (maze.tiles[cell].key !== undefined && hasCell(game.state.uneaten, cell));
  const leadsOn = (from: number): boolean => paths.reachableFrom([from]).some(isOfUse);
  return !leadsOn(choiceCell(game)) && leadsOn(maze.starts.pacman);
}

/** Whether there is a clock, a trap or a ghost that could cost him a life where he is. */
export function canLoseLife(game: Game): boolean {
  if (wayToDeath(game) !== undefined || (clockOf(game) && !hasGoal(game, 'survive'))) return true;
  const { maze, paths } = game.pacman;
  const ghosts = game.state.ghosts.filter(({ status }) => status !== 'gone');
  const ghostPaths = maze.pathsFor('leaving-ghost', game.state.openLocks);
  const haunted = new Set(ghostPaths.reachableFrom(ghosts.map(({ cell }) => cell)));
  return paths.reachableFrom([choiceCell(game)]).some((cell) => haunted.has(cell));
}

/** The way to the nearest trap or dangerous ghost, if he can get to one. */
export function wayToDeath(game: Game): Direction | undefined {
  const traps = game.stage.maze.cellsBySymbol((tile) => isDeadlyTo('pacman', tile)).flat();
  const ghosts = game.state.ghosts.filter((ghost) => hasBody(ghost) && !ghost.frightened);
  return wayToNearest(game, [...traps, ...ghosts.map(({ cell }) => cell)]);
}

function wayToNearest(game: Game, cells: readonly number[]): Direction | undefined {
  const { paths } = game.pacman;
  const [cell, steps] = [choiceCell(game), paths.stepsToNearest(cells)];
  // On a trap that is off, he steps off and on again until it fires.
  return (steps[cell] === 0 ? paths.exits(cell) : paths.exitsNearer(cell, steps)).at(0);
}
