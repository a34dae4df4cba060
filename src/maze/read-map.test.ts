import fc from 'fast-check';
import { anyMap } from '../dev/testing/arbitraries';
import { drawn } from '../dev/testing/drawn-game';
import { describeProblem } from './problem';
import { readMap } from './read-map';
import type { MapRows } from './rows';

function errors(map: MapRows): string[] {
  const { maze, problems } = readMap(map);
  expect(maze === null).toBe(problems.length > 0);
  return problems.map(({ code, row, column }) => (row ? `${code} ${row}:${column}` : code));
}

const between = (row: string) => ['#######', row, '#######'];
const field = (width: number, height: number) => Array(height).fill('.'.repeat(width));

test.each([
  ['#P..oG#', []],
  ['#P o  #', []],
  ['#P   G#', ['no-dots']],
  ['#P.#.o#', ['unreachable-dot 2:5', 'unreachable-dot 2:6']],
  ['#P.-.G#', ['unreachable-dot 2:5']],
  ['#P..P.#', ['two-players 2:5']],
  ['#P.x..#', ['unknown-symbol 2:4']],
  ['#P.👻..#', ['unknown-symbol 2:4']],
  ['#P...#', ['row-length 2:7']],
  ['#P....', ['row-length 2:7']],
  ['#P.....#', ['row-length 2:8']],
  ['#P....#  ', []],
])('the row "%s" gives %j', (row, expected) => {
  expect(errors(between(row))).toEqual(expected);
});

test.each([0, 1, 2, 3])('only the odd row is blamed, when it is row index %i', (odd) => {
  for (const change of [(row: string) => row.slice(1), (row: string) => `#${row}`]) {
    const map = ['######', '#P...#', '#....#', '######'].map((row) => `#${row}`);
    map[odd] = change(map[odd]);
    expect(readMap(map).problems).toMatchObject([{ code: 'row-length', row: odd + 1 }]);
  }
});

test('a problem is described with its row and column', () => {
  const [found] = readMap(between('#P.#.##')).problems;
  expect(describeProblem(found)).toMatch(/^Row 2, column 5: The player can't reach/);
});

test('a tunnel row gets back the spaces that an editor trimmed', () => {
  expect(readMap(between('  P..')).rows).toEqual(between('  P..  '));
});

test('rows of numbers are 0 empty, 1 dot, 2 wall, 3 energizer', () => {
  const walls = [2, 2, 2, 2];
  expect(readMap([walls, [0, 1, 2, 3], walls]).maze?.rows).toEqual(['####', ' .#o', '####']);
  expect(errors([walls, [0, 1, 4, 3], walls])).toEqual(['unknown-symbol 2:3']);
  expect(errors([walls, [0, 1, 1], walls])).toEqual(['row-length 2:4']);
});

test.each([
  [3, 3, []],
  [128, 128, []],
  [0, 0, ['too-small']],
  [2, 3, ['too-small']],
  [3, 2, ['too-small']],
  [129, 3, ['too-large']],
  [3, 129, ['too-large']],
  [100_000, 3, ['too-large']],
])('a map of %i × %i gives %j', (width, height, expected) => {
  expect(errors(field(width, height))).toEqual(expected);
});

test('16 ghosts are the most', () => {
  const withGhosts = (count: number) => ['G'.repeat(count).padEnd(20, '.'), ...field(20, 2)];
  expect(errors(withGhosts(16))).toEqual([]);
  expect(errors(withGhosts(18))).toEqual(['too-many-ghosts 1:17']);
});

test('pockets outside the walls and hollow blocks are background', () => {
  const { maze } = readMap(
    drawn(`
      #######  #
      #P....#  #
      #.###.####
      #.# #.####
      #.###.####
      #.....####
      ##########`),
  );
  expect([maze?.floor.length, maze?.house.length]).toEqual([16, 0]);
});

test('any text gives a maze or an error, never an exception', () => {
  const text = fc.array(fc.string({ unit: fc.constantFrom(...'##..o -PGF=x\t') }));
  fc.assert(
    fc.property(fc.oneof(text, anyMap), (map) => void errors(map)),
    { numRuns: 400 },
  );
});
