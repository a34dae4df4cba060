import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import ts from 'typescript';
import { anyStoredLevel, AWKWARD_NAMES } from '../dev/testing/stored-levels';
import { readLevelObject } from './level';
import { levelFileName, levelJson, levelSource, mapSource } from './level-export';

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
  expect(levelJson(level!)).toBe(frozen);
});

test('Prettier has nothing to change in a source file', async () => {
  const style = JSON.parse(read('../../.prettierrc.json'));
  const options = { ...style, parser: 'typescript', plugins: [estree, typescript] };
  const property = fc.asyncProperty(anyStoredLevel, async (level) => {
    expect(await format(levelSource(level), options)).toBe(levelSource(level));
  });
  await fc.assert(property, { numRuns: 150 });
});

test.each(AWKWARD_NAMES)('the source of a level named %j compiles to that level', (name) => {
  expect(exportsOf(levelSource({ name, map }))).toEqual([{ version: 1, name, map }]);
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
  expect(levelFileName({ name, map })).toBe(file);
});

test('a map is written with one quoted row a line', () => {
  expect(mapSource(map)).toBe("[\n  '#####',\n  '#P.G#',\n  '#####',\n]");
});
