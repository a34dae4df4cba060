import { classic } from '../rules/classic';
import { ALONE, NO_FRUIT, play, RED_ONLY, statue } from '../dev/testing/drawn-game';
import { Game } from './game';
import { ownPack, levelOf } from './setup';
import { UnplayableLevel } from './stage';
import { CELL, TICKS_PER_SECOND } from './units';

const CORRIDOR = `
  ##########
  #G  ..P .#
  ##########`;
const TEN_DOTS = `
  ##############
  #F..........P#
  ##############`;

test('a dot is worth 10 and an energizer 50, once each', () => {
  const game = play(CORRIDOR.replace('..', 'o.'), ALONE).run(60).tap('right').run(36);
  expect(game.state).toMatchObject({ remaining: 1 });
  expect([game.pointsFor('dot'), game.pointsFor('energizer')]).toEqual([[10], [50]]);
});

test('ghosts scatter for 7 s and chase for 20 s, over and over', () => {
  const maze = `
    #######
    #P...G#
    #######`;
  const game = play(maze, { ghosts: [statue('red')] }).run(1);
  const lasts = (mode: string) => game.until(() => game.red.mode !== mode) / TICKS_PER_SECOND;
  expect(['scatter', 'chase', 'scatter', 'chase'].map(lasts)).toEqual([7, 20, 7, 20]);
});

describe('speed', () => {
  const perSecond = ({ speed }: { speed: number }) => (speed * TICKS_PER_SECOND) / CELL;

  test('is 7.5 cells a second for Pacman and 7 for ghosts, and rises with each level', () => {
    const on = (startLevel: number) => play(CORRIDOR, { startLevel });
    expect([on(1).pacman, on(1).red].map(perSecond)).toEqual([7.5, 7]);
    for (let level = 2; level <= 8; level++) {
      expect(on(level).pacman.speed).toBeGreaterThan(on(level - 1).pacman.speed);
      expect(on(level).red.speed).toBeGreaterThan(on(level - 1).red.speed);
    }
  });

  test('is each ghost’s own, and is halved by fright', () => {
    const game = play(CORRIDOR.replace('..', '.o'), {
      ghosts: [{ id: 'red' }, { id: 'pink', speed: 0.9 }],
    });
    expect(game.ghosts.map(perSecond)).toEqual([7, 6.3]);
    expect(game.untilNext('energizer').ghosts.map(perSecond)).toEqual([3.5, 3.15]);
  });

  test('drops in a tunnel for ghosts only', () => {
    const game = play(CORRIDOR.replace('G  ..', 'G=  ='), RED_ONLY).run(6);
    expect([game.pacman, game.red].map(perSecond)).toEqual([7.5, 3.5]);
  });
});

describe('losing a life', () => {
  test('resets the characters and the cycle, and keeps the dots', () => {
    const game = play(CORRIDOR, { rules: NO_FRUIT });
    const { pacman, ghosts, cycleStep, cycleTicks } = game.snapshot();
    game.state.cycleStep = 1;
    game.untilNext('caught').until(() => game.isMoving);
    expect(game.state).toMatchObject({ pacman, ghosts, cycleStep, cycleTicks });
    expect(game.state).toMatchObject({ lives: 2, remaining: 1, score: 20 });
  });

  test('gives control back within 3 s, as the opening does within 2 s', () => {
    const game = play(CORRIDOR).untilNext('caught');
    expect(game.until(() => game.isMoving)).toBeLessThan(180);
    expect(new Game(game.setup).state.hold).toBeLessThan(120);
  });

  test('for the third time ends the game, after which nothing changes', () => {
    const game = play(CORRIDOR);
    game.until(() => game.isOver);
    const last = game.snapshot();
    expect([last.phase, last.lives, game.all('caught').length]).toEqual(['lost', 0, 3]);
    expect(game.tap('right').run(10).state).toEqual(last);
  });
});

describe('clearing a level', () => {
  test('refills the board and keeps lives and score', () => {
    const game = play(TEN_DOTS, ALONE);
    game.state.lives = 2;
    game.until(() => game.state.level === 2);
    expect(game.state).toMatchObject({ phase: 'ready', remaining: 10, lives: 2, score: 100 });
    expect(game.untilNext('dot').state.remaining).toBe(9);
  });

  test('for the eighth time wins the campaign, each level on a maze of its own', () => {
    const game = play(TEN_DOTS, ALONE);
    game.until(() => game.isOver);
    expect(game.state).toMatchObject({ phase: 'won', level: 8 });
    const levels = classic.levels.map((_, index) =>
      levelOf({ rules: classic, pack: ownPack(classic) }, index + 1),
    );
    expect(new Set(levels).size).toBe(8);
  });

  test('waits for the last dot, though four ghosts and a fruit are eaten', () => {
    const maze = `
      ###########
      #FGGGGo.P.#
      ###########`;
    const game = play(maze, { ghosts: [statue('red')] }).untilNext('fruit');
    expect(game.all('ghost-eaten')).toHaveLength(4);
    expect(game.state).toMatchObject({ phase: 'playing', remaining: 1 });
    game.state.pacman.cell = game.stage.maze.cellAt({ x: 9, y: 1 });
    expect(game.untilNext('dot').state.phase).toBe('cleared');
  });
});

describe('fruit', () => {
  test('appears at F twice a level', () => {
    const game = play(TEN_DOTS, ALONE);
    const sightings: string[] = [];
    game.until(() => {
      const { fruit, level, remaining } = game.state;
      if (fruit) sightings.push(`level ${level}, ${remaining} left, cell ${fruit.cell}`);
      game.state.fruit = null;
      return level === 3;
    });
    expect(sightings).toEqual([
      'level 1, 7 left, cell 15',
      'level 1, 3 left, cell 15',
      'level 2, 7 left, cell 15',
      'level 2, 3 left, cell 15',
    ]);
  });

  test('goes after 10 s', () => {
    const maze = `
      ##########
      #..P....F#
      ##########`;
    const game = play(maze, ALONE);
    game.until(() => game.state.fruit);
    expect(game.until(() => !game.state.fruit)).toBe(600);
  });
});

test('there is one extra life, at 10,000', () => {
  const game = play(TEN_DOTS, ALONE);
  game.state.score = 9980;
  expect(game.untilNext('dot').state.lives).toBe(3);
  expect(game.untilNext('dot').state.lives).toBe(4);
  game.state.score = 19_990;
  expect(game.untilNext('dot').state.lives).toBe(4);
});

test('a map with an error is refused, with its place', () => {
  const start = () => play(CORRIDOR.replace('G', '?'));
  expect(start).toThrow(UnplayableLevel);
  expect(start).toThrow('Row 2, column 2');
});
