import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { range } from 'lodash-es';
import { generateMap } from '../generator/generate';
import { TILES } from '../maze/tiles';
import { anyStoredLevel, anyStoredPack } from '../dev/testing/stored-levels';
import { gameHash, readGameHash } from './game-link';
import { toLinkText } from './link-text';
import { loneLevel } from './pack-of-one';
import { atOnce } from './work';

const fixture = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const [MAP_LINK, PACK_LINK] = ['map', 'pack'].map((kind) => fixture(`${kind}-link-v2.txt`).trim());
const ADDRESS_LENGTH = 60;

const codesOf = async (hash: string) =>
  (await readGameHash(hash)).problems.map(({ code }) => code).join();
const holding = (mark: string, text: string) =>
  mark + toLinkText(new TextEncoder().encode(text), 2);

test('version 2 links read as they always have, also inside an address or a message', async () => {
  for (const around of ['$', 'https://example.org/game/?seed=1$', 'Try ($).']) {
    const read = async (link: string) => (await readGameHash(around.replace('$', link))).pack!;
    expect(loneLevel(await read(MAP_LINK))).toEqual(JSON.parse(fixture('exported-v1.json')));
    expect(await read(PACK_LINK)).toEqual(JSON.parse(fixture('pack-link-v2.json')));
  }
});

test('a level sent as a link arrives unchanged, as a pack of one', async () => {
  const property = fc.asyncProperty(anyStoredLevel, async (level) => {
    expect(loneLevel((await readGameHash(gameHash(level))).pack!)).toEqual(level);
  });
  await fc.assert(property, { numRuns: 100 });
});

test('so does a pack', async () => {
  const property = fc.asyncProperty(anyStoredPack, async (pack) => {
    expect((await readGameHash(gameHash(pack))).pack).toEqual(pack);
  });
  await fc.assert(property, { numRuns: 100 });
});

test.each(TILES)('so does the tile $name', async ({ symbol }) => {
  const map = ['#####', `#.${symbol}.#`, '#...#', '#####'];
  expect((await readGameHash(gameHash({ map }))).levels[0].rows).toEqual(map);
});

test('so does the largest maze', async () => {
  const map = generateMap({ width: 128, height: 128, seed: 1 });
  expect((await readGameHash(gameHash({ map }))).levels[0].rows).toEqual(map);
});

test("a draft's link brings its mistakes along", async () => {
  const map = ['#####', '#P.?#', '####', '#####'];
  expect(await codesOf(gameHash({ map }))).toBe('unknown-symbol,row-length');
  expect(await codesOf(gameHash({ levels: [{ map }] }))).toBe('unknown-symbol,row-length');
});

test.each(range(5))(
  'five lopsided 28 × 31 mazes with settings fit in 2,000 characters (%d)',
  async (round) => {
    const half = (seed: number) => generateMap({ width: 28, height: 31, seed: round * 10 + seed });
    const levels = [
      ['Shallows', 'Mind the tide, and keep moving.', '#3a5bf7'],
      ['Kelp Forest', 'Find the key before they find you.', '#2fae66'],
      ['The Wreck', 'Nothing down here is what it seems.', '#b5793c'],
      ['Trench', 'Go down, and never look back!', '#7a44d9'],
      ['Black Smokers', 'The last dive. Good luck.', '#e0483e'],
    ].map(([name, message, wall], index) => {
      const [left, right] = [half(index), half(index + 5)];
      const map = left.map((row, y) => row.slice(0, 14) + right[y].slice(14));
      return { name, message, colors: { wall, dot: '#ffd9a1' }, parSeconds: 60 + index * 7, map };
    });
    const hash = gameHash({ title: 'Deep Dive', author: 'Zoë', lives: 5, levels });
    expect(hash.length + ADDRESS_LENGTH).toBeLessThan(2000);
  },
);

test.each([MAP_LINK, PACK_LINK])('link %# says so when it is cut short anywhere', async (link) => {
  const cuts = range(link.indexOf('=') + 1, link.length).map((end) => codesOf(link.slice(0, end)));
  expect(new Set(await Promise.all(cuts))).toEqual(new Set(['cut-off-link']));
});

describe.each([
  ['#map=', MAP_LINK],
  ['#pack=', PACK_LINK],
])('a bad %s link', (mark, link) => {
  test.each([
    ['damaged-link', async () => `${link.slice(0, 40)}AAAA${link.slice(44)}`],
    ['damaged-link', async () => link.replace(mark, '#replay=')],
    ['damaged-link', async () => link.replace('=2.', '=0.')],
    ['damaged-link', () => holding(mark, 'hello')],
    ['newer-link', async () => link.replace('=2.', '=3.')],
    ['newer-version', () => holding(mark, '{"version":2}')],
    ['oversized-link', () => holding(mark, ' '.repeat(20_000_000))],
  ])('gives the error %s', async (code, hash) => {
    expect(await codesOf(await hash())).toBe(code);
  });

  test('gives an error whatever JSON it holds', async () => {
    const property = fc.asyncProperty(fc.json(), async (json) => {
      expect(await codesOf(holding(mark, json))).not.toBe('');
    });
    await fc.assert(property, { numRuns: 100 });
  });
});

test("a pack's link is read a level a step, and stopping is not mistaken for damage", async () => {
  const link = gameHash({ levels: Array(4).fill({ map: ['#####', '#P..#', '#####'] }) });
  const stopped = new Error('Stopped');
  const halfWay = (work) => {
    if ([work.next().value, work.next().value].join() === '0.25,0.5') throw stopped;
    return atOnce(work);
  };
  await expect(readGameHash(link, halfWay)).rejects.toBe(stopped);
});
