import fc from 'fast-check';
import { readLevel } from '../import/read-level';
import { isError } from '../maze/problem';
import { TWISTS } from '../maze/tiles';
import { LEVEL_FILES } from '../dev/testing/samples/level-files';
import { anyStoredLevel, AWKWARD_NAMES } from '../dev/testing/stored-levels';
import { gameJson, gameSource, mapSource } from './game-export';
import { isOwnText } from '../import/is-own-text';
import { readOwnGame, readOwnLevel } from './own-text';

const MAP = ['#########', '#P..o..G#', '#.#####.#', '  .....  ', '#########'];
const LEVEL = { version: 1 as const, name: 'Hall', colors: { wall: 'red' }, map: MAP };
const ARRAY = mapSource(MAP);
const PACK = JSON.stringify({ version: 1, title: 'Two', levels: [LEVEL, { map: MAP }] }, null, 2);
const each = (write: (row: string) => string) => MAP.map(write).join('\n');

test.each([
  ['an array', ARRAY],
  ['an array on one line', JSON.stringify(MAP)],
  ['an array with comments', `// Don't stop\n${ARRAY.replace(',', ', /* top */')};`],
  ['an array in a Markdown fence', `\`\`\`js\n${ARRAY}\n\`\`\``],
  ['a bare map', MAP.join('\n')],
  ['a bare map from Windows', `\ufeff${MAP.join('\r\n')}\r\n`],
  ['a bare map, indented and trimmed', each((row) => `\t${row.trimEnd()}`)],
])('%s is only a map', (_, text) => {
  expect(isOwnText(text)).toBe(true);
  expect(readOwnLevel(text).level).toEqual({ version: 1, map: MAP });
  expect(readOwnLevel(text).settings).toBeUndefined();
});

test.each([
  gameJson(LEVEL),
  gameJson(LEVEL).replace('\n  ]', ', // the floor\n  ],'),
  gameSource(LEVEL),
  gameSource(LEVEL).replace(': Level', '').replace('};', '} as const satisfies Level;'),
  `${gameSource(LEVEL).replace("'Hall'", "`Ha` + 'l\\x6c'")}export default hall;`,
])('level %# keeps its settings', (text) => {
  expect(isOwnText(text)).toBe(true);
  expect(readOwnLevel(text).level).toEqual(LEVEL);
});

test.each(LEVEL_FILES)('$name.ts reads as the level that it exports', ({ text, level }) => {
  expect(isOwnText(text)).toBe(true);
  expect(readOwnLevel(text).level).toEqual({ version: 1, ...level });
});

test.each([
  ['a lost opening quote', ARRAY.replace("'#P", '#P'), 3, 2],
  ['a lost closing quote', ARRAY.replace("G#'", 'G#'), 3, 2],
  ['a row without quotes', ARRAY.replace(`'${MAP[2]}',`, MAP[2]), 4, 3],
  ['a lost comma', ARRAY.replace("G#',", "G#'"), 3, 2],
  ['a doubled comma', ARRAY.replace('\n]', '\n,]'), 7, undefined],
  ['a row after the array', `${ARRAY}\n'#########',`, 8, undefined],
  ['a lost quote in a named array', `const map = ${ARRAY.replace("'#P", '#P')};`, 3, 2],
  ['a lost quote in JSON', gameJson(LEVEL).replace('"#P', '#P'), 7, 2],
  ['a lost quote in a level file', gameSource(LEVEL).replace("'#P", '#P'), 10, 2],
  ['code in a level file', gameSource(LEVEL).replace("'Hall'", 'f()'), 5, undefined],
])('%s is an error at its line, and no row vanishes', (_, text, line, row) => {
  expect(isOwnText(text)).toBe(true);
  const { level, rows, settings, problems } = readOwnLevel(text);
  expect({ level, rows, settings }).toEqual({ level: null, rows: MAP, settings: undefined });
  expect(problems).toMatchObject([{ line, message: expect.stringContaining(`line ${line},`) }]);
  expect(problems[0].row).toBe(row);
});

test.each(TWISTS)('a row outside the array is a slip, also with $name in it', ({ symbol }) => {
  const row = `'#..${symbol}....#',`;
  expect([`${row}\n${ARRAY}`, `${ARRAY}\n${row}`].map(isOwnText)).toEqual([true, true]);
});

test.each(['a = ', '# 1\n'])("an array after %j is another program's", (start) => {
  expect(isOwnText(start + ARRAY)).toBe(false);
});

test('a level that lacks the comma before "map" is broken JSON', () => {
  expect(readOwnLevel(gameJson(LEVEL).replace(',\n  "map"', '\n  "map"')).problems).toMatchObject([
    { code: 'bad-json', message: expect.stringMatching(/^The JSON is broken at line 4.*comma/) },
  ]);
});

test('a pack is ours, but is no level', () => {
  expect(isOwnText(PACK)).toBe(true);
  expect(readOwnGame(PACK)).toMatchObject({ pack: { title: 'Two' } });
  expect(readOwnLevel(PACK)).toMatchObject({ level: null, problems: [{ code: 'not-a-level' }] });
});

