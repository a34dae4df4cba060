import { UP } from '../maze/direction';
import { play, playOwn, RED_ONLY } from '../dev/testing/drawn-game';
import { classic } from './classic';
import { versus } from './versus';

const RED = { ...RED_ONLY, rules: versus };
const LADDER = `
  #########
  #P......#
  #.#.#.#.#
  #......G#
  ###-#####
  ### #####
  #########`;

test('Pacman wins by clearing its one level, and the ghosts by taking three lives', () => {
  expect(playOwn(versus).clearLevel().state.phase).toBe('won');
  const game = playOwn(versus);
  expect([1, 2, 3].map(() => game.loseLife().state.phase)).toEqual(['playing', 'playing', 'lost']);
});

describe('a computer ghost', () => {
  test.each(versus.ghosts)('$id takes the shortest path, though it leads away', ({ id }) => {
    const maze = `
      #######
      #P#...#
      #.#..G#
      #.###.#
      #.....#
      #######`;
    const game = play(maze, { rules: versus, ghosts: [{ id }] });
    expect(game.trail(game.ghosts[0], 7)).toBe('5,3 5,4 4,4 3,4 2,4 1,4 1,3');
  });

  test('takes a tunnel when that is shorter', () => {
    const maze = `
      #########
      #......G#
      P........
      #########`;
    const game = play(maze, RED);
    game.state.pacman.facing = UP;
    expect(game.trail(game.red, 2)).toBe('7,2 8,2');
  });
});

describe('a steered ghost', () => {
  test('keeps a turn until its junction, and has no target', () => {
    const game = play(LADDER, RED).tapFor(1, 'left').run(1).tapFor(1, 'up');
    expect(game.trail(game.red, 3)).toBe('6,3 5,3 5,2');
    expect(game.red.target).toBeNull();
  });

  test.each(['down', 'right'] as const)(
    'passes no wall or door and never turns back: %s',
    (key) => {
      const game = play(LADDER, RED).tapFor(1, 'left').run(1).tapFor(1, key);
      expect(game.trail(game.red, 7)).toBe('6,3 5,3 4,3 3,3 2,3 1,3 1,2');
    },
  );

  test('is as fast as a computer ghost', () => {
    const [steered, computer] = [play(LADDER, RED).tapFor(1, 'up'), play(LADDER, RED)];
    expect(steered.until(() => steered.all('caught').length)).toBe(
      computer.until(() => computer.all('caught').length),
    );
  });

  test.each([null, 'up'] as const)('goes home when eaten, like any other: %s', (key) => {
    const game = play(LADDER, RED).tapFor(1, key);
    game.red.beEaten();
    expect(game.trail(game.red, 6)).toBe('6,3 5,3 4,3 3,3 3,4 3,5');
  });

  test('stays its player’s through a lost life, until it is handed back', () => {
    const game = play(LADDER, RED).tapFor(1, 'left').loseLife();
    expect(game.red.isSteered).toBe(true);
    expect(game.tapFor(1, null).run(1).red.target).toEqual({ x: 1, y: 1 });
  });
});

test.each([-1, 1.5, 5])('a press for seat %d, which no ghost has, changes nothing', (seat) => {
  expect(playOwn(versus).tapFor(seat, 'up').run(1).state).toEqual(playOwn(versus).run(1).state);
});

test('under other rules nobody steers a ghost', () => {
  expect(playOwn(classic).tapFor(1, 'up').run(1).state).toEqual(playOwn(classic).run(1).state);
});
