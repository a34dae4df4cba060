import { range, uniq } from 'lodash-es';
import { MAX_SEED, randomBelow } from '../engine/random';
import { DOWN, LEFT } from '../maze/direction';
import { Maze } from '../maze/maze';
import { DOORWAY, FLOOR, HOUSE } from '../maze/zones';
import { readLevelObject } from '../formats/level';
import { generateMap } from './generate';

const rng = { random: 1 };
const side = (most: number) => 15 + randomBelow(rng, most - 14);
/** Every width and every height, the extremes together, then the sizes that people play. */
const sizes = [
  ...range(15, 129).flatMap((length) => [
    [length, side(24)],
    [side(24), length],
  ]),
  [15, 15],
  [127, 127],
  [128, 128],
];
while (sizes.length < 1000) sizes.push([side(33), side(33)]);

function faultsOf(map: string[], width: number, height: number): string[] {
  const maze = new Maze(map);
  const cellsOf = (wanted: string) => maze.cellsWhere((symbol) => symbol === wanted);
  const isWall = (cell: number) => maze.symbols[cell] === '#';
  const walls = map.map((row) => row.replace(/[^#-]/g, ' '));
  const [ghosts, [pacman]] = [cellsOf('G'), cellsOf('P')];
  const steps = maze.pathsFor('eyes').stepsTo(pacman);
  const chequered = maze.cellsWhere(
    (_, cell) =>
      cell % width < width - 1 &&
      cell < maze.size - width &&
      isWall(cell) === isWall(cell + width + 1) &&
      isWall(cell + 1) === isWall(cell + width) &&
      isWall(cell) !== isWall(cell + 1),
  );
  const wanted = {
    size: maze.width === width && maze.height === height,
    mirrored: walls.every((row) => row === [...row].reverse().join('')),
    ghostStarts:
      String(ghosts.map((cell) => maze.zones[cell])) === String([FLOOR, HOUSE, HOUSE, HOUSE]),
    door: maze.zones[maze.neighbour(ghosts[0], DOWN)] === DOORWAY,
    safeStart:
      maze.pathsFor('pacman').isOpen(pacman, LEFT) && ghosts.every((cell) => steps[cell] >= 8),
    energizers:
      Math.max(width, height) <= 36 ? cellsOf('o').length === 4 : cellsOf('o').length >= 4,
    tunnel: map.some((row) => /^=.*=$/.test(row)),
    noCornerTouch: chequered.length === 0,
  };
  const { problems } = readLevelObject({ version: 1, map });
  return [
    ...problems.map(({ code }) => code),
    ...Object.keys(wanted).filter((key) => !wanted[key]),
  ];
}

test('1,000 mazes pass the check with no warning, and have all the parts of a designed maze', () => {
  const faulty = sizes.flatMap(([width, height]) => {
    const order = { width, height, seed: randomBelow(rng, MAX_SEED) };
    const faults = faultsOf(generateMap(order), width, height);
    return faults.length > 0 ? [{ ...order, faults }] : [];
  });
  expect(faulty).toEqual([]);
});

test('a seed always gives the same maze, and other seeds give others', () => {
  const maze = (seed: number) => generateMap({ width: 28, height: 31, seed }).join('\n');
  expect(maze(7)).toBe(maze(7));
  expect(uniq(range(30).map(maze))).toHaveLength(30);
});

test('most free-standing walls bend or branch', () => {
  const maze = new Maze(generateMap({ width: 60, height: 60, seed: 1 }));
  const walls = maze.regions((cell) => maze.symbols[cell] === '#');
  const bent = walls.filter((cells) => {
    const points = cells.map((cell) => maze.pointOf(cell));
    const [across, down] = ['x', 'y'].map((axis) => uniq(points.map((at) => at[axis])).length);
    return across * down > cells.length;
  });
  expect(bent.length).toBeGreaterThan(walls.length / 2);
});

test('a large maze has more energizers and tunnels', () => {
  const map = generateMap({ width: 80, height: 80, seed: 1 });
  expect(map.join('').match(/o/g)!.length).toBeGreaterThan(8);
  expect(map.filter((row) => row.startsWith('=')).length).toBeGreaterThan(1);
});

test.each([14, 129, 20.5, NaN])('a side of %d is refused', (width) => {
  expect(() => generateMap({ width, height: 20, seed: 1 })).toThrow('15 to 128 cells a side');
});
