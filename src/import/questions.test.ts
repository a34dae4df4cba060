// The importer is right, or it asks.
import fc from 'fast-check';
import { MISLEADING_KINDS, misleadingFile } from '../dev/testing/misleading-files';
import { findMazes, readLevel } from './read-level';
import type { CellRole } from './roles';

const MAZE = [
  '###############',
  '#o.....#.....o#',
  '#.####.#.####.#',
  '#.............#',
  '#.##.##-##.##.#',
  '#....#   #....#',
  '#.##.#####.##.#',
  '#.............#',
  '#.####.#.####.#',
  '#o.....#.....o#',
  '###############',
];
const foreign = (rows: string[]) => rows.join('\n').replaceAll('#', 'X');

/** The map once each question has the offered answer that the file's maker would give. */
function answered(text: string, truth: Record<string, CellRole>) {
  const legend = {};
  for (let answers = 0; answers <= 3; answers++) {
    const [question] = findMazes(text, { legend }).mazes.flatMap(({ questions = [] }) => questions);
    if (!question) return readLevel(text, { legend }).level?.map;
    const isTrue = (answer) =>
      Object.entries(answer).every(([value, role]) => (truth[value] ?? role) === role);
    Object.assign(legend, question.answers.find(isTrue));
  }
  throw new Error('It takes more than three answers.');
}

test.each(MISLEADING_KINDS)(
  'a file with %s is right after at most three of the offered answers',
  (kind) => {
    // Starts and doors are left aside, since most of these files don't mark them.
    const plain = (rows: readonly string[]) =>
      rows.map((row) => row.replace(/[PG-]/g, ' ').replace(/\d/g, '1'));
    for (const { text, rows, truth } of fc.sample(misleadingFile(kind), { seed: 1, numRuns: 8 })) {
      expect(plain(answered(text, truth) ?? [])).toEqual(plain(rows));
    }
  },
);

test('a question has the cells to light, and its error has their place and the answers', () => {
  const { questions, problems } = readLevel(`${foreign(MAZE)}\n\nHidey holes:\n3 3, 11 7`);
  expect(questions).toMatchObject([{ value: 'Hidey holes', cells: [48, 116] }]);
  expect(problems.at(-1)).toMatchObject({
    code: 'needs-legend',
    row: 4,
    column: 4,
    message: expect.stringContaining(
      "--legend 'Hidey holes=teleporter' or --legend 'Hidey holes=ignored'",
    ),
  });
});

test('every list that could be on the map is a row, and one that is on walls is not asked about', () => {
  const text = `maze = ${JSON.stringify(foreign(MAZE).split('\n'))}\nsteps = [[0, 1], [1, 0]]\nscores = [200, 400, 800]`;
  const { level, legend } = readLevel(text);
  expect(level?.map).toEqual(MAZE);
  expect(legend?.filter(({ role }) => role === 'ignored')).toEqual([
    { value: 'steps', count: 2, role: 'ignored' },
  ]);
});

test('a list with one place off the map is still asked about', () => {
  const onFloor = Array.from({ length: 13 }, (_, x) => `[${x + 1}, 3]`);
  const text = `maze = ${JSON.stringify(foreign(MAZE).split('\n'))}\nfood = [[99, 3], ${onFloor}]\njam = [${onFloor}]`;
  expect(readLevel(text).questions?.map(({ value }) => value)).toEqual(['food', 'jam']);
});

test('dots that are implausibly few are asked about, even if the file says so', () => {
  const rows = MAZE.map((row) => row.replaceAll('.', '_').replaceAll('o', 'c'));
  const text = `// _ = empty, c = coin\nmaze = ${JSON.stringify(rows)}`;
  expect(readLevel(text).questions).toMatchObject([
    { value: 'c', answers: [{ _: 'dot', c: 'energizer' }, { c: 'dot' }] },
  ]);
  expect(answered(text, {})).toEqual(MAZE);
});

test('a rare symbol among the walls is asked about', () => {
  const text = foreign(MAZE.with(0, '###k###########'));
  expect(readLevel(text).questions?.map(({ value }) => value)).toContain('k');
});

test('a grid that might be a maze is asked about', () => {
  const wide = MAZE.slice(1, -1).flatMap((row) =>
    Array(3).fill(row.slice(1, -1).replace(/./g, (cell) => (cell === '#' ? '111' : '000'))),
  );
  expect(readLevel(wide.join('\n')).problems.at(-1)).toMatchObject({ code: 'needs-legend' });
  const { level } = readLevel(wide.join('\n'), { legend: { 1: 'wall' } });
  expect(level?.map[3]).toBe('...############...###...############...');
});

test('two values of one cell each make one pair of teleporters', () => {
  const text = foreign(MAZE.with(3, '#..K.......T..#'));
  const { level } = readLevel(text, { legend: { K: 'teleporter', T: 'teleporter' } });
  expect(level?.map[3]).toBe('#..1.......1..#');
});

