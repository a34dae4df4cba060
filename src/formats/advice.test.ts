import { ruleSetMazes } from '../dev/testing/samples/lists';
import { drawn } from '../dev/testing/drawn-game';
import { readLevelObject } from './level';

const problemsOf = (drawing: string) =>
  readLevelObject({ version: 1, map: drawn(drawing) }).problems;
const found = (drawing: string) =>
  problemsOf(drawing).map(
    ({ severity, code, row, column }) => `${severity} ${code} ${row}:${column}`,
  );

test('no shipped level has anything to be said about it', () => {
  const levels = Object.values(ruleSetMazes).flat();
  expect(levels.flatMap((level) => readLevelObject({ version: 1, ...level }).problems)).toEqual([]);
});

test('a dead end is a warning at its last cell', () => {
  const drawing = `
    ########
    #P.F...#
    #.#.####
    #..G####
    ########`;
  expect(found(drawing)).toEqual(['warning dead-end 2:7']);
});

test('each open room is one warning', () => {
  const drawing = `
    ##########
    #...###..#
    #...PFG..#
    #...######
    ##########`;
  expect(found(drawing)).toEqual(['warning open-room 2:2', 'warning open-room 2:8']);
  expect(problemsOf(drawing)[0].message).toContain('9 cells');
});

test('a one-sided tunnel names the cell to open, and is not also a dead end', () => {
  const drawing = `
    ### #
    #P.F#
    =.#.#
    #..G#
    #####`;
  expect(found(drawing)).toEqual(['warning one-sided-tunnel 1:4', 'warning one-sided-tunnel 3:1']);
  expect(problemsOf(drawing)[1].message).toContain('Open row 3, column 5');
});

test('a shut-in ghost and an unreachable F say where they go instead', () => {
  const drawing = `
    #########
    #P..#G#F#
    #.#.#####
    #...#####
    #########`;
  expect(found(drawing)).toEqual(['warning shut-in-ghost 2:6', 'note unreachable-fruit 2:8']);
  expect(problemsOf(drawing)).toMatchObject([
    { message: expect.stringContaining('starts at row 4, column 4') },
    { message: expect.stringContaining('appears at row 2, column 4') },
  ]);
});

test.each([
  ['#..G#', '#F..#', 'note chosen-player 4:2'],
  ['#P..#', '#F..#', 'note chosen-ghosts 4:4'],
  ['#P.G#', '#...#', 'note chosen-fruit 2:3'],
  ['#PFG#', '#.F.#', 'note spare-fruit 4:3'],
])('the rows %s and %s give %s', (upper, lower, note) => {
  expect(found(['#####', upper, '#.#.#', lower, '#####'].join('\n'))).toEqual([note]);
});

