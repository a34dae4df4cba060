/** @jest-environment jsdom */
import { arcade } from '../../rules/arcade';
import { collection } from '../storage/collection';
import { lastChoice } from '../storage/last-choice';
import { Selection } from './selection';

const HALL = { version: 1, levels: [{ version: 1, map: ['#####', '#P.G#', '#####'] }] };
const DRAFT = { kind: 'draft', id: 'draft-1' } as const;
const read = jest.fn();
const readingEnds = () => new Promise((done) => setTimeout(done));

beforeEach(() => {
  localStorage.clear();
  read.mockResolvedValue(HALL);
});

async function openAt(address: string) {
  const selection = new Selection({ read, onPick() {} });
  selection.follow(new URL(address, 'https://example.com/'));
  await refresh(selection);
  return selection;
}

async function refresh(selection: Selection) {
  selection.refresh();
  await readingEnds();
}

test('a received game that is recalled can still be offered once the collection lacks it', async () => {
  (await openAt('#map=hall')).remember();
  const [id] = Object.keys(collection.get());
  expect((await openAt('')).received).toEqual({ id, pack: HALL });
});

test('a broken link leaves the game that the rest of the address asks for', async () => {
  read.mockResolvedValue('The link is damaged.');
  const { choice, source, notice } = await openAt('?pack=twists&rules=arcade&level=3#map=junk');
  expect([source.id, choice.rules, choice.startLevel]).toEqual(['twists', arcade, 3]);
  expect(notice).toBe('The link is damaged.');
});

test('a draft keeps the rules that were picked for it through a visit to the editor', async () => {
  const selection = await openAt('');
  selection.pick(DRAFT);
  await refresh(selection);
  selection.change({ rules: arcade });
  selection.pick({ ...DRAFT });
  await refresh(selection);
  expect(selection.choice.rules).toBe(arcade);
});

test('a Play that waited for a broken draft does not start the game once it is mended', async () => {
  lastChoice.update(() => ({ source: DRAFT.id, rules: 'classic' }));
  read.mockResolvedValueOnce('That game has a mistake.');
  const selection = new Selection({ read, onPick() {} });
  const play = jest.fn();
  selection.follow(new URL('https://example.com/'));
  selection.whenReady(play);
  await refresh(selection);
  expect(selection.failure).toBe('That game has a mistake.');
  await refresh(selection);
  expect([selection.isReady, play.mock.calls]).toEqual([true, []]);
});

test("the address's seed holds for a game that is picked, which a return to the title keeps", async () => {
  const selection = await openAt('?seed=42&daily');
  selection.pick(DRAFT);
  await refresh(selection);
  selection.follow(new URL('https://example.com/?seed=42'));
  expect([selection.source, selection.choice.seed]).toEqual([DRAFT, 42]);
});