test.each([
  ['a sentence', 'hello there'],
  ['other symbols', ARRAY.replaceAll('#', 'X')],
  ['other energizers', ARRAY.replace('o..', '*.*')],
  ['numbers', '[[1,1,1],[1,0,1],[1,1,1]]'],
  ['a list of cells', JSON.stringify([...MAP.join('')])],
  ['lists of cells', JSON.stringify(MAP.map((row) => [...row]))],
  ['rows that code splits', `[${each((row) => `'${row}'.split(''),`)}]`],
  ['a named array', `const map = ${ARRAY};`],
  ['an array with a legend', `// . = empty, space = dot\n${ARRAY}`],
  ["an array with Python's comments", ARRAY.replace(',', ',  # top')],
  ['two arrays', `${ARRAY}\n${ARRAY}`],
  ['a spaced map', each((row) => [...row].join(' '))],
  ['a map with a title', `Hall\n${MAP.join('\n')}`],
  ["another game's level", JSON.stringify({ width: 9, map: MAP })],
  ["another game's versioned level", JSON.stringify({ version: 1, grid: MAP })],
  ["another game's levels", JSON.stringify({ version: 1, levels: [{ grid: MAP }] })],
  ["another game's object", `const game = { tile: size(), map: ${ARRAY} };`],
  ["another game's Level type", `type Level = { map: string[] };\nconst a: Level = { map: [] };`],
])('%s is not ours', (_, text) => {
  expect(isOwnText(text)).toBe(false);
});

/** The text without each mark of its syntax in turn. What a string or a number holds is left. */
function withOneMarkLost(text: string): string[] {
  const tokens = text.matchAll(
    /\/\*.*?\*\/|\/\/[^\n]*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[[\]{},:;=]/gs,
  );
  return [...tokens]
    .flatMap(({ 0: token, index }) => [...new Set([index, index + token.length - 1])])
    .map((at) => text.slice(0, at) + text.slice(at + 1));
}

function expectSameOrPlaced(text: string, read: typeof readOwnGame | typeof readOwnLevel) {
  const whole = read(text);
  expect(whole.problems.filter(isError)).toEqual([]);
  const misread = withOneMarkLost(text).filter((slipped) => {
    const reading = read(slipped);
    const errors = reading.problems.filter(isError);
    const isRight =
      errors.length > 0
        ? errors.every(({ line }) => line !== undefined)
        : JSON.stringify(reading) === JSON.stringify(whole);
    return !isRight || !isOwnText(slipped);
  });
  expect(misread).toEqual([]);
}

describe.each([
  ['the strict reader', readOwnLevel],
  ['the importer', readLevel],
])('with any one mark lost, %s gives the same level or an error with its line', (_, read) => {
  test.each<[string, typeof gameJson]>([
    ['an array', ({ map }) => mapSource(map)],
    ['an array on one line', ({ map }) => JSON.stringify(map)],
    ['JSON', gameJson],
    ['JSON on one line', (level) => JSON.stringify(level)],
    ['a level file', gameSource],
  ])('for %s', (_, write) => {
    const property = fc.property(anyStoredLevel, (level) => expectSameOrPlaced(write(level), read));
    fc.assert(property, { numRuns: 8 });
  });

  test('for a shipped file, and for JSON without a version', () => {
    expectSameOrPlaced(LEVEL_FILES[0].text, read);
    expectSameOrPlaced(JSON.stringify({ ...LEVEL, version: undefined }), read);
  });
});

test('with any one mark lost, a pack gives an error with its line', () => {
  expectSameOrPlaced(PACK, readOwnGame);
  expectSameOrPlaced(JSON.stringify(JSON.parse(PACK)), readOwnGame);
});

test.each(AWKWARD_NAMES)('awkward message %# does not hide a slip', (message) => {
  const level = { version: 1 as const, message, map: MAP };
  expectSameOrPlaced(JSON.stringify(level), readOwnLevel);
  expectSameOrPlaced(gameSource(level), readOwnLevel);
});

test('a broken level whose message speaks of levels keeps its rows', () => {
  const text = gameJson({ ...LEVEL, message: 'levels: [' }).replace('"Hall",', '"Hall"');
  expect(readOwnLevel(text)).toMatchObject({ level: null, rows: MAP });
});

test('any text gives a level or an error', () => {
  const piece = fc.constantFrom(...'[]{},,:;"\'`\\/*#=+.01 \n', 'map', 'version', '__proto__');
  const damaged = fc
    .tuple(
      fc.constantFrom(ARRAY, gameJson(LEVEL), gameSource(LEVEL), PACK),
      fc.nat(250),
      fc.nat(30),
      fc.string({ unit: piece, maxLength: 4 }),
    )
    .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const property = fc.property(fc.oneof(damaged, fc.string({ unit: piece })), (text) => {
    const { level, problems } = readOwnLevel(text);
    expect(problems.some(isError)).toBe(level === null);
  });
  fc.assert(property, { numRuns: 500 });
});
