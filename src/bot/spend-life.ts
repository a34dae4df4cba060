// Losing a life on purpose, which takes Pacman back to his start and keeps what he has eaten.
import { hasCell } from '../engine/cell-set';
import type { Game } from '../engine/game';
import { clockOf } from '../engine/level-time';
import { hasBody } from '../engine/state';
import { type Direction, opposite } from '../maze/direction';
import { alwaysKillsPacman, isDeadlyTo } from '../maze/own-tiles';
import { isRequired } from '../maze/tiles';
import { choiceCell } from './moments';
import { hasGoal, isWanted } from './planner/goals';

/** The way to lose a life, if he has one to spare and nothing else would get him on. */
export function wayToSpendLife(game: Game): Direction | undefined {
  if (game.state.lives < 2) return undefined;
  const bait = game.stage.maze
    .cellsBySymbol((tile) => isRequired(tile) && isDeadlyTo('pacman', tile))
    .flat()
    .filter((cell) => isWanted(game, cell));
  const toBait = bait.length > 0 ? wayToNearest(game, bait) : undefined;
  return toBait ?? (isCutOff(game) ? wayToDeath(game) : undefined);
}

/** Whether all that he needs next is out of his reach, though some of it is in reach of his start. */
export function isCutOff(game: Game): boolean {
  const { paths, maze, state } = game.pacman;
  if (!maze.usedTiles.some(({ arrow, teleports }) => arrow !== undefined || teleports)) {
    return false;
  }
  // No way leads off a tile that always kills, so it is the step before that counts.
  const cell = choiceCell(game);
  const here = alwaysKillsPacman(maze.tiles[cell])
    ? maze.neighbour(cell, opposite(state.facing))
    : cell;
  const isLeaving = hasGoal(game, 'exit') && (!hasGoal(game, 'dots') || game.state.remaining === 0);
  const exits = isLeaving ? game.stage.maze.exitCells : [];
  const isOfUse = (place: number): boolean =>
    isWanted(game, place) ||
    exits.includes(place) ||
    (maze.tiles[place].key !== undefined && hasCell(game.state.uneaten, place));
  const leadsOn = (from: number): boolean => paths.reachableFrom([from]).some(isOfUse);
  return !leadsOn(here) && leadsOn(maze.starts.pacman);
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
