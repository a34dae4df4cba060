import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { range } from 'lodash-es';
import type { Level } from '../engine/level';
import { randomItem } from '../engine/random';
import { generateMap } from '../generator/generate';
import { coinSlot } from '../levels/coin-slot';
import { isError } from '../maze/problem';
import { TILES } from '../maze/tiles';
import { anyStoredLevel } from '../testing/stored-levels';
import { levelHash, readLevelHash } from './level-link';
import { toLinkText } from './link-text';

const fixture = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const LINK = fixture('link-v1.txt').trim();
const LEVEL = JSON.parse(fixture('exported-v1.json'));
const ADDRESS_LENGTH = 60;

const codesOf = async (hash: string) => {
  const { level, problems } = await readLevelHash(hash);
  return level
    ? 'a level'
    : problems
        .filter(isError)
        .map(({ code }) => code)
        .join();
};
const holding = async (text: string) => `#map=${await toLinkText(new TextEncoder().encode(text))}`;

test('a version 1 link reads as it always has, also inside an address or a message', async () => {
  for (const text of [LINK, `https://example.org/game/?seed=1${LINK}`, `Try (${LINK}).`]) {
    expect((await readLevelHash(text)).level).toEqual(LEVEL);
  }
});

test('a level sent as a link arrives unchanged', async () => {
  const property = fc.asyncProperty(anyStoredLevel, async (level) => {
    expect((await readLevelHash(await levelHash(level))).level).toEqual(level);
  });
  await fc.assert(property, { numRuns: 200 });
});

test.each(TILES)('so does the tile $name', async ({ symbol }) => {
  const map = ['#####', `#.${symbol}.#`, '#...#', '#####'];
  expect((await readLevelHash(await levelHash({ map }))).rows).toEqual(map);
});

test('so does the largest maze', async () => {
  const map = generateMap({ width: 128, height: 128, seed: 1 });
  expect((await readLevelHash(await levelHash({ map }))).rows).toEqual(map);
});

test("a draft's link brings its mistakes along", async () => {
  expect(await codesOf(await levelHash({ map: ['#####', '#P.?#', '####', '#####'] }))).toBe(
    'unknown-symbol,row-length',
  );
});

describe('a 28 × 31 maze with a name and settings fits a URL of under 500 characters', () => {
  const settings: Omit<Level, 'map'> = {
    name: 'The Very Crooked House of Aunt Zoë',
    rules: 'marathon',
    energizerSeconds: 7.5,
    colors: { wall: '#3a5bf7', dot: '#ffd9a1' },
    ghosts: [
      { id: 'red', personality: 'ambusher', speed: 0.95 },
      { id: 'pink', personality: 'shy', speed: 1.1 },
      { id: 'cyan', personality: 'chaser', speed: 0.85 },
      { id: 'orange', personality: 'flanker', speed: 1.25 },
    ],
    noUp: coinSlot.noUp,
  };
  const [left, right] = [1, 2].map((seed) => generateMap({ width: 28, height: 31, seed }));
  const dice = { random: 1 };
  const scribble = (symbols: string) =>
    range(31).map(() =>
      range(28)
        .map(() => randomItem(dice, [...symbols]))
        .join(''),
    );

  test.each([
    ['a shipped one', coinSlot.map],
    ['unlike halves', left.map((row, y) => row.slice(0, 14) + right[y].slice(14))],
    ['walls and dots at random', scribble('#.')],
  ])('%s', async (_, map) => {
    expect((await levelHash({ ...settings, map })).length + ADDRESS_LENGTH).toBeLessThan(500);
  });
});

test('a link cut short anywhere says so', async () => {
  const cuts = range('#map='.length, LINK.length).map((length) => codesOf(LINK.slice(0, length)));
  expect(new Set(await Promise.all(cuts))).toEqual(new Set(['cut-off-link']));
});

test.each([
  ['damaged-link', async () => `${LINK.slice(0, 40)}AAAA${LINK.slice(44)}`],
  ['damaged-link', async () => '#replay=1'],
  ['damaged-link', () => holding('hello')],
  ['damaged-link', () => holding('\x01[1\0')],
  ['newer-link', async () => LINK.replace('=1.', '=2.')],
  ['newer-link', () => holding('\x02{}\0')],
  ['newer-version', () => holding('\x01{"version":2}\0')],
  ['oversized-link', () => holding(' '.repeat(20_000_000))],
  ['too-large', () => holding('\x01{"version":1}\0\u00ff\u00ff')],
])('a bad link gives the error %s', async (code, hash) => {
  expect(await codesOf(await hash())).toBe(code);
});

test('whatever a link holds gives a level or an error', async () => {
  const head = [...new TextEncoder().encode('\x01{"version":1}\0')];
  const property = fc.asyncProperty(fc.nat(head.length), fc.uint8Array(), async (kept, rest) => {
    const bytes = Uint8Array.from([...head.slice(0, kept), ...rest]);
    expect(await codesOf(`#map=${await toLinkText(bytes)}`)).not.toBe('');
  });
  await fc.assert(property, { numRuns: 100 });
});
