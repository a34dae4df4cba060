import { range } from 'lodash-es';
import { generateMap } from '../../generator/generate';
import { numbered } from '../../dev/testing/disguises';
import { readLevel, type ReadOptions } from '../read-level';

const edibles = (rows: readonly string[]) => rows.map((row) => row.replace(/[^.o]/g, '_'));
const readNumbered = (rows: string[], numbers = [1, 2, 3, 0, 4, 5], legend = {}) =>
  readLevel(JSON.stringify(numbered(rows, numbers, false).map((row) => row.map(Number))), {
    legend,
  });
const MAZE = generateMap({ width: 21, height: 23, seed: 1 }).map((row) =>
  row.replace(/[GF=]/g, ' '),
);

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
])('dots %s are found or asked about', (_, rows) => {
  const { level, rows: guessed } = readNumbered(rows);
  const answered = readNumbered(rows, undefined, { 2: 'dot', 3: 'energizer' });
  expect(edibles(level ? guessed : answered.rows)).toEqual(edibles(rows));
});

const roleOf = (text: string, value: string, options?: ReadOptions) =>
  readLevel(text, options).legend?.find((entry) => entry.value === value);

test('dots and energizers scattered over wide blank corridors are not walls', () => {
  const rows = [
    'XXXXXXXXXXXXXXXXXXXXX',
    'X                   X',
    'X o . . . . . . . o X',
    'X                   X',
    'X . XXXXX . XXXXX . X',
    'X   XXXXX   XXXXX   X',
    'X . XXXXX . XXXXX . X',
    'X                   X',
    'X o . . . . . . . o X',
    'X                   X',
    'XXXXXXXXXXXXXXXXXXXXX',
  ];
  expect(readLevel(rows.join('\n')).level?.map).toEqual(
    rows.map((row) => row.replaceAll('X', '#')),
  );
});

test('a lone p is asked about, until its role is given', () => {
  const text = MAZE.join('\n').replaceAll('#', 'X').replaceAll('o', '.').replace('P', 'p');
  const codes = (options?: ReadOptions) =>
    readLevel(text, options).problems.map(({ code }) => code);
  expect(roleOf(text, 'p')).toEqual({ value: 'p', count: 1, role: 'player' });
  expect(codes()).toContain('needs-legend');
  const answer: ReadOptions = { legend: { p: 'energizer' } };
  expect(roleOf(text, 'p', answer)).toEqual({ value: 'p', count: 1, role: 'energizer' });
  expect(codes(answer)).not.toContain('needs-legend');
  expect(roleOf(text.replace('p', 'P'), 'P')).toEqual({ value: 'P', count: 1, role: 'player' });
});

test('walls of the house that have symbols of their own are not doors', () => {
  const rows = [
    'WWWWWWWWWWWWWWW',
    'W.............W',
    'W.WW.WWWWW.WW.W',
    'W.............W',
    'W.WW.Wt=tW.WW.W',
    'W.WW.l   r.WW.W',
    'W.WW.WWWWW.WW.W',
    'W.............W',
    'W.WW.WWWWW.WW.W',
    'W.............W',
    'WWWWWWWWWWWWWWW',
  ];
  expect(readLevel(rows.join('\n')).rows.slice(4, 6)).toEqual([
    '#.##.##-##.##.#',
    '#.##.#   #.##.#',
  ]);
});

test('bare corridors stay open when the padding round the maze has their value', () => {
  const padded = [...MAZE, '', '', ''].map((row) => row.padEnd(25));
  const text = JSON.stringify(numbered(padded, range(40), true).map((row) => row.map(Number)));
  expect(roleOf(text, '3')?.role).toBe('empty');
});
