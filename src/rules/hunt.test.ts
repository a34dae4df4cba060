import { outcomes, play, playOwn, RED_ONLY } from '../dev/testing/drawn-game';
import { hunt } from './hunt';

const ROOM = `
  #######
  #P....#
  #.....#
  #..G..#
  #.....#
  #######`;

function firstSteps(maze: string, id: string, frightened = false) {
  return outcomes((seed) => {
    const game = play(maze, { rules: hunt, ghosts: [{ id }], seed });
    game.ghosts[0].state.frightened = frightened;
    return game.trail(game.ghosts[0], 1);
  });
}

test('it has one 28 × 28 maze, and clearing it wins', () => {
  const game = playOwn(hunt);
  expect(game.stage.maze).toMatchObject({ width: 28, height: 28 });
  expect(game.clearLevel().state.phase).toBe('won');
});

test.each(hunt.ghosts)('$id takes a random exit that brings it closer', ({ id }) => {
  expect(firstSteps(ROOM, id)).toEqual(['2,3', '3,2']);
});

test('frightened, a ghost takes a random exit that takes it farther', () => {
  expect(firstSteps(ROOM, 'red', true)).toEqual(['3,4']);
  const level = ROOM.replace('P', '.').replace('..G', 'P.G');
  expect(firstSteps(level, 'red', true)).toEqual(['3,2', '3,4']);
});

test('with no exit that brings it closer, it takes any', () => {
  const behind = `
    #######
    #....##
    #..G#P#
    #.....#
    #######`;
  expect(firstSteps(behind, 'red')).toEqual(['2,2', '3,1', '3,3']);
});

test('eyes go to their own start by random shortest paths, though there is a house', () => {
  const maze = `
    #########
    #G#..P. #
    #.#..##-#
    #....## #
    #########`;
  const trails = outcomes((seed) => {
    const game = play(maze, { ...RED_ONLY, rules: hunt, seed }).untouchable();
    game.red.state.cell = 13;
    game.red.beEaten();
    const trail = game.trail(game.red, 7);
    game.until(() => game.red.mode === 'chase');
    expect(game.red.point).toEqual({ x: 1, y: 1 });
    return trail;
  });
  expect(trails).toEqual(
    ['3,1 3,2', '4,2 3,2', '4,2 4,3'].map((start) => `${start} 3,3 2,3 1,3 1,2 1,1`),
  );
});
