import { ruleSetMazes } from '../dev/testing/samples/lists';
import { DIRECTIONS } from '../maze/direction';
import { classic } from '../rules/classic';
import { NO_SCATTER, play, RED_ONLY, statue } from '../dev/testing/drawn-game';
import { fewestSteps, homeCells, walkHome } from '../dev/testing/walks';
import { Game } from './game';
import { repeated } from './setup';

const CHASER = { ...RED_ONLY, rules: NO_SCATTER };

describe('steering', () => {
  test('a ghost follows corners, and does not double back for Pacman behind it', () => {
    const maze = `
      #######
      #..G.P#
      #.###.#
      #.....#
      #######`;
    const game = play(maze, CHASER).tap('down');
    expect(game.trail(game.red, 4)).toBe('2,1 1,1 1,2 1,3');
  });

  const JUNCTION = `
    #########
    #P.....##
    ######.##
    ######.G#
    ######.##
    #########`;

  test('at a junction it takes the first way that is neither wall nor the way back', () => {
    const game = play(JUNCTION, CHASER);
    expect(game.trail(game.red, 2)).toBe('6,3 6,2');
  });

  test('it cannot hunt upward from a no-up cell, and turns round in a dead end', () => {
    const game = play(JUNCTION, { ...CHASER, noUp: [{ x: 6, y: 3 }] });
    expect(game.trail(game.red, 4)).toBe('6,3 6,4 6,3 7,3');
  });

  test('frightened, it takes random exits, upward from a no-up cell too', () => {
    const trails = Array.from({ length: 20 }, (_, seed) => {
      const game = play(JUNCTION, { ...CHASER, seed, noUp: [{ x: 6, y: 3 }] });
      game.red.state.frightened = true;
      return game.trail(game.red, 2);
    });
    expect(new Set(trails)).toEqual(new Set(['6,3 6,2', '6,3 6,4']));
  });
});

describe('the house', () => {
  const HOUSE = `
    ##########
    #P......G#
    ######-###
    ####GGG###
    ##########`;
  const slowGhosts = { ghosts: classic.ghosts.map(({ id }) => statue(id)) };

  test('a ghost outside it is in play at once, facing left', () => {
    const { red } = play(HOUSE);
    expect([red.mode, red.classes]).toEqual(['scatter', ['ghost', 'ghost-red', 'looks-left']]);
  });

  test('the first ghost in it leaves at once, and each later one 3 s after', () => {
    const game = play(HOUSE, slowGhosts);
    const leftAt = game.ghosts.slice(1).map((ghost) => {
      game.until(() => ghost.mode === 'leaving');
      return game.state.tick;
    });
    expect(leftAt).toEqual([0, 180, 360]);
  });

  test('a ghost leaves by the door, and is in play outside it', () => {
    const game = play(HOUSE, { ghosts: [statue('red'), { id: 'pink' }] });
    expect(game.trail(game.ghosts[1], 4)).toBe('5,3 6,3 6,2 6,1');
    expect(game.ghosts[1].mode).toBe('scatter');
  });

  test('ghosts share too few G cells, and further G cells go round the list again', () => {
    const starts = (row: string) =>
      play(`########\n${row}\n########`).ghosts.map(({ role, point }) => role.id + point.x);
    expect(starts('#P.G.G.#')).toEqual(['red3', 'pink5', 'cyan3', 'orange5']);
    expect(starts('P.GGGGGG')).toEqual(['red2', 'pink3', 'cyan4', 'orange5', 'red6', 'pink7']);
  });
});

test('a ghost that leaves a shared cell changes nothing that the other one wears', () => {
  const maze = `
    #########
    #P.....G#
    #########`;
  const game = play(maze, { ghosts: [{ id: 'red' }, statue('pink')] });
  expect(game.trail(game.red, 3)).toBe('6,1 5,1 4,1');
  expect(game.ghosts[1].point).toEqual({ x: 7, y: 1 });
  expect(game.ghosts[1].classes).toEqual(['ghost', 'ghost-pink', 'looks-left']);
  expect(game.state.remaining).toBe(5);
});

describe.each(['chasing', 'frightened', 'eaten'])('a ghost that is %s', (mode) => {
  test.each([
    ['left', '0,2', '4,2 3,2', 1],
    ['right', '4,2', '0,2 1,2', 3],
    ['up', '2,0', '2,4 2,3', 0],
    ['down', '2,4', '2,0 2,1', 2],
  ] as const)('goes %s through a tunnel', (_, mouth, trail, facing) => {
    const maze = `
      ##=##
      #P..#
      =.#.=
      #...#
      ##=##`;
    const { red, stage } = play(maze, CHASER);
    const cellOf = (place: string) => Number(place[2]) * 5 + Number(place[0]);
    const expected = trail.split(' ').map(cellOf);
    Object.assign(red.state, { cell: cellOf(mouth), facing, frightened: mode === 'frightened' });
    if (mode === 'eaten') {
      Object.assign(red.role, { home: expected[1] });
      red.beEaten();
    }
    const cells = new Set<number>();
    for (let tick = 0; tick < 60; tick++) {
      red.move();
      cells.add(red.state.cell);
    }
    expect([...cells].slice(1, 3)).toEqual(expected);
    expect(stage.maze.floor).toEqual(expect.arrayContaining([...cells]));
  });
});

describe('eyes', () => {
  test('go back to their start where there is no house', () => {
    const maze = `
      ###########
      #oP.....G.#
      ###########`;
    const game = play(maze, RED_ONLY).untilNext('ghost-eaten');
    expect(game.red.classes).toContain('eaten');
    game.until(() => game.red.mode !== 'eaten');
    expect(game.red.point).toEqual({ x: 8, y: 1 });
  });

  test.each(ruleSetMazes.classic)(
    'get home by a shortest path from each cell of $name',
    (level) => {
      const red = new Game({ rules: classic, pack: repeated(level), startLevel: 1, seed: 1 })
        .ghosts[0];
      const { maze } = red;
      const wrong = maze.floor.filter((cell) => {
        const fewest = fewestSteps(maze, cell, homeCells(red));
        return DIRECTIONS.some((facing) => {
          Object.assign(red.state, {
            cell,
            facing,
            offset: maze.pathsFor('pacman').isOpen(cell, facing) ? 100 : 0,
          });
          red.beEaten();
          return walkHome(red) !== fewest;
        });
      });
      expect(wrong).toEqual([]);
    },
  );
});
