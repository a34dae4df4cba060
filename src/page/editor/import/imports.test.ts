/** @jest-environment jsdom */
import { findMazes, readLevel } from '../../../import/read-level';
import { storageKey } from '../../storage/storage-key';
import { contentsOf } from '../draft/draft-pack';
import { Draft, readDraft } from '../draft/draft';
import { foreignPack } from './foreign-pack';

const RING = ['#######', '#.....#', '#.###.#', '#.....#', '#######'];
const numbers = (wall: number, dot: number, rows = RING) =>
  JSON.stringify(rows.map((row) => [...row].map((symbol) => (symbol === '#' ? wall : dot))));
const HALL = { version: 1, map: ['#####', '#P..#', '#####'] } as const;

beforeEach(() => localStorage.clear());

test.each([
  [2, 1],
  [1, 0],
  [0, 1],
  [2, 0],
  [7, 9],
])('an array with %i for walls and %i for dots means the same typed as pasted', (wall, dot) => {
  const draft = new Draft(contentsOf(HALL));
  draft.type(numbers(wall, dot));
  expect([draft.reading.level?.map, readLevel(numbers(wall, dot)).level?.map]).toEqual([
    RING,
    RING,
  ]);
  expect(draft.text).toBe(numbers(wall, dot));
});

test('numbers that are being typed stay as typed, also once a doubt is typed away', () => {
  const draft = new Draft(contentsOf(HALL));
  draft.type(numbers(1, 0).replace('[1,0', '[1,7'));
  expect(draft.imported?.reading.questions).toMatchObject([{ value: '7' }]);
  draft.type(numbers(1, 0));
  expect(draft.text).toBe(numbers(1, 0));
});

test("a maze that fills a pack's maze keeps that maze's settings, and can be undone", () => {
  const second = { ...HALL, name: 'Mine', speed: 2 };
  const draft = new Draft(contentsOf({ version: 1, title: 'Two', levels: [HALL, second] }));
  draft.select(1);
  draft.fill(`const theirs = ${numbers(1, 0)}`, {});
  expect(readDraft(draft.id).pack?.levels).toEqual([HALL, { ...second, map: RING }]);
  draft.undo();
  expect(draft.level.map).toEqual(HALL.map);
});

test('a maze with a short row joins the pack as text to mend, and is not patched up', () => {
  const text = `maze1 = ${numbers(1, 0)}\nmaze2 = ${numbers(1, 0, RING.with(3, '#....#'))}`;
  const { contents } = foreignPack(findMazes(text).mazes, { text, name: 'Theirs', options: {} });
  const draft = new Draft(contents);
  draft.select(1);
  expect(draft.reading.problems).toContainEqual(
    expect.objectContaining({ code: 'row-length', row: 4 }),
  );
});

test.each([
  ['is now asked about', `maze = ${numbers(1, 0)}\njam = [[1,1],[5,3]]`, true],
  ['now reads otherwise', `maze = ${numbers(1, 0, RING.with(2, '#.#.#.#'))}`, false],
])('a stored import whose file %s still plays as it was stored', (_, text, keepsFile) => {
  const level = { version: 1, rules: 'classic', map: RING };
  const data = { old: { levels: [{ level, imported: { text, options: {} } }], savedAt: 1 } };
  localStorage.setItem(storageKey('levels'), JSON.stringify({ version: 2, data }));
  expect(readDraft('old').pack?.levels[0].map).toEqual(RING);
  expect(Draft.open('old')!.imported !== null).toBe(keepsFile);
});
