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

test.each([
  ['a start', 'player = { x: 7, y: 7 }', { player: 'player' }],
  [
    'energizers in two lists',
    'powerX = [3, 11, 3, 11]\npowerY = [3, 3, 7, 7]',
    { powerX: 'ignored' },
  ],
])('%s beside the grid is not dropped unasked', (_, list, answer) => {
  const grid = JSON.stringify(foreign(MAZE).replaceAll('o', '.').split('\n'));
  expect(readLevel(`maze = ${grid}\n${list}`).questions?.[0].answers[0]).toEqual(answer);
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
