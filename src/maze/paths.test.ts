import fc from 'fast-check';
import { playableMap } from '../dev/testing/arbitraries';
import { fewestSteps } from '../dev/testing/walks';
import { LEFT, RIGHT, UP } from './direction';
import { Grid } from './grid';
import { NOWHERE, UNREACHABLE } from './paths';
import { readMap } from './read-map';
import { MOVERS, SYMBOLS, tileOf } from './tiles';

const whoEnters = (symbol: string) =>
  MOVERS.filter((mover) => new Grid([` ${symbol}#`]).pathsFor(mover).leadsTo(0, RIGHT) === 1);

test('nobody enters a wall, and only eyes and a leaving ghost enter a door', () => {
  expect(whoEnters('#')).toEqual([]);
  expect(whoEnters('-')).toEqual(['leaving-ghost', 'eyes']);
});

test.each([...'.o PGF='])('everyone enters "%s"', (symbol) => {
  expect(whoEnters(symbol)).toEqual(MOVERS);
});

test('each symbol has one tile, and any other is named in the error', () => {
  expect(new Set(SYMBOLS).size).toBe(SYMBOLS.length);
  expect(() => tileOf('?')).toThrow('"?" is not a map symbol.');
});

test('a way leads round the edge, or nowhere', () => {
  const paths = new Grid(['####', '.#..', '####']).pathsFor('pacman');
  expect([LEFT, RIGHT, UP].map((way) => paths.leadsTo(4, way))).toEqual([7, NOWHERE, NOWHERE]);
});

test('distances stop at a door that the character cannot pass', () => {
  const grid = new Grid(['.-....#.']);
  const [X, pacman, eyes] = [UNREACHABLE, grid.pathsFor('pacman'), grid.pathsFor('eyes')];
  expect([...pacman.stepsTo(0)]).toEqual([0, X, X, X, X, X, X, 1]);
  expect([...eyes.stepsTo(0)]).toEqual([0, 1, 2, 3, 4, 5, X, 1]);
  expect(pacman.reachableFrom([0])).toEqual([0, 7]);
});

test('the exits that lead nearer make a shortest path on any map', () => {
  const property = fc.property(playableMap, (map) => {
    const maze = readMap(map).maze!;
    const [paths, goal] = [maze.pathsFor('eyes'), maze.starts.pacman];
    let [cell, walked] = [maze.starts.ghosts[0], 0];
    for (; cell !== goal && walked < maze.size; walked++) {
      cell = paths.leadsTo(cell, paths.exitsNearer(cell, paths.stepsTo(goal))[0]);
    }
    expect(walked).toBe(fewestSteps(maze, maze.starts.ghosts[0], [goal]));
  });
  fc.assert(property, { numRuns: 100 });
});
