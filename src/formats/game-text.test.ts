import fc from 'fast-check';
import { isError } from '../maze/problem';
import { withoutPage } from '../import/kind-of-text';
import { elementCode } from './page-export';
import { readGameText } from './game-text';

const MAP = ['#######', '#P..oG#', '  ...  ', '#######'];
const TYPO = ['#######', '#P.?oG#', '#######'];
const indented = (indent: string, end: string) =>
  `${end}${MAP.map((row) => indent + row).join(end)}${end}${indent}`;

test.each([
  ['plain', MAP.join('\n')],
  ['indented', indented('    ', '\n')],
  ['with tabs and CRLF', indented('\t\t', '\r\n')],
  ['as an array', JSON.stringify(MAP)],
  ['with trimmed ends', indented('  ', '\n').replace(/ +$/gm, '')],
  ['with a byte order mark', `\ufeff${MAP.join('\n')}`],
])('a map, %s, is a pack of one and keeps its tunnel', (_, text) => {
  expect(readGameText(text).pack).toEqual({ version: 1, levels: [{ version: 1, map: MAP }] });
});

test('a lone level gives its rules to the pack', () => {
  const level = { version: 1, name: 'Hall', rules: 'hunt', map: MAP };
  expect(readGameText(`\n  ${JSON.stringify(level)}`).pack).toEqual({
    version: 1,
    rules: 'hunt',
    levels: [level],
  });
});

test('a pack keeps its settings', () => {
  const pack = { version: 1, title: 'Two', lives: 2, levels: [{ map: MAP }, { map: MAP }] };
  expect(readGameText(JSON.stringify(pack)).pack).toMatchObject(pack);
});

test('a faulty map comes back as typed', () => {
  const { pack, problems, level } = readGameText(TYPO.map((row) => `  ${row}`).join('\n'));
  expect([pack, level]).toEqual([null, { rows: TYPO }]);
  expect(problems.filter(isError)).toMatchObject([{ code: 'unknown-symbol', row: 2, column: 4 }]);
});

test("of a pack's faulty levels, only the first and its errors come back", () => {
  const levels = [{ map: MAP }, { name: 'Typo', map: TYPO }, { map: ['###', '#P#', '###'] }];
  expect(readGameText(JSON.stringify({ version: 1, levels }))).toMatchObject({
    pack: null,
    level: { name: 'Typo', rows: TYPO },
    problems: [{ row: 2, column: 4, message: expect.stringContaining('level 2, "Typo"') }],
  });
});

test.each([
  [' \n ', 'no-map'],

  ['{"version": 1, "map": ["###" "#P#"]}', 'bad-json'],
  ['{"version": 1, "levles": []}', 'unknown-setting'],
  ['11111\n10001\n11111', 'unknown-symbol'],
  ['#\n'.repeat(500_000), 'too-large'],
  [`{"version": 1, "levels": []}${' '.repeat(2 ** 20)}`, 'too-large'],
])('text %# is refused, not guessed at', (text, code) => {
  const { pack, problems, level } = readGameText(text);
  expect([pack, problems[0].code]).toEqual([null, code]);
  expect(level?.rows.length ?? 0).toBeLessThanOrEqual(3);
});

test('any text gives either a pack or an error', () => {
  const key = fc.constantFrom('version', 'levels', 'map', 'lives', 'rules', 'name');
  const object = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  const pack = fc
    .tuple(object, object)
    .map(([own, level]) => ({ version: 1, levels: [{ map: MAP, ...level }], ...own }));
  const json = fc.oneof(object, pack).map((value) => JSON.stringify(value));
  const property = fc.property(fc.oneof(json, fc.string({ unit: 'binary' })), (text) => {
    const { pack, problems } = readGameText(text);
    expect(problems.some(isError)).toBe(pack === null);
  });
  fc.assert(property, { numRuns: 300 });
});

test("the element's code holds any game that fits in 1 MB, however much room its layout takes", () => {
  const map = ['#####', '#P..#', '#####'];
  const ghosts = Array.from({ length: 16 }, () => ({ id: 'red', name: '迷'.repeat(200) }));
  const levels = Array.from({ length: 50 }, () => ({ map, ghosts, name: '迷'.repeat(200) }));
  const { pack } = readGameText(withoutPage(elementCode({ levels }, 'embed.js')));
  expect(pack?.levels).toMatchObject(levels);
});
