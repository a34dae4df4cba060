import { isError } from '../maze/problem';
import { readAnyGame, readLevel } from './read-level';

const MAP = [
  '###########',
  '#P.......o#',
  '#.###--##.#',
  '#.#  G  #.#',
  '#.#######.#',
  '#.........#',
  '###########',
];
const smart = (text: string) => text.replaceAll('...', '…').replaceAll('--', '–');
const json = (value: unknown) => JSON.stringify(value, null, 2);

test.each([
  ['a drawing', MAP.join('\n')],
  ['a drawing under a title', `My first maze\n\n${MAP.join('\n')}\n`],
  ['an array', json(MAP)],
  ['an array in a program', `const maze = ${json(MAP)};\nstart(maze);`],
  ['an array with curly quotes', json(MAP).replace(/"(.*)"/g, '“$1”')],
  ['a level', json({ version: 1, map: MAP })],
  ['a level with no version', json({ name: 'Hall', map: MAP })],
  ['a pack', json({ version: 1, levels: [{ map: MAP }] })],
])('smart punctuation in %s gets one error a row, at its first sign', (_, text) => {
  const { pack, problems } = readAnyGame(smart(text));
  const code = 'smart-punctuation';
  expect(pack).toBeNull();
  expect(problems.filter(isError)).toMatchObject([
    { code, row: 2, column: 3, message: expect.stringContaining('character "…". Write "..."') },
    { code, row: 3, column: 6, message: expect.stringContaining('character "–". Write "--"') },
    { code, row: 6, column: 2 },
  ]);
});

test('the rows that the editor is given have their dots and doors back', () => {
  expect(readLevel(smart(MAP.join('\n'))).rows).toEqual(MAP);
});

test('a row whose dots were all made one sign gets no other error or advice', () => {
  const { problems } = readLevel(MAP.join('\n').replace(/\.{2,}/g, '…'));
  expect(problems.map(({ code }) => code)).toEqual(['smart-punctuation', 'smart-punctuation']);
});

test("another game's map may have such a sign for a cell", () => {
  const text = MAP.join('\n').replaceAll('.', '…');
  expect(readLevel(text, { legend: { '…': 'dot' } }).level?.map).toEqual(MAP);
  expect(readLevel(text).problems.map(({ code }) => code)).not.toContain('smart-punctuation');
});
