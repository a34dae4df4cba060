import { outcomes, play, playOwn, RED_ONLY, statue } from '../dev/testing/drawn-game';
import { marathon } from './marathon';

const RED = { ...RED_ONLY, rules: marathon };
const CORRIDOR = `
  #########
  #oP...G.#
  #########`;

test('it goes on for ever, on one maze', () => {
  const game = playOwn(marathon, 99);
  expect(game.clearLevel().state).toMatchObject({ level: 100, phase: 'playing' });
  expect(game.stage.maze).toBe(playOwn(marathon).stage.maze);
});

test('a ghost takes the exit nearest its target, where direction priority takes another', () => {
  // The target is as far up as it is left: priority goes across, and a tie in distance goes up.
  const maze = `
    #####
    #P..#
    #...#
    #..G#
    #####`;
  const rules = { cycle: { seconds: [], repeats: false } };
  const [near, usual] = [{ ...marathon, ...rules }, rules].map((rules) =>
    play(maze, { ...RED, rules }),
  );
  expect(near.trail(near.red, 1)).toBe('3,2');
  expect(usual.trail(usual.red, 1)).toBe('2,3');
});

test.each([
  [1, 420],
  [14, 30],
])('on level %i an energizer lasts %i ticks', (startLevel, ticks) => {
  const game = play(CORRIDOR, { rules: marathon, ghosts: [statue('red')], startLevel });
  expect(game.untilNext('energizer').until(() => !game.red.state.frightened)).toBe(ticks);
});

test.each([15, 16, 99])(
  'on level %i an energizer gives 50 points and nothing else',
  (startLevel) => {
    const game = play(CORRIDOR, { ...RED, startLevel }).untilNext('energizer');
    expect(game.state).toMatchObject({ score: 50, energizerTicks: 0 });
    expect(game.red.mode).toBe('scatter');
  },
);

describe('an eaten ghost', () => {
  test('runs for 3 s, passing Pacman untouched, and then rejoins the cycle', () => {
    const game = play(CORRIDOR, RED).untilNext('ghost-eaten');
    game.until(() => game.isMoving);
    const columns = Array.from({ length: 179 }, () => game.run(1).red.point.x);
    expect(new Set(columns).size).toBe(7);
    expect(game.red.mode).toBe('eaten');
    expect(game.all('ghost-eaten')).toHaveLength(1);
    expect(game.state.lives).toBe(3);
    expect(game.run(1).red.mode).toBe('scatter');
    expect(game.state.energizerTicks).toBeGreaterThan(0);
  });

  test.each([1, 14])('is faster than a hunting one on level %i', (startLevel) => {
    const { red } = play(CORRIDOR, { ...RED, startLevel });
    const hunting = red.speed;
    red.beEaten();
    expect(red.speed).toBeGreaterThan(hunting);
  });

  test('takes random exits, and never the way back or the door', () => {
    const maze = `
      #######
      #P....#
      #..G..#
      ###-###
      ### ###
      #######`;
    const exits = outcomes((seed) => {
      const game = play(maze, { ...RED, seed });
      game.red.beEaten();
      return game.trail(game.red, 1);
    });
    expect(exits).toEqual(['2,2', '3,1']);
  });
});
