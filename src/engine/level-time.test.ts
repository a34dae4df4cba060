import { ALONE, play, RED_ONLY, statue } from '../dev/testing/drawn-game';
import type { Game } from './game';
import { clockOf, parSeconds } from './level-time';

const ticksLeft = (game: Game) => clockOf(game)?.ticksLeft;

const HALL = `
  ############
  #P       .G#
  ############`;

test('running out of time costs a life, and restarts the clock', () => {
  const game = play(HALL, { ...ALONE, timeLimit: 2 });
  expect(ticksLeft(game)).toBe(120);
  expect(ticksLeft(game.run(119))).toBe(1);
  expect(game.run(1).state).toMatchObject({ phase: 'dying', lives: 2 });
  expect([ticksLeft(game), game.all('time-up').length]).toEqual([0, 1]);
  game.until(() => game.isMoving);
  expect(ticksLeft(game)).toBe(120);
  game.until(() => game.isOver);
  expect(game.all('time-up')).toHaveLength(3);
});

test('the clock waits while a catch is shown, and a new level resets it', () => {
  const game = play(HALL, { ghosts: [statue('red')], timeLimit: 2 });
  expect(ticksLeft(game.run(29).loseLife())).toBe(90);
  expect(ticksLeft(game.clearLevel())).toBe(120);
});

test('a catch as the time runs out costs one life, and the last dot then costs none', () => {
  const caught = play(HALL, { ghosts: [statue('red')], timeLimit: 1 }).run(59);
  expect(ticksLeft(caught.loseLife())).toBe(60);
  expect(caught.state.lives).toBe(2);

  const cleared = play(HALL, { ...ALONE, timeLimit: 1 }).tap('right');
  expect(cleared.run(60).state).toMatchObject({ phase: 'cleared', lives: 3 });
  expect(cleared.state.levelTicks).toBe(60);
});

test('a level without a limit has no clock', () => {
  expect(ticksLeft(play(HALL))).toBeUndefined();
});

test("a level's speed multiplies everyone's", () => {
  const speeds = (speed?: number) => {
    const { stage } = play(HALL, { ...RED_ONLY, speed });
    return [stage.pacmanSpeed, stage.energizedSpeed, ...Object.values(stage.ghosts[0].speeds)];
  };
  expect(speeds(1.5)).toEqual(speeds().map((usual) => usual * 1.5));
});

test('a par is as the level says, or grows with its floor and falls with its speed', () => {
  const hall = (cells: number, settings = {}) => {
    const wall = '#'.repeat(cells + 2);
    return parSeconds(play(`${wall}\n#P${'.'.repeat(cells - 1)}#\n${wall}`, settings).stage);
  };
  expect([hall(30), hall(120), hall(120, { speed: 2 })]).toEqual([10, 35, 20]);
  expect(hall(30, { parSeconds: 7 })).toBe(7);
});

test('the usual par leaves time to survive', () => {
  const game = play('####\n#P.#\n####', { ghosts: [], goal: 'survive', timeLimit: 60 });
  expect(parSeconds(game.stage)).toBe(65);
});
