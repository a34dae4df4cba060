import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import ts from 'typescript';
import { anyPicturedPack } from '../dev/testing/pictures';
import { anyStoredLevel, anyStoredPack, AWKWARD_NAMES } from '../dev/testing/stored-levels';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { isOwnText } from '../import/is-own-text';
import { readLevelObject } from './level';
import { gameFileName, gameJson, gameSource, mapSource, settingsSource } from './game-export';
import { readOwnGame, readOwnLevel } from './own-text';

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');
const map = ['#####', '#P.G#', '#####'];

/** What a source file exports, once compiled and run. */
function exportsOf(source: string): unknown[] {
  const { outputText, diagnostics } = ts.transpileModule(source, { reportDiagnostics: true });
  expect(diagnostics).toEqual([]);
  const exports = {};
  runInNewContext(outputText, { exports });
  return Object.values(exports);
}

test('the JSON of version 1 is written and read as it always has been', () => {
  const frozen = read('fixtures/exported-v1.json');
  const { level } = readLevelObject(JSON.parse(frozen));
  expect(level).toEqual(JSON.parse(frozen));
  expect(gameJson(level!)).toBe(frozen);
});

test.each<[string, fc.Arbitrary<Level | Pack>]>([
  ['level', anyStoredLevel],
  ['pack', anyStoredPack],
  ['pack with pictures', anyPicturedPack],
])('Prettier has nothing to change in the source file of a %s', async (_, anyGame) => {
  const style = JSON.parse(read('../../.prettierrc.json'));
  const options = { ...style, parser: 'typescript', plugins: [estree, typescript] };
  const property = fc.asyncProperty(anyGame, async (game) => {
    expect(await format(gameSource(game), options)).toBe(gameSource(game));
  });
  await fc.assert(property, { numRuns: 150 });
});

test.each(AWKWARD_NAMES)('the source of a level named %j compiles to that level', (name) => {
  expect(exportsOf(gameSource({ name, map }))).toEqual([{ version: 1, name, map }]);
});

test.each([
  ['Two Rooms', 'two-rooms'],
  ["Zoë's Café", 'zoes-cafe'],
  ['../../x', 'x'],
  ['3 Rooms', 'level-3-rooms'],
  ['New', 'level-new'],
  ['Lists', 'level-lists'],
  ['迷路', 'my-level'],
  [undefined, 'my-level'],
  ['abc '.repeat(50), 'abc-'.repeat(10).slice(0, -1)],
])('a level named %j is saved as %s', (name, file) => {
  expect(gameFileName({ name, map })).toBe(file);
});

test('a map is written with one quoted row a line', () => {
  expect(mapSource(map)).toBe("[\n  '#####',\n  '#P.G#',\n  '#####',\n]");
});

test('a picture is written with one row a line, wherever it stands', () => {
  const settings = {
    art: { dot: '🧀', ghost: ['🐈', '🐱'], pacman: [['g.', '.g'], '🐁'] },
    legend: { E: { exit: true }, x: { pulse: [1, 2], art: ['gg'] } },
    ghosts: ['tom', { id: 'una', art: ['g', 'g'] }],
  };
  expect(settingsSource(settings)).toBe(`{
  art: {
    dot: '🧀',
    ghost: ['🐈', '🐱'],
    pacman: [
      [
        'g.',
        '.g',
      ],
      '🐁',
    ],
  },
  legend: {
    E: { exit: true },
    x: {
      pulse: [1, 2],
      art: [
        'gg',
      ],
    },
  },
  ghosts: [
    'tom',
    {
      id: 'una',
      art: [
        'g',
        'g',
      ],
    },
  ],
}`);
  expect(gameJson({ cast: { tom: { art: ['g.', '.g'] }, art: { asleep: 2 } }, map })).toContain(`
  "cast": {
    "tom": {
      "art": [
        "g.",
        ".g"
      ]
    },
    "art": { "asleep": 2 }
  },
`);
});

const PACK = {
  title: 'Deep Dive',
  levels: [
    { name: 'Shallows', map },
    { name: 'Trench', map },
  ],
};

test.each([gameJson, gameSource])('%p writes what is read back unchanged', (write) => {
  const property = fc.property(fc.oneof(anyStoredPack, anyPicturedPack), (pack) => {
    expect(isOwnText(write(pack))).toBe(true);
    expect(readOwnGame(write(pack)).pack).toEqual(pack);
  });
  fc.assert(property, { numRuns: 100 });
});

test('a slip in the source is named with its line', () => {
  const text = gameSource(PACK).replace("'Trench',", "'Trench'");
  const line = text.split('\n').findIndex((one) => one.includes('Trench')) + 1;
  expect(isOwnText(text)).toBe(true);
  expect(readOwnGame(text).problems).toMatchObject([
    { code: 'bad-source', line, message: expect.stringMatching(/pack is broken.*comma expected/) },
  ]);
});

test('a mistake in a map is placed in its level', () => {
  const text = gameSource({ levels: [{ map }, { map: ['#####', '#P.?#', '#####'] }] });
  expect(readOwnGame(text).problems).toMatchObject([{ level: 2, row: 2, column: 4 }]);
});

test('a lone map is read as a pack of one, and a pack is no level', () => {
  expect(readOwnGame(map.join('\n')).pack).toEqual({ version: 1, levels: [{ version: 1, map }] });
  expect(readOwnLevel(gameSource(PACK)).problems).toMatchObject([{ code: 'not-a-level' }]);
});

test.each([
  ['Deep Dive', 'deep-dive'],
  ['8 Rooms', 'pack-8-rooms'],
  [undefined, 'my-pack'],
])('a pack titled %j is saved as %s', (title, file) => {
  expect(gameFileName({ ...PACK, title })).toBe(file);
});
