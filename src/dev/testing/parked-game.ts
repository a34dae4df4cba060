import { hasCell } from '../../engine/cell-set';
import { DOWN } from '../../maze/direction';
import { arcade } from '../../rules/arcade';
import { type DrawnGame, playOwn } from './drawn-game';

/** Stands Pacman on his start, facing a wall, where no ghost touches him. */
export function park(game: DrawnGame): DrawnGame {
  Object.assign(game.state.pacman, {
    cell: game.stage.maze.starts.pacman,
    offset: 0,
    facing: DOWN,
  });
  return game.untouchable();
}

/** An arcade game on its own maze, in which nothing is eaten unless a test says so. */
export function parked(level = 1, seed = 1): DrawnGame {
  return park(playOwn(arcade, level, seed));
}

/** Has a parked Pacman eat so many dots, or energizers, one on each tick. */
export function eat(game: DrawnGame, count: number, symbol: '.' | 'o' = '.'): DrawnGame {
  const { edibles, symbols } = game.stage.maze;
  for (let eaten = 0; eaten < count; eaten++) {
    const isNext = (cell: number) => symbols[cell] === symbol && hasCell(game.state.uneaten, cell);
    game.state.pacman.cell = edibles.find(isNext)!;
    park(game.run(1));
  }
  return game;
}