test('the house and the background may have any shape', () => {
  const drawing = `
    #########  #
    #P..F...#  #
    #.##-##.####
    #.#G  #.# ##
    #.#   #.####
    #.#####.#
    #.......#
    #########   `.replace(/#\n/g, '#   \n');
  expect(found(drawing)).toEqual([]);
});

test('warnings come in the same pass as errors', () => {
  const drawing = `
    ##########
    #P.F...#.#
    #.#.######
    #P.G######
    ##########`;
  expect(found(drawing)).toEqual([
    'error two-players 4:2',
    'error unreachable-dot 2:9',
    'warning dead-end 2:7',
  ]);
});

test.each([
  ['#.x.###', 'error unknown-symbol 5:3'],
  ['#..###', 'error row-length 5:7'],
])('the mistyped row %s hides only the warnings that it may have caused', (row, error) => {
  const rows = ['#######', '#P.F..#', '#.#.###', '#.#.###', row, '#..G###', '#######'];
  expect(found(rows.join('\n'))).toEqual([error, 'warning dead-end 2:6']);
});

test.each([
  ['#.GPG.#', '#.###.#', ['2:3', '2:5']],
  ['#G.P.G#', '#.###.#', ['2:2', '2:6']],
  ['#..PG.#', '#.###.#', ['2:5']],
  ['#G.P.G#', '#.#.#.#', []],
  ['#GoP.G#', '#.###.#', []],
])('in %s above %s, the ghosts too near to escape are at %j', (top, middle, places) => {
  expect(found(['#######', top, middle, '#..F..#', '#######'].join('\n'))).toEqual(
    places.map((place) => `warning ghost-too-near ${place}`),
  );
});

test.each([
  [0, []],
  [2, [{ severity: 'warning', code: 'short-ghost-list', row: 2, column: 5 }]],
  [4, []],
])('a list of %i ghosts for four G cells gives %j', (length, problems) => {
  const map = ['#######', '#.GGGG#', '#.###.#', '#.PF..#', '#######'];
  const ghosts = Array(length).fill({ id: 'red' });
  expect(readLevelObject({ version: 1, map, ghosts }).problems).toMatchObject(problems);
});

test.each([
  ['#.GGGG.#', { id: 'green' }, [{ code: 'copied-ghost', row: 2, column: 3 }]],
  ['#.GGGG.#', { id: 'green', personality: 'wanderer' }, []],
  ['#.GGGGG#', { id: 'green' }, []],
])('in %s, a fifth ghost %j gives %j', (row, fifth, problems) => {
  const map = ['########', row, '#.####.#', '#.PF...#', '########'];
  const ghosts = [...['red', 'pink', 'cyan', 'orange'].map((id) => ({ id })), fifth];
  expect(readLevelObject({ version: 1, map, ghosts }).problems).toMatchObject(problems);
});

const LEGEND = {
  E: { exit: true },
  T: { ghost: 'tom' },
  W: { blocks: 'all' },
  h: { blocks: 'ghosts' },
  x: { deadly: 'all', pulse: [1, 2] },
  t: { take: 'optional', effect: 'time' },
  w: { blocks: 'pacman' },
};
const adviceOn = (rows: string, settings: object = {}) =>
  readLevelObject({
    version: 1,
    map: rows.split('|'),
    legend: LEGEND,
    cast: { tom: { asleep: 2 } },
    ...settings,
  }).problems.map(({ code, row, column }) => (row ? `${code} ${row}:${column}` : code));

test('a level with no ghosts hears nothing about them', () => {
  const crowded = '#########|#PG.F.#G#|#..######|#########';
  expect(adviceOn(crowded)).toEqual([
    'dead-end 2:6',
    'open-room 2:2',
    'shut-in-ghost 2:8',
    'ghost-too-near 2:3',
  ]);
  expect(adviceOn(crowded, { ghosts: [] })).toEqual([]);
  expect(adviceOn('#####|#PF.#|#####', { ghosts: [] })).toEqual([]);
});

test('a heist with a sleeper, a trap and an exit has nothing to be said about it', () => {
  const heist = '#########|#P..x..E#|#.#####.#|#.....T.#|#########';
  expect(adviceOn(heist, { goal: ['dots', 'exit'] })).toEqual([]);
});

/** A ring with a sleeper, and a row of its own below it. */
const ringOver = (...rows: string[]) =>
  ['#######', '#P.F.T#', '#.###.#', '#.....#', ...rows, '#######'].join('|');

test.each([
  ['a dead end', ['#.#####'], {}, ['dead-end 5:2']],
  ['a hiding place', ['#h#####'], {}, []],
  ['a nook behind a hiding place', ['#h#####', '#.#####'], {}, []],
  ['a trap in a nook', ['#x#####'], {}, []],
  ['an exit in a nook', ['#E#####'], { goal: 'exit' }, []],
  ["a ghost's pen", ['#w#####', '#T#####'], {}, []],
  ['a way that ends at a barrier', ['#.#####', '#w#####'], {}, ['dead-end 5:2']],
  ['walls of its own', ['#WWWWW#'], {}, []],
  ['a tunnel into a wall of its own', [' .####W'], {}, ['one-sided-tunnel 5:1']],
  ['a sleeper that is walled in', ['#W#####', '#T#####'], {}, ['shut-in-ghost 6:2']],
  ['a ghost that is shut in', ['#h#####', '#T#####'], {}, ['blocked-ghost 6:2']],
  ['a ghost that is shut out', ['#h#####', '#wT####'], {}, ['blocked-ghost 6:3']],
  ['an exit that is no goal', ['#E#####'], {}, ['unused-exit 5:2']],
  ['time and no clock', ['#h#####', '#t#####'], {}, ['no-clock 6:2']],
  ['time and a clock', ['#h#####', '#t#####'], { timeLimit: 60 }, []],
  ['stray dots', ['#E#####', '###...#'], { goal: 'exit' }, ['stray-dot 6:4']],
  ['slips under a score attack', ['#E###h#', '#####t#'], { rules: 'blitz' }, []],
])('%s is advised on', (_, rows, settings, expected) => {
  expect(adviceOn(ringOver(...rows), settings)).toEqual(expected);
});

test('a sleeper may start too near', () => {
  expect(adviceOn('######|#PT.F#|#.##.#|#....#|######')).toEqual(['ghost-too-near 2:3']);
});

test('the goal of beating no ghosts is a warning', () => {
  expect(adviceOn('#####|#P..#|#####', { goal: 'ghosts', ghosts: [] })).toEqual(['no-ghosts']);
});
