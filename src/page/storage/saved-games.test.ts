/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from 'lodash-es';
import { dailyResult, saveDailyTry, streakOn } from './daily';
import { failedSaves } from './failed-saves';
import {
  continuedGames,
  dropSavedGame,
  latestSavedFirst,
  MOST_SAVED_CHARACTERS,
  MOST_SAVED_GAMES,
  type SavedGame,
  savedGames,
  saveGame,
  wasContinued,
} from './saved-games';
import type { Versioned } from './stored';

const KEY = 'gridchomp.unfinished.a';
/** What storage holds, by its keys. */
const FROZEN: Record<string, Versioned> = JSON.parse(
  readFileSync(join(__dirname, 'fixtures/unfinished-v1.json'), 'utf8'),
);
const { 'gridchomp.continued': frozenIds, ...frozenGames } = FROZEN;
const sample = Object.values(frozenGames)[0].data as SavedGame;
const game = (id: string, savedAt: number, presses = '') => ({ ...sample, id, savedAt, presses });
const ids = () => latestSavedFirst().map(({ id }) => id);

/** Each tab acts on storage as it was before any of them did, and then their writes land in turn. */
function atOneInstant(...tabs: (() => unknown)[]): void {
  const before = { ...localStorage };
  const writes = tabs.flatMap((act) => {
    act();
    const after = { ...localStorage };
    localStorage.clear();
    Object.assign(localStorage, before);
    const changed = Object.keys({ ...before, ...after }).filter(
      (key) => before[key] !== after[key],
    );
    return changed.map((key) => [key, after[key]]);
  });
  for (const [key, text] of writes) {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  }
}

beforeEach(() => localStorage.clear());
afterEach(() => jest.restoreAllMocks());

test('version 1 is read whole', () => {
  for (const [key, value] of Object.entries(FROZEN)) {
    localStorage.setItem(key, JSON.stringify(value));
  }
  expect(savedGames.all()).toEqual(Object.values(frozenGames).map(({ data }) => data));
  expect(continuedGames.get()).toEqual(frozenIds.data);
});

test('tabs that save, quit and continue at one instant each have their way', () => {
  for (const id of ['quit', 'old', 'paused']) saveGame(game(id, 0));
  atOneInstant(
    () => saveGame(game('paused', 4)),
    () => dropSavedGame('quit'),
    () => saveGame(game('continued', 3), 'old'),
    () => saveGame(game('new', 2)),
  );
  expect([ids(), wasContinued('old')]).toEqual([['paused', 'continued', 'new'], true]);
});

test('a game that saves as it is continued elsewhere is not offered twice, and frees its key', () => {
  saveGame(game('a', 0));
  atOneInstant(
    () => saveGame(game('b', 1), 'a'),
    () => saveGame(game('a', 2)),
  );
  expect(ids()).toEqual(['b']);
  saveGame(game('b', 3));
  dropSavedGame('b');
  expect(Object.keys(localStorage)).toEqual(['gridchomp.continued']);
});

test('with storage full, games last as long as the page, and are written once there is room', () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  for (const [savedAt, id] of ['a', 'b', 'c'].entries()) saveGame(game(id, savedAt));
  dropSavedGame('c');
  expect([ids(), failedSaves.names]).toEqual([['b', 'a'], ['unfinished']]);
  jest.restoreAllMocks();
  failedSaves.retry();
  expect([ids(), failedSaves.names, localStorage.length]).toEqual([['b', 'a'], [], 2]);
});

test('a save replaces only its own game, or the one that it continues', () => {
  for (const [savedAt, id] of ['a', 'b', 'a'].entries()) saveGame(game(id, savedAt));
  expect(ids()).toEqual(['a', 'b']);
  saveGame(game('c', 3), 'b');
  expect([ids(), wasContinued('a'), wasContinued('b')]).toEqual([['c', 'a'], false, true]);
});

test('the oldest games make room, and a game that is too large pushes none out', () => {
  times(MOST_SAVED_GAMES + 1, (index) => saveGame(game(`${index}`, index)));
  expect([ids().length, ids().at(-1)]).toEqual([MOST_SAVED_GAMES, '1']);
  expect(saveGame(game('huge', 20, 'x'.repeat(MOST_SAVED_CHARACTERS)))).toBe(false);
  expect(ids()).toHaveLength(MOST_SAVED_GAMES);
  for (const at of [21, 22]) saveGame(game(`${at}`, at, 'x'.repeat(MOST_SAVED_CHARACTERS * 0.6)));
  expect(ids()).toEqual(['22']);
});

test.each(['{', 'null', '{"version":2,"data":{}}'])('%s is left as it is', (text) => {
  localStorage.setItem(KEY, text);
  saveGame(game('a', 1));
  expect([ids(), localStorage.getItem(KEY)]).toEqual([['a'], text]);
});

test('a daily that was continued too late keeps its score, and mends no streak', () => {
  const day = '2026-12-30';
  saveDailyTry(day, { at: Date.parse(day), score: 900, cleared: true, isLate: true });
  expect([dailyResult(day).score, streakOn('2026-12-31')]).toEqual([900, 0]);
});