test("a start that is two cells wide in a program's map is one start", () => {
  const { level } = readLevel(
    `const harbour = ${JSON.stringify(MAZE.with(7, '#.....PP......#'))};`,
  );
  expect(level?.map[7]).toBe('#.....P ......#');
});

describe('beside a grid', () => {
  const PLAIN = MAZE.map((row) => row.replaceAll('o', '.'));
  const GRID = JSON.stringify(foreign(PLAIN).split('\n'));
  const CORNERS = [
    [1, 1],
    [13, 1],
    [1, 9],
    [13, 9],
  ];
  const each = (write: (x: number, y: number, at: number) => unknown, between = ', ') =>
    CORNERS.map(([x, y], at) => write(x, y, at)).join(between);
  const beside = (code: string) => `maze = ${GRID}\n${code}`;
  const cellOf = (x: number, y: number) => 15 * y + x;
  const mask = MAZE.map((row) => [...row].map((symbol) => Number(symbol === 'o')));

  describe.each(['plums', 'energizers'])('%s', (name) => {
    test.each([
      ['pairs with a score', `[${each((x, y) => `[${x}, ${y}, 50]`)}]`],
      ['pairs after a number', `[${each((x, y, at) => `(${at}, ${x}, ${y}, 50)`)}]`],
      [
        'pairs, of which one has a score',
        `[${each((x, y, at) => `[${x}, ${y}${at ? '' : ', 99'}]`)}]`,
      ],
      ['objects with any keys', `[${each((x, y) => `{ rivi: ${y}, arvo: 50, sarake: ${x} }`)}]`],
      ['objects that hold a pair', `[${each((x, y) => `{ worth: 50, at: [${x}, ${y}] }`)}]`],
      [
        'objects that hold a cell number',
        `[${each((x, y) => `{ at: ${cellOf(x, y)}, worth: 50 }`)}]`,
      ],
      ['calls', `listOf(${each((x, y) => `Plum(Point(${x}, ${y}), "ripe")`)})`],
      ['pairs under keys', `{ ${each((x, y, at) => `${'abcd'[at]}: [${x}, ${y}]`)} }`],
      ['cell numbers as keys', `{ ${each((x, y) => `${cellOf(x, y)}: true`)} }`],
      ['fields in C', `{${each((x, y) => `{ .x = ${x}, .y = ${y} }`)}}`],
      ['arrays in PHP', `array(${each((x, y) => `array('x' => ${x}, 'y' => ${y})`)})`],
      ['pairs as keys', `{ ${each((x, y) => `(${x}, ${y}): 50`)} }`],
      ['objects that hold two pairs', `[${each((x, y) => `{ at: [${x}, ${y}], size: [0, 0] }`)}]`],
      ['sides times a size', `[${each((x, y) => `{ x: ${x} * TILE, y: ${y} * TILE }`)}]`],
      ['points in space', `[${each((x, y) => `new Vector3(${x}.25f, 0f, ${y}.25f)`)}]`],
      ['a list under a number', `{ 1: ${JSON.stringify(CORNERS)} }`],
      [
        'places that are added one by one',
        `[]\n${each((x, y) => `NAME.push([${x}, ${y}])`, '\n')}`,
      ],
      [
        'a list that is written twice',
        `${JSON.stringify(CORNERS)}\nNAME = ${JSON.stringify(CORNERS)}`,
      ],
      ['flat pairs', `[${each((x, y) => [x, y])}]`],
      ['flat pairs with scores', `[${each((x, y) => [x, y, 50])}]`],
      ['flat pairs in pixels', `[${each((x, y) => [18 * x + 9, 18 * y + 9])}]`],
      ['strings', `[${each((x, y) => `'x${x}y${y}'`)}]`],
      ['one string', `'${each((x, y) => [x, y], '; ')}'`],
      ['pairs with one off the map', `[${each((x, y) => `[${x}, ${y}]`)}, [30, 30]]`],
      ['pairs with an end mark', `{${each((x, y) => `{${x}, ${y}}`)}, {-1, -1}}`],
      [
        'a list of columns and one of rows',
        `{ x: [${each((x) => x)}], y: [${each((_, y) => y)}] }`,
      ],
      ['two lists with any names', `{ eka: [${each((x) => x)}], toka: [${each((_, y) => y)}] }`],
      ['a grid of their own', JSON.stringify(mask)],
    ])('as %s are in the maze once the first answers are given', (_, list) => {
      expect(answered(beside(`NAME = ${list}`.replaceAll('NAME', name)), {})).toEqual(MAZE);
    });

    test.each([
      [
        'YAML objects',
        `grid: ${GRID}\n${name}:\n${each((x, y) => `  - rivi: ${y}\n    sarake: ${x}`, '\n')}\nlives: 3`,
      ],
      [
        'lines of three numbers',
        `${foreign(PLAIN)}\n\n${name}\n${each((x, y) => `${x} ${y} 50`, '\n')}`,
      ],
      ['a line of cell numbers', `${foreign(PLAIN)}\n\n${name}: ${each(cellOf)}`],
    ])('as %s are too', (_, text) => expect(answered(text, {})).toEqual(MAZE));

    test('go to the mazes in turn, if there is a list for each', () => {
      const text = `mazes = [${GRID}, ${GRID}]\n${name} = [[${each(cellOf)}], [${each((x, y) => cellOf(x, y === 1 ? 3 : 7))}]]`;
      expect(readLevel(text).questions?.map(({ value }) => value)).toEqual([name]);
      const { mazes } = findMazes(text, { legend: { [name]: 'energizer' } });
      expect(mazes.map(({ rows }) => rows.join('').indexOf('o'))).toEqual([16, 46]);
    });

    test.each([
      ['on a wall', '[[1, 1], [13, 1], [1, 9], [7, 9]]', 3],
      ['computed', '[[1, 1], [W - 2, 1], [1, H - 2], [W - 2, H - 2]]', 1],
    ])('with some places %s are asked about, and the others are counted', (_, list, count) => {
      expect(readLevel(beside(`${name} = ${list}`)).questions).toMatchObject([
        {
          value: name,
          reason: expect.stringContaining(`has ${count} of its 4 places on the floor`),
        },
      ]);
    });
  });

  test.each([
    ['no name', beside('').replace('maze = ', 'play(') + `, ${JSON.stringify(CORNERS)})`],
    [
      'a name of one letter, by a map in our symbols',
      `maze = ${JSON.stringify(PLAIN)}\nz = ${JSON.stringify(CORNERS)}`,
    ],
  ])('a list with %s is not lost', (_, text) => expect(answered(text, {})).toEqual(MAZE));

  test.each(['[W + 1, 2 * W - 2]', '{ first: 16, second: 28 }'])(
    'energizers = %s, which cannot be read, is asked about',
    (list) => {
      expect(readLevel(beside(`energizers = ${list}`)).questions).toMatchObject([
        { reason: expect.stringContaining("can't be placed") },
      ]);
    },
  );

  test('a short set of cell numbers is not taken for one place', () => {
    expect(readLevel(beside('power = new Set([16, 28, 136])')).level?.map[1]).toBe(MAZE[1]);
  });

  test('energizers in two lists that are named for their axes need no question', () => {
    const text = beside(`powerX = [${each((x) => x)}]\npowerY = [${each((_, y) => y)}]`);
    expect(readLevel(text).level?.map).toEqual(MAZE);
  });

  test.each([
    ['player', '{ x: 7, y: 7 }'],
    ['alku', '{ x: 7, y: 7 }'],
    ['alku', '[7, 7]'],
    ['alku', '(7, 7)'],
  ])('the start %s = %s is not dropped unasked', (name, place) => {
    const { questions } = readLevel(beside(`${name} = ${place}`));
    expect(questions).toMatchObject([{ cells: [112] }]);
    expect(questions?.[0].answers[0]).toEqual({ [name]: 'player' });
  });

  test.each([
    'powerUps = [{ lasts: 5, chance: 3 }, { lasts: 9, chance: 3 }]',
    'powerRange = [3, 7]',
  ])('%s, which only happens to fit the floor, is not used unasked', (code) => {
    expect(readLevel(beside(code)).problems.at(-1)).toMatchObject({ code: 'needs-legend' });
  });

  test.each([
    'turns = [[1, 1], [1, -1], [-1, 1]]',
    'settings = { lives: 3, level: 1, speed: 7 }',
    'RED = (20, 50, 110)',
    'wait = random(3, 7)',
    "box = byId('3, 7')",
    'speeds = [0.75, 0.85, 1.25]',
  ])('%s is not asked about', (code) => expect(readLevel(beside(code)).level?.map).toEqual(PLAIN));
});

test.each([
  [
    'o for dots and O for energizers',
    (row: string) => row.replaceAll('o', 'O').replaceAll('.', 'o'),
  ],
  ['B for energizers', (row: string) => row.replaceAll('o', 'B')],
])("a program's map with our walls and %s is not read as ours", (_, respell) => {
  expect(readLevel(`maze = ${JSON.stringify(MAZE.map(respell))}`).level?.map).toEqual(MAZE);
});

test('a drawing in our symbols with letters for its ghosts has no typos', () => {
  const { level } = readLevel(MAZE.with(5, '#....#kim#....#').join('\n'));
  expect(level?.map[5]).toMatch(/^#\.{4}#[GP]{3}#/);
});

test('a line of spaces from edge to edge is a corridor, and not a gap', () => {
  const rows = MAZE.with(7, ' '.repeat(15));
  expect(readLevel(foreign(rows)).rows).toEqual(rows);
});
