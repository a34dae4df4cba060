import fc from 'fast-check';
import { playableMap } from '../dev/testing/arbitraries';
import { drawn } from '../dev/testing/drawn-game';
import { DIRECTION_NAMES } from './direction';
import type { Maze } from './maze';
import { readMap } from './read-map';

const mazeOf = (drawing: string) => readMap(drawn(drawing)).maze!;
const corridor = (row: string) => {
  const wall = '#'.repeat(row.length);
  return readMap([wall, row, wall]).maze!;
};
const columns = (maze: Maze, cells: readonly number[]) => cells.map((cell) => cell % maze.width);
const stepsToGhosts = (maze: Maze) =>
  maze.starts.ghosts.map((cell) => maze.pathsFor('ghost').stepsTo(maze.starts.pacman)[cell]);

test('an open edge wraps when the opposite cell is open too, and is otherwise a wall', () => {
  const maze = mazeOf(`
    #.#.#
    ..P..
    ....#
    #.###`);
  const exits = (x: number, y: number) =>
    maze
      .pathsFor('pacman')
      .exits(maze.cellAt({ x, y }))
      .map((way) => DIRECTION_NAMES[way]);
  expect(exits(0, 1)).toEqual(['left', 'down', 'right']);
  expect(exits(4, 1)).toEqual(['left', 'right']);
  expect(exits(1, 0)).toEqual(['up', 'down']);
  expect(exits(0, 2)).toEqual(['up', 'right']);
  expect(exits(3, 0)).toEqual(['down']);
});

test.each([
  ['behind a door', '#P.-G #', [4, 5]],
  ['between two doors', 'P.-G -.', [3, 4]],
  ['not sealed floor', '#P.#G #', []],
  ['not floor that Pacman reaches another way', 'P.-G ..', []],
])('the house is %s', (_, row, house) => {
  const maze = corridor(row);
  expect(columns(maze, maze.house)).toEqual(house);
});

describe('starts', () => {
  test('are where P, G and F stand, however close', () => {
    expect(corridor('#GPG.F#').starts).toMatchObject({ pacman: 9, ghosts: [8, 10], fruit: 12 });
  });

  test('without G are in the house', () => {
    const maze = corridor('#P..-  #');
    expect(columns(maze, maze.starts.ghosts).sort()).toEqual([5, 6]);
  });

  test('of a shut-in ghost move to the nearest floor', () => {
    const maze = corridor('#P..........#G#');
    expect(columns(maze, maze.starts.ghosts)).toEqual([11]);
  });

  test.each([
    ['the ghosts', '#P...........#'],
    ['Pacman', '#.......G...........#'],
    ['both', '#.........#'],
    ['a shut-in ghost', '#G#P.........#'],
    ['the ghosts, who cannot use a door as a short cut', 'P........-'],
  ])('that we choose for %s are 8 steps apart', (_, row) => {
    expect(Math.min(...stepsToGhosts(corridor(row)))).toBeGreaterThanOrEqual(8);
  });

  test('that we choose keep Pacman 8 steps from the ghosts in a house', () => {
    const maze = mazeOf(`
      ###############
      ####### #######
      #######-#######
      #.............#
      ###############`);
    expect(maze.toHouse[maze.starts.pacman]).toBe(8);
  });

  test.each(['#. #', '# .#', '#  .  #', '#G    o#', '#.      -G#'])(
    'that we choose keep Pacman off the only dot of %s',
    (row) => {
      const { starts, edibles } = corridor(row);
      expect([...edibles, ...starts.ghosts]).not.toContain(starts.pacman);
    },
  );

  test('are as far apart as a small maze allows', () => {
    expect(stepsToGhosts(corridor('#.....#'))).toEqual([4]);
  });

  test('are usable on any playable map', () => {
    const property = fc.property(playableMap, (map) => {
      const { starts, floor, house } = readMap(map).maze!;
      expect(floor).toEqual(expect.arrayContaining([starts.pacman, starts.fruit]));
      expect([...floor, ...house]).toEqual(expect.arrayContaining([...starts.ghosts]));
      expect(starts.ghosts.length).toBeGreaterThan(0);
      expect(starts.ghosts.includes(starts.pacman)).toBe(floor.length + house.length === 1);
    });
    fc.assert(property, { numRuns: 300 });
  });
});
