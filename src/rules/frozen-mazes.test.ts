// What our own mazes must be like to be released. A fork's mazes are held to none of this.
import { range, uniq } from 'lodash-es';
import { DOWN, LEFT, RIGHT, UP } from '../maze/direction';
import { readMap } from '../maze/read-map';
import { DOORWAY, FLOOR, HOUSE } from '../maze/zones';
import { ruleSetMazes } from '../dev/testing/samples/lists';

const { arcade, blitz, classic, hunt, marathon, orchard, rush, versus } = ruleSetMazes;
const levels = Object.values(ruleSetMazes).flat();

const mazeOf = (level) => readMap(level.map).maze;
const cellsOf = (maze, wanted) => maze.cellsWhere((symbol) => symbol === wanted);

function measure(level) {
  const maze = mazeOf(level);
  const [dots, energizers] = ['.', 'o'].map((symbol) => cellsOf(maze, symbol).length);
  return { width: maze.width, height: maze.height, dots, energizers };
}

/** The top-left points of the 2 × 2 squares that match, given their cells in reading order. */
function squaresWhere(maze, matches) {
  const { width, height } = maze;
  return range(width * (height - 1))
    .filter((cell) => cell % width < width - 1)
    .filter((cell) => matches([cell, cell + 1, cell + width, cell + width + 1]))
    .map((cell) => maze.pointOf(cell));
}

describe.each(levels)('$name', (level) => {
  const maze = mazeOf(level);

  test('reads without problems', () => {
    expect(readMap(level.map).problems).toEqual([]);
  });

  test('has no dead end', () => {
    const deadEnds = maze.floor.filter((cell) => maze.pathsFor('pacman').exits(cell).length < 2);
    expect(deadEnds.map((cell) => maze.pointOf(cell))).toEqual([]);
  });

  test('has corridors one cell wide', () => {
    const isRoom = (cells) => cells.every((cell) => maze.zones[cell] === FLOOR);
    expect(squaresWhere(maze, isRoom)).toEqual([]);
  });

  test('has no walls that touch only at a corner', () => {
    const isChequered = (cells) => {
      const [a, b, c, d] = cells.map((cell) => maze.symbols[cell] === '#');
      return a === d && b === c && a !== b;
    };
    expect(squaresWhere(maze, isChequered)).toEqual([]);
  });

  test('starts one ghost above the door and three in the house', () => {
    const ghosts = cellsOf(maze, 'G');
    expect(ghosts.map((cell) => maze.zones[cell])).toEqual([FLOOR, HOUSE, HOUSE, HOUSE]);
    expect(maze.zones[maze.neighbour(ghosts[0], DOWN)]).toBe(DOORWAY);
  });

  test('starts Pacman with a way left, at least 8 steps from any ghost', () => {
    const [start] = cellsOf(maze, 'P');
    const steps = maze.pathsFor('eyes').stepsTo(start);
    expect(maze.pathsFor('pacman').isOpen(start, LEFT)).toBe(true);
    expect(Math.min(...cellsOf(maze, 'G').map((cell) => steps[cell]))).toBeGreaterThanOrEqual(8);
  });

  test('has its energizers, and one fruit spot within reach', () => {
    // Blitz opens quietly, and its refills bring more.
    expect(cellsOf(maze, 'o')).toHaveLength(blitz.includes(level) ? 2 : 4);
    expect(cellsOf(maze, 'F').map((cell) => maze.zones[cell])).toEqual([FLOOR]);
  });
});

test('every maze has its own name and wall colour', () => {
  expect(uniq(levels.map(({ name }) => name))).toHaveLength(levels.length);
  expect(uniq(levels.map(({ colors }) => colors.wall))).toHaveLength(levels.length);
});

test('the campaign has eight mazes that fit a phone, from the fewest dots to the most', () => {
  const sizes = classic.map(measure);
  expect(sizes).toHaveLength(8);
  expect(sizes.filter(({ width, height }) => width > 31 || height > 33)).toEqual([]);
  const dots = sizes.map((size) => size.dots);
  expect([dots[0], dots[7]]).toEqual([Math.min(...dots), Math.max(...dots)]);
});

test('the other rule sets have the mazes that they call for', () => {
  expect(marathon).toHaveLength(1);
  expect(blitz.map(measure)).toMatchObject([{ width: 30, height: 19 }]);
  expect(orchard).toHaveLength(2);
  expect(rush.map(measure)).toMatchObject([{ width: 25, height: 25 }]);
  expect(hunt.map(measure)).toMatchObject([{ width: 28, height: 28 }]);
  expect(arcade.map(measure)).toEqual([{ width: 28, height: 31, dots: 240, energizers: 4 }]);
});

test('the versus maze has about 170 dots and a tunnel each way', () => {
  const [level] = versus;
  const { rows } = mazeOf(level);
  expect(Math.abs(measure(level).dots - 170)).toBeLessThanOrEqual(10);
  expect(rows.filter((row) => row.startsWith('='))).toHaveLength(1);
  expect(rows[0]).toMatch(/^#+=#+$/);
});

test('the arcade maze has a slow tunnel, a wide door and four no-up junctions', () => {
  const [level] = arcade;
  const maze = mazeOf(level);
  expect(maze.rows.filter((row) => /^={5}[^=]+={5}$/.test(row))).toHaveLength(1);
  expect(cellsOf(maze, '-')).toHaveLength(2);
  expect(level.noUp).toHaveLength(4);
  for (const point of level.noUp) {
    expect(maze.pathsFor('pacman').exits(maze.cellAt(point))).toEqual(
      expect.arrayContaining([UP, LEFT, RIGHT]),
    );
  }
});
