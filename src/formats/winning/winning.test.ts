import { range } from 'lodash-es';
import { fewestLivesLost } from '../../dev/testing/brute-force';
import { ALONE, drawn, play } from '../../dev/testing/drawn-game';
import type { Level } from '../../engine/level';
import type { OwnTiles } from '../../maze/own-tiles';
import { isError } from '../../maze/problem';
import { readLevelObject } from '../level';
import { readPackObject } from '../pack';

const legend: OwnTiles = {
  E: { exit: true },
  n: { take: 'needed' },
  X: { deadly: 'pacman' },
  N: { deadly: 'pacman', take: 'needed' },
  x: { deadly: 'pacman', pulse: [1, 1] },
  y: { deadly: 'pacman', pulse: [1, 1], take: 'needed' },
  g: { deadly: 'ghosts' },
  w: { blocks: 'pacman' },
  h: { blocks: 'ghosts' },
  f: { effect: 'fast', seconds: 60 },
  s: { effect: 'frighten' },
  S: { effect: 'frighten', take: 'optional' },
  L: { effect: 'life', take: 'optional' },
  $: { take: 'optional', points: 10_000 },
  T: { ghost: 'boss' },
  Z: { ghost: 'dozer' },
};
const cast = { boss: { bites: 3 }, dozer: { asleep: 1 } };
const VERDICTS = /no-way-to-win|unreachable-dot|costs-a-life|tight-traps|undecided/;

const hall = (row: string) => ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)];
const levelOf = (drawing: string, settings: object = {}): Level => ({
  map: drawing.includes('\n') ? drawn(drawing) : hall(drawing),
  ...ALONE,
  legend,
  cast,
  ...settings,
});
function verdicts(drawing: string, { lives, ...settings }: Record<string, unknown> = {}) {
  const { problems } = readLevelObject(
    { version: 1, ...levelOf(drawing, settings) },
    { lives: lives as number },
  );
  return problems
    .filter(({ code }) => VERDICTS.test(code))
    .map(
      ({ code, row, column, message }) => `${code}${row ? ` ${row},${column}` : ''}: ${message}`,
    );
}
const expectVerdict = (
  drawing: string,
  settings: Record<string, unknown>,
  verdict: RegExp | null,
) => expect(verdicts(drawing, settings)).toEqual(verdict ? [expect.stringMatching(verdict)] : []);

const EXIT = { goal: 'exit' };
const HEIST = { goal: ['dots', 'exit'] };
const GHOSTS = { goal: 'ghosts' };
const RED = { ghosts: ['red'] };

