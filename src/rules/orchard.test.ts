import { hasCell } from '../engine/cell-set';
import { reportOf } from '../engine/report';
import { RIGHT } from '../maze/direction';
import { NO_SCATTER, outcomes, play, playOwn, statue } from '../dev/testing/drawn-game';
import { orchard } from './orchard';

const ALONE = { rules: orchard, ghosts: [] };
const CHASING = { rules: { ...orchard, ...NO_SCATTER } };

test('the fourth level wins', () => {
  const game = playOwn(orchard);
  const phases = [1, 2, 3, 4].map(() => game.clearLevel().state.phase);
  expect(phases).toEqual(['playing', 'playing', 'playing', 'won']);
});

describe('at a wall Pacman', () => {
  const TEE = `
    #####
    #.###
    #.P.#
    #.###
    #####`;

  test('turns to either open side, never back', () => {
    const trails = outcomes((seed) => {
      const game = play(TEE, { ...ALONE, seed });
      return game.trail(game.pacman, 2);
    });
    expect(trails).toEqual(['1,2 1,1', '1,2 1,3']);
  });

  test('follows a pressed key, and turns back in a dead end', () => {
    const trails = outcomes((seed) => {
      const game = play(TEE, { ...ALONE, seed }).tap('down');
      return game.trail(game.pacman, 3);
    });
    expect(trails).toEqual(['1,2 1,3 1,2']);
  });
});

test('red chases, pink aims 2 ahead, and blue doubles the line from red to Pacman', () => {
  const maze = `
    #############
    #G.G.G.....G#
    #...........#
    #......P....#
    #############`;
  expect(reportOf(play(maze, CHASING)).ghosts).toMatchObject([
    { id: 'red', target: { x: 7, y: 3 } },
    { id: 'pink', target: { x: 5, y: 3 } },
    { id: 'blue', target: { x: 13, y: 5 } },
    { id: 'orange', target: { x: 7, y: 3 } },
  ]);
});

describe('orange, the skittish one,', () => {
  const CORNER = { x: 0, y: 4 };
  const start = (top: string, speed: number) =>
    play(['##########', top, '#.######.#', '#........#', '##########'].join('\n'), {
      ...CHASING,
      behaviours: { atWall: 'stop' },
      ghosts: [{ id: 'orange', speed }],
    }).untouchable();

  test('chases from 4 cells off, and makes for the bottom left from nearer', () => {
    expect(start('#P...G...#', 0).run(1).ghosts[0].target).toEqual({ x: 1, y: 1 });
    expect(start('#P..G....#', 0).run(1).ghosts[0].target).toEqual(CORNER);
  });

  test('chases again after 7 s', () => {
    const game = start('#P..G....#', 0).run(1);
    Object.assign(game.state.pacman, { cell: 38, facing: RIGHT });
    expect(game.until(() => game.ghosts[0].target!.x === 8)).toBe(420);
  });

  test('chases again from the playable cell nearest its corner', () => {
    const game = start('#P..G....#', 1).run(1);
    Object.assign(game.state.pacman, { cell: 38, facing: RIGHT });
    game.until(() => game.ghosts[0].target!.x === 8);
    expect(game.ghosts[0].point).toEqual({ x: 1, y: 3 });
  });
});

test('ghosts scatter and chase by turns', () => {
  const game = play('######\n#P..G#\n######', {
    rules: orchard,
    behaviours: { atWall: 'stop' },
  }).untouchable();
  expect(game.run(420).red.mode).toBe('scatter');
  expect(game.run(1).red.mode).toBe('chase');
  expect(game.run(1200).red.mode).toBe('scatter');
});

test('frightened ghosts flee', () => {
  const maze = `
    #######
    #P....#
    #..G..#
    #.....#
    #######`;
  const exits = outcomes((seed) => {
    const game = play(maze, { rules: orchard, ghosts: [{ id: 'red' }], seed });
    game.red.state.frightened = true;
    return game.trail(game.red, 1);
  });
  expect(exits).toEqual(['3,3']);
});

describe('fruit', () => {
  /** Pacman stays put, so that only the timers take fruit away. */
  const still = (seed = 1) =>
    play('##########\n#P   G ..#\n##########', {
      rules: orchard,
      behaviours: { atWall: 'stop' },
      ghosts: [statue('red')],
      seed,
    });

  test('appears after 8 s and goes after 10 s, twice a level', () => {
    const game = still().run(1);
    const waits = [1, 2].flatMap(() => [
      game.until(() => game.state.fruit),
      game.until(() => !game.state.fruit),
    ]);
    expect(waits.map((ticks) => Math.round(ticks / 6) / 10)).toEqual([8, 10, 8, 10]);
    expect(game.run(600).state.fruit).toBeNull();
  });

  test('lands on a random cell with no dot and nobody on it', () => {
    const cells = outcomes((seed) => {
      const game = still(seed);
      game.state.fruitlessTicks = 480;
      const { cell } = game.run(1).state.fruit!;
      expect(hasCell(game.state.uneaten, cell)).toBe(false);
      return cell;
    });
    expect(cells).toEqual([12, 13, 14, 16]);
  });

  test('comes in eight kinds, two new ones a level, worth more on each', () => {
    const game = still();
    const eaten: string[] = [];
    while (!game.isOver) {
      for (let count = 0; count < 2; count++) {
        game.until(() => game.state.fruit);
        eaten.push(game.state.fruit!.kind);
        game.state.fruit!.cell = game.state.pacman.cell;
        game.run(1);
      }
      game.clearLevel();
    }
    expect(new Set(eaten).size).toBe(8);
    expect(game.pointsFor('fruit')).toEqual([200, 200, 500, 500, 1000, 1000, 2000, 2000]);
    expect(outcomes((seed) => still(seed).state.fruits[0]).length).toBeGreaterThan(4);
  });
});
