import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import { anyStoredPack } from '../dev/testing/stored-levels';
import { isOwnText } from '../import/is-own-text';
import { readOwnGame, readOwnLevel } from './own-text';
import { packFileName, packJson, packSource } from './pack-export';

const map = ['#####', '#P.G#', '#####'];
const PACK = {
  title: 'Deep Dive',
  levels: [
    { name: 'Shallows', map },
    { name: 'Trench', map },
  ],
};

test.each([packJson, packSource])('%p writes what is read back unchanged', (write) => {
  const property = fc.property(anyStoredPack, (pack) => {
    expect(isOwnText(write(pack))).toBe(true);
    expect(readOwnGame(write(pack)).pack).toEqual(pack);
  });
  fc.assert(property, { numRuns: 100 });
});

test('Prettier has nothing to change in a source file', async () => {
  const style = JSON.parse(readFileSync(join(__dirname, '../../.prettierrc.json'), 'utf8'));
  const options = { ...style, parser: 'typescript', plugins: [estree, typescript] };
  const property = fc.asyncProperty(anyStoredPack, async (pack) => {
    expect(await format(packSource(pack), options)).toBe(packSource(pack));
  });
  await fc.assert(property, { numRuns: 100 });
});

test('a slip in the source is named with its line', () => {
  const text = packSource(PACK).replace("'Trench',", "'Trench'");
  const line = text.split('\n').findIndex((one) => one.includes('Trench')) + 1;
  expect(isOwnText(text)).toBe(true);
  expect(readOwnGame(text).problems).toMatchObject([
    { code: 'bad-source', line, message: expect.stringMatching(/pack is broken.*comma expected/) },
  ]);
});

test('a mistake in a map is placed in its level', () => {
  const text = packSource({ levels: [{ map }, { map: ['#####', '#P.?#', '#####'] }] });
  expect(readOwnGame(text).problems).toMatchObject([{ level: 2, row: 2, column: 4 }]);
});

test('a lone map is read as a pack of one, and a pack is no level', () => {
  expect(readOwnGame(map.join('\n')).pack).toEqual({ version: 1, levels: [{ version: 1, map }] });
  expect(readOwnLevel(packSource(PACK)).problems).toMatchObject([{ code: 'not-a-level' }]);
});

test.each([
  ['Deep Dive', 'deep-dive'],
  ['8 Rooms', 'pack-8-rooms'],
  [undefined, 'my-pack'],
])('a pack titled %j is saved as %s', (title, file) => {
  expect(packFileName({ ...PACK, title })).toBe(file);
});
