import { ALONE, drawn } from '../dev/testing/drawn-game';
import { readLevelObject } from './level';

const CODES = /teleporter|gate|unreachable-dot|no-way-back/;

function problemsOf(drawing: string, settings = {}) {
  const map = drawing.includes('\n') ? drawn(drawing) : hall(drawing);
  return readLevelObject({ version: 1, map, ...settings }).problems.filter(({ code }) =>
    CODES.test(code),
  );
}
const hall = (row: string) => ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)];
const found = (drawing: string, settings = {}) =>
  problemsOf(drawing, settings).map(({ code, row, column }) => `${code} ${row},${column}`);

test.each([
  ['P.1', ['lone-teleporter 2,4']],
  ['1P.1.1', ['lone-teleporter 2,7']],
  ['P1#1.', []],
  ['P.A.', ['gate-without-key 2,4']],
  ['aP.B.', ['gate-without-key 2,5']],
  ['P.a', []],
  ['aPA.', []],
  ['PbBaAcC.', []],
  ['P.<.', ['unreachable-dot 2,5']],
  ['P.Aa.', ['unreachable-dot 2,6']],
  ['aPAa.', ['unreachable-dot 2,6']],
  ['.aBPAb', ['unreachable-dot 2,2']],
  // Past the arrow he has the key, and no way back to its gate until a ghost catches him.
  ['.AP>a', ['no-way-back 2,5']],
  ['.P>.', ['no-way-back 2,4']],
  ['.P>>.>.', ['no-way-back 2,4']],
  ['.<P>.', ['no-way-back 2,3', 'no-way-back 2,5']],
  // These dots are always eaten on the way to the arrow, or to the key that it takes.
  ['P..>..>.', []],
  ['a.PA>..', []],
  ['.aPA>..', ['no-way-back 2,6']],
  ['aP>A.', ['no-way-back 2,4']],
  ['Pa>A.', []],
  ['1.P>.1', []],
  ['.P1#1', ['no-way-back 2,6']],
  // Each of these leads only onto the next teleporter, never back to the start.
  ['.P1#12#2', ['no-way-back 2,6']],
  // The arrow leads into a gate that the key has opened.
  ['.Pa>A', ['no-way-back 2,5']],
])('%s: %j', (row, expected) => {
  expect(found(row)).toEqual(expected);
});

test.each([
  ['P.Aa.', 'The key a at row 2, column 5 is behind its own gate.'],
  [
    '.aBPAb',
    'Gate B keeps the player from this dot. The key b at row 2, column 7 is behind a gate',
  ],
  ['a#PA.', "The key a at row 2, column 2 can't be reached."],
  ['.AP>a', 'The arrows allow no way past all of its keys'],
  ['P.<.', 'No way along the arrows'],
  ['P.#.', "The player can't reach this dot."],
])('the unreachable dot in %s has its cause', (row, cause) => {
  expect(problemsOf(row, ALONE)[0].message).toContain(cause);
});

test('two keys of a letter at the ends of different one-way roads open nothing', () => {
  const FORK = `
    #######
    ###>aA.
    #P  ###
    ###>a##
    #######`;
  expect(found(FORK, ALONE)).toEqual(['unreachable-dot 2,7', 'no-way-back 2,4', 'no-way-back 4,4']);
  expect(found(FORK.replace('>a##', ' a##'))).toEqual(['no-way-back 2,4']);
});

test('arrows round a loop need no warning, until one is turned', () => {
  const LOOP = `
    #######
    #P.>..#
    #^###v#
    #..<..#
    #######`;
  expect(found(LOOP)).toEqual([]);
  expect(found(LOOP.replace('^', 'v'))).toEqual(['no-way-back 3,2']);
});

test('a start is chosen where a teleporter cuts the floor in two', () => {
  const map = ['3 #', '.-#', '##3'];
  expect(readLevelObject({ version: 1, map }).problems).toContainEqual(
    expect.objectContaining({ code: 'unreachable-dot' }),
  );
});

test('past its limit, the search for traps says that it stopped', () => {
  const [warning, ...others] = problemsOf(`P${'.>'.repeat(50)}.`);
  expect(warning.message).toContain("they weren't checked");
  expect(others).toEqual([]);
});

test("a ghost behind a gate isn't shut in, and a teleporter isn't a dead end", () => {
  const map = drawn(`
    #########
    #1.P.a.1#
    ####A####
    ####G####
    #########`);
  const { problems } = readLevelObject({ version: 1, map });
  expect(problems.filter(({ severity }) => severity !== 'note')).toMatchObject([
    { code: 'dead-end', row: 4, column: 5 },
  ]);
});

test.each([
  [{ message: 'x'.repeat(201) }, 'message must be text of at most 200'],
  [{ timeLimit: 0 }, 'timeLimit must be a number from 1 to 3600'],
  [{ speed: 2.1 }, 'speed must be a number from 0.5 to 2'],
  [{ parSeconds: '60' }, 'parSeconds must be a number'],
  [{ colors: { background: 'url(x)' } }, 'colors.background must be'],
  [{ ghosts: [{ id: 'a', color: 'red;' }] }, 'ghosts[0].color must be'],
  [{ ghosts: [{ id: 'a', name: 5 }] }, 'ghosts[0].name must be text'],
])('%j is refused', (settings, message) => {
  const { level, problems } = readLevelObject({ version: 1, map: hall('P.'), ...settings });
  expect([level, problems[0].message]).toEqual([null, expect.stringContaining(message)]);
});
