import { site } from '../dev/testing/samples/site';
import { listProblems, siteProblems } from './site';

const IDS = ['classic', 'rush'];
const levels = [{ map: ['###', 'P.#', '###'] }];

test('any script is a title, and a pack needs only its levels', () => {
  expect(siteProblems({ ...site, title: '迷路 <"🐹">', packs: { a: { levels } } }, IDS)).toEqual(
    [],
  );
});

test.each([
  [{ title: ' ' }, 'site.title must be one line of 1 to 80 characters'],
  [{ storageName: undefined }, 'site.storageName is missing'],
  [{ colours: {} }, 'Did you mean "colors"?'],
  [{ colors: { ...site.colors, dot: 'red;}' } }, 'site.colors.dot must be a hex colour'],
  [{ packs: {} }, 'site.packs must hold at least one pack'],
  [{ packs: [{ levels }] }, 'site.packs must hold at least one pack'],
  [{ packs: { a: levels } }, 'site.packs.a must be an object'],
  [{ packs: { a: { levels: [] } } }, 'site.packs.a.levels must be a list of 1 to 50'],
  [{ packs: { a: { levels: [['###']] } } }, 'site.packs.a.levels[0] must be a level'],
  [{ packs: { a: { levels, rules: 'rusj' } } }, 'Did you mean "rush"?'],
  [{ packs: { a: { levels, lives: 0 } } }, 'site.packs.a.lives must be'],
])('%j is refused', (change, words) => {
  expect(siteProblems({ ...site, ...change }, IDS)).toEqual([expect.stringContaining(words)]);
});

test('only the first rule set needs mazes, and a misspelt one is named', () => {
  expect(listProblems({ classic: levels, rush: [] }, IDS)).toEqual([]);
  expect(listProblems({ rusj: levels }, IDS).join()).toMatch(/mean "rush".*classic is missing/);
});

test("a pack may have a legend, a cast and colours, and may be a rule set's mazes", () => {
  const pack = { legend: { E: { exit: true } }, cast: { tom: {} }, colors: {}, levels };
  expect(siteProblems({ ...site, packs: { pack } }, IDS)).toEqual([]);
  expect(listProblems({ classic: pack, rush: levels }, IDS)).toEqual([]);
  expect(listProblems({ classic: { levels, legnd: {} } }, IDS).join()).toContain('mean "legend"');
});
