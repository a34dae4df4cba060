/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from 'lodash-es';
import { dailyResult, saveDailyTry, streakOn } from './daily';
import {
  latestSavedFirst,
  MOST_SAVED_CHARACTERS,
  MOST_SAVED_GAMES,
  type SavedGame,
  savedGames,
  saveGame,
  wasContinued,
} from './saved-games';

const KEY = 'gridchomp.unfinished';
const FROZEN = readFileSync(join(__dirname, 'fixtures/unfinished-v1.json'), 'utf8');
const sample: SavedGame = JSON.parse(FROZEN).data.games[0];
const game = (id: string, savedAt: number, presses = '') => ({ ...sample, id, savedAt, presses });
const ids = () => latestSavedFirst().map(({ id }) => id);

beforeEach(() => localStorage.clear());

test('version 1 is read whole', () => {
  localStorage.setItem(KEY, FROZEN);
  expect(savedGames.get()).toEqual(JSON.parse(FROZEN).data);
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
