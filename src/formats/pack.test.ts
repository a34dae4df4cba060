import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackObject } from './pack';

const HALL = { map: ['#######', '#P..oG#', '#######'] };
const SEALED = { name: 'Trench', map: ['#######', '#P.#.G#', '#######'] };
const read = (settings: object) => readPackObject({ version: 1, levels: [HALL], ...settings });

test('a version 1 pack reads as it always has', () => {
  const stored = JSON.parse(readFileSync(join(__dirname, 'fixtures/pack-v1.json'), 'utf8'));
  const levels = stored.levels.map((level: object) => ({ version: 1, ...level }));
  const { pack, problems } = readPackObject(stored);
  expect([pack, problems]).toEqual([{ ...stored, levels }, []]);
});

test('50 levels are enough, and none of them needs a version', () => {
  const { pack, levels } = read({ levels: Array(50).fill(HALL) });
  expect(pack?.levels).toHaveLength(50);
  expect(levels[0].problems.map(({ code }) => code)).not.toContain('no-version');
});

test.each([
  [{ version: undefined }, 'version is missing.'],
  [{ version: 2, novelty: true }, 'The pack is version 2'],
  [{ levels: undefined }, 'levels is missing.'],
  [{ levels: [] }, 'levels must be a list of 1 to 50 levels, not a list of 0.'],
  [{ levels: Array(51).fill(SEALED) }, 'not a list of 51.'],
  [{ levels: [HALL, HALL.map] }, 'with a "map", not a list of 3. This is in level 2.'],
  [{ lives: 0 }, 'lives must be a whole number from 1 to 9, not 0.'],
  [{ lives: 10 }, 'not 10.'],
  [{ lives: 2.5 }, 'not 2.5.'],
  [{ title: 7 }, 'title must be text'],
  [{ author: 'x'.repeat(201) }, 'author must be text of at most 200'],
  [{ rules: 'hunter' }, 'Did you mean "hunt"?'],
  [{ autor: 'Ann' }, 'There is no setting "autor". Did you mean "author"?'],
])('refusal %#: %j', (settings, message) => {
  expect(read(settings)).toMatchObject({
    pack: null,
    problems: [{ severity: 'error', message: expect.stringContaining(message) }],
  });
});

test('each error says which level it is in', () => {
  expect(read({ levels: [HALL, SEALED, { ...HALL, nmae: 'x' }] }).problems).toMatchObject([
    { level: 2, row: 2, column: 5, message: expect.stringContaining('in level 2, "Trench".') },
    { level: 3, code: 'unknown-setting', message: expect.stringContaining('in level 3.') },
  ]);
});

test('a level that asks for other rules than the pack gets a warning', () => {
  const levels = [{ ...HALL, rules: 'hunt' }];
  expect(read({ levels, rules: 'hunt' }).problems).toEqual([]);
  expect(read({ levels })).toMatchObject({
    pack: { levels },
    problems: [{ severity: 'warning', code: 'ignored-rules', level: 1 }],
  });
});