test.each([
  ['P.X.', {}, /^unreachable-dot 2,5: The X at row 2, column 4 always kills/],
  ['P.wn', {}, /^unreachable-dot 2,5: The w at row 2, column 4 blocks .* needed thing/],
  ['P.<.', {}, /^unreachable-dot 2,5: No way along the arrows .* row 2, column 4/],
  ['P>.#.', {}, /^unreachable-dot 2,6: The player can't reach/],
  ['P.x.', {}, null],
  ['P..', EXIT, /^no-way-to-win: .* the map has none/],
  ['P#E', EXIT, /^no-way-to-win 2,4: The player can't reach this exit/],
  ['PXE', EXIT, /^no-way-to-win 2,4: The X .* always kills/],
  ['PAaE', EXIT, /^no-way-to-win 2,5: Gate A .* behind its own gate/],
  ['EP#E', EXIT, null],
  ['P ', { goal: 'survive' }, /^no-way-to-win: .* Set a "timeLimit"/],
  ['P ', { goal: 'survive', timeLimit: 5 }, null],
  ['P G', { ...GHOSTS, ...RED }, /^no-way-to-win 2,4: .* needs something to beat them with/],
  ['Po G', { ...GHOSTS, ghosts: ['red', 'pink', 'cyan'] }, null],
  ['Po G', { ...GHOSTS, ...RED, energizerSeconds: 0 }, /energizers last 0 s/],
  ['owP G', { ...GHOSTS, ...RED }, /can't reach anything that frightens/],
  ['PoS T', GHOSTS, /^no-way-to-win 2,6: This ghost takes 3 bites, .* only 2 frights/],
  ['PoSo T', GHOSTS, null],
  ['Ps T', GHOSTS, null],
  ['P g T', GHOSTS, null],
  ['Pgh T', GHOSTS, /can't get to a trap/],
  ['Ps hwT', GHOSTS, /^no-way-to-win 2,7: This ghost can never meet/],
  ['PwgZ', GHOSTS, /can't get to a trap/],
  ['P gZ', GHOSTS, null],
  ['P.G', { goal: ['exit', 'survive', 'ghosts'], ...RED, rules: 'blitz' }, null],
])('the goals of %s with %j give %s', expectVerdict);

test.each([
  [
    '.<P>.',
    {},
    /^no-way-to-win 2,2: No walk takes both .* arrow at row 2, column 3.* Nothing here/,
  ],
  ['.<P>.', RED, /^costs-a-life 2,2: This level can be cleared only by losing a life/],
  ['.<P>.', { timeLimit: 60 }, /^costs-a-life/],
  ['.<P>.', { timeLimit: 60, goal: ['dots', 'survive'] }, /^no-way-to-win/],
  ['.<P>.', { ...RED, lives: 1 }, /^no-way-to-win .* only one life/],
  ['.<P>.', { rules: 'blitz' }, null],
  ['.<P>.X', {}, /^costs-a-life/],
  ['.<P>.x', {}, /^costs-a-life/],
  ['.<P>.LX', { lives: 1 }, /^costs-a-life/],
  ['.<P>.$X', { lives: 1 }, /^costs-a-life/],
  ['.<P>.$X', { lives: 1, rules: 'hunt' }, /^no-way-to-win/],
  ['.AP>a', {}, /^unreachable-dot 2,2: Gate A .* The arrows allow no way/],
  ['.AP>a', RED, /^costs-a-life 2,2: .* Gate A/],
  ['.P1#1.', {}, null],
  ['1P2#1>.#2>.', {}, /^no-way-to-win 2,8: No walk takes both/],
  ['EP>.', HEIST, /^no-way-to-win 2,5: An exit must come last/],
  ['EP>.X', HEIST, /^costs-a-life/],
  ['.P>E', HEIST, null],
  ['.PN', {}, null],
  ['NPN', { lives: 1 }, /^no-way-to-win 2,2: .* Taking this one always kills/],
])('the order of moves in %s with %j gives %s', expectVerdict);

test.each([
  [`P${'x'.repeat(7)}.`, {}, null],
  [`P${'x'.repeat(8)}.`, {}, /^no-way-to-win 2,3: These 8 traps are off for 1 s/],
  [`P${'x'.repeat(7)} ${'x'.repeat(7)}.`, {}, null],
  [`Pf${'x'.repeat(11)}.`, {}, null],
  [`Pf${'x'.repeat(12)}.`, {}, /^no-way-to-win/],
  [`P${'x'.repeat(15)}.`, { speed: 2 }, null],
  [`.P${'x'.repeat(20)} `, {}, null],
  [`P${'x'.repeat(7)}y`, {}, null],
  [`EP${'x'.repeat(3)}y`, HEIST, null],
  [`EP${'x'.repeat(5)}y`, HEIST, /^costs-a-life/],
  [`1P${'x'.repeat(20)}.1`, {}, null],
])('the traps in %s with %j give %s', expectVerdict);

test('a straight run of traps is an error exactly when no moment to set off gets across', () => {
  for (const [pacmanSpeed, off] of [
    [1, 0.5],
    [0.5, 0.8],
    [2, 0.3],
  ]) {
    for (const length of range(1, 7)) {
      const row = `P ${'x'.repeat(length)}.`;
      const own = { legend: { x: { deadly: 'all', pulse: [0.5, off], pacmanSpeed } } as const };
      const crosses = range(60 * (0.5 + off)).some((delay) => {
        const game = play(hall(row).join('\n'), { ...ALONE, ...own })
          .run(delay)
          .tap('right');
        game.until(() => !game.isMoving);
        return game.isGoalReached;
      });
      expect([row, off, verdicts(row, own).length === 0]).toEqual([row, off, crosses]);
    }
  }
});

test('a field of traps that only cut corners could cross is a warning', () => {
  const row = (ends: string) => `#${ends[0]}${'x'.repeat(9)}${ends[1]}#`;
  const wall = '#'.repeat(13);
  expectVerdict([wall, row('P.'), row('  '), wall].join('\n'), {}, /^tight-traps 2,3/);
});

/** A corridor with so many one-way teeth, each with a dot. */
const comb = (teeth: number) =>
  [' ', 'v', '.']
    .map((symbol, y) => `#${y === 0 ? 'P'.padEnd(teeth * 2) : `${symbol}#`.repeat(teeth)}#`)
    .reduce((rows, row) => rows.toSpliced(-1, 0, row), Array(2).fill('#'.repeat(teeth * 2 + 2)))
    .join('\n');

test('each of many dead ends takes a life', () => {
  const settings = { timeLimit: 600, lives: 9, rules: 'hunt' };
  expectVerdict(comb(9), settings, /^costs-a-life/);
  expectVerdict(comb(10), settings, /more than one of 10 things.* even with 9 lives/);
  expectVerdict(comb(60), settings, /more than one of 60 things/);
});

test("past its bound, the search says that it couldn't tell", () => {
  // Each tooth gives a life and takes it, so any set of them may be visited. The last two are needed.
  const map = comb(20).replaceAll(/\.(?=#\.#\.)/g, 'l');
  const own = { l: { take: 'optional', effect: 'life', deadly: 'pacman' } };
  expectVerdict(map, { legend: own, lives: 1 }, /^undecided: .* couldn't tell/);
});

test('a level in a pack has its own energizer time, and the lives that earlier levels may give', () => {
  const errors = (levels: Level[]) =>
    readPackObject({ version: 1, rules: 'hunt', lives: 1, levels }).problems.filter(isError);
  const [plain, fork] = [levelOf('P.'), levelOf('.<P>.X')];
  expect(errors([plain, fork])).toMatchObject([{ code: 'no-way-to-win', level: 2 }]);
  expect(errors([levelOf('PL.'), fork])).toEqual([]);
  expect(errors(Array(15).fill(levelOf('Po G', { ...GHOSTS, ...RED })))).toMatchObject([
    { level: 15, message: expect.stringContaining('energizers last 0 s on level 15') },
  ]);
});

test('a feint between teleporters that touch counts as a move, with a warning', () => {
  const level = levelOf('.1P#X2X#21', { timeLimit: 9 });
  const { problems } = readLevelObject({ version: 1, ...level });
  expect(problems.filter(isError)).toEqual([]);
  expect(problems).toContainEqual(
    expect.objectContaining({ code: 'touching-teleporters', row: 2, column: 11 }),
  );
  expect(fewestLivesLost({ version: 1, lives: 1, levels: [level] })).toBe(0);
  expectVerdict('.1P#X2X#2#1', {}, /^unreachable-dot/);
});

test('an arrow between two traps is no place to wait', () => {
  expectVerdict('Pxxxx xxxx.', {}, null);
  expectVerdict('Pxxxx>xxxx.', {}, /^tight-traps 2,3: .*These 8 traps/);
});
