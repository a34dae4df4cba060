import fc from 'fast-check';
import { generateMap } from '../../generator/generate';
import { disguisedMaze, numbered } from '../../testing/disguises';
import { readLevel } from '../read-level';

const edibles = (rows: readonly string[]) => rows.map((row) => row.replace(/[^.o]/g, '_'));
const readNumbered = (rows: string[], numbers = [1, 2, 3, 0, 4, 5]) =>
  readLevel(JSON.stringify(numbered(rows, numbers, false).map((row) => row.map(Number))));
const MAZE = generateMap({ width: 21, height: 23, seed: 1 }).map((row) =>
  row.replace(/[GF=]/g, ' '),
);

test('a disguised maze is recognised, and asked about only when bare floor rivals its dots', () => {
  const property = fc.property(disguisedMaze, ({ rows, text, how }) => {
    const { level, problems, rows: read } = readLevel(text);
    const mayAsk = how.includes('few dots');
    if (mayAsk && problems.some(({ code }) => code === 'needs-legend')) return;
    expect(level).not.toBeNull();
    expect(edibles(read)).toEqual(edibles(rows));
  });
  fc.assert(property, { seed: 2, numRuns: 120, endOnFailure: true });
});

test.each([
  ['open', ['........', '.##..##.', '.#....#.', '...##...', '.#....#.', '.##..##.', '........']],
  ['one room', ['######', '#....#', '#....#', '#....#', '######']],
  [
    'all dead ends',
    ['#########', '#...#...#', '###.#.#.#', '#.....#.#', '#.###.###', '#.#.....#', '#########'],
  ],
])('a small maze that is %s reads the same with 0 and 1 swapped', (_, rows) => {
  expect(readNumbered(rows, [0, 1]).level?.map).toEqual(rows);
  expect(readNumbered(rows, [1, 0]).level?.map).toEqual(rows);
});

test.each([
  [
    'on every other cell',
    MAZE.map((row, y) => row.replace(/\./g, (dot, x) => ((x + y) % 2 ? dot : ' '))),
  ],
  [
    'in blocks, at twice the size',
    MAZE.flatMap((row) => Array(2).fill(row.replace(/./g, '$&$&').replaceAll('P', ' '))),
  ],
  [
    'spaced out, at twice the size',
    MAZE.flatMap((row) => [
      row.replace(/./g, (c) => (c === '#' ? '##' : `${c} `)),
      row.replace(/./g, (c) => (c === '#' ? '##' : '  ')),
    ]),
  ],
])('dots %s are found', (_, rows) => {
  expect(edibles(readNumbered(rows).rows)).toEqual(edibles(rows));
});
