import { play, statue } from '../dev/testing/drawn-game';
import { medalsWon } from './medals';

const MAZE = `
  #########
  #.P    G#
  #########`;
const start = (parSeconds: number) => play(MAZE, { ghosts: [statue('red')], parSeconds });
const medalsAtClear = (game: ReturnType<typeof play>) => {
  game.until(() => game.state.phase === 'cleared');
  return medalsWon(game);
};

test('a maze that is not cleared has won nothing', () => {
  expect(medalsWon(start(5).run(1))).toEqual([]);
});

test('a quick clear with no life lost wins all three', () => {
  expect(medalsAtClear(start(5))).toEqual(['cleared', 'flawless', 'quick']);
});

test('a lost life costs its medal on that maze only', () => {
  const game = start(5).loseLife();
  expect(medalsAtClear(game)).toEqual(['cleared', 'quick']);
  game.until(() => game.isMoving);
  expect(medalsAtClear(game)).toContain('flawless');
});

test('a slow clear is not under par', () => {
  const game = start(1).tap('right').untouchable().run(70).tap('left');
  expect(medalsAtClear(game)).toEqual(['cleared', 'flawless']);
});
