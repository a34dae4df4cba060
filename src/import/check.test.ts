import { checkOf } from './check';
import { readAnyGame } from './read-level';

const MAP = ['#######', '#P..oG#', '#######'];
const PACK = JSON.stringify({ version: 1, levels: [{ map: MAP }, { map: MAP }] }, null, 2);
const check = (text: string) => checkOf(readAnyGame(text));

test('a pack saved on Windows, copied from Markdown or under a comment is the same pack', () => {
  expect(check(PACK)).toMatchObject({ ok: true, title: null, levels: [{ dots: 2 }, { dots: 2 }] });
  expect(check(`\ufeff${PACK.replaceAll('\n', '\r\n')}`)).toEqual(check(PACK));
  expect(check(['```json', PACK, '```'].join('\n'))).toEqual(check(PACK));
  expect(check(`// Mine\n${PACK}`)).toEqual(check(PACK));
});

test.each([
  [PACK.replace('},', '}'), 'broken at line 10'],
  [PACK.replace('1', '"1"'), 'version must be 1, not "1"'],
  [PACK.replace('levels', 'levles'), 'Did you mean "levels"?'],
])('a pack with slip %# gets an error, and is not guessed at', (text, words) => {
  const { ok, problems } = check(text);
  expect([ok, problems[0].message]).toEqual([false, expect.stringContaining(words)]);
});

test("another game's list of levels is read as a maze, not as a pack", () => {
  expect(check(JSON.stringify({ levels: [MAP] }))).toMatchObject({ ok: true, map: MAP });
});
