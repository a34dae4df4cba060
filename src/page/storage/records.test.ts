/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownPack } from '../../engine/setup';
import { gameKey, mazeKey } from '../../formats/content-key';
import { classic } from '../../rules/classic';
import { marathon } from '../../rules/marathon';
import { rulesFor } from '../../rules/rule-sets';
import { site } from '../../site';
import { bestReplays, MOST_REPLAY_CHARACTERS, saveBestReplay } from './best-replays';
import { collection } from './collection';
import { dailyResult, saveDailyTry, streakOn } from './daily';
import { lastChoice } from './last-choice';
import { awardMedals, medalsOf } from './medals';
import { takeOlderRecords } from './older-records';
import { bestScore, lastInitials, saveScore, topTen } from './scores';

beforeEach(() => localStorage.clear());

const load = (name: string, version: number) =>
  localStorage.setItem(
    `gridchomp.${name}`,
    readFileSync(join(__dirname, `fixtures/${name}-v${version}.json`), 'utf8'),
  );
const storeOld = (name: string, data: unknown) =>
  localStorage.setItem(`gridchomp.${name}`, JSON.stringify({ version: 1, data }));

const CLASSIC = { rules: classic, pack: ownPack(classic) };
const HALLS = {
  rules: classic,
  pack: {
    levels: [
      { map: ['#######', '#P...o#', '#######'] },
      { map: ['#####', '#P..#', '###.#', '#####'] },
    ],
  },
};
const clearedIn = (game, numbers: number[]) =>
  numbers.filter((number) => medalsOf(mazeKey(game, number)).includes('cleared'));

describe('version 1', () => {
  test("of the scores becomes the top ten of the rule set's own game", () => {
    load('scores', 1);
    saveScore(gameKey(CLASSIC), { initials: 'AB', score: 900, level: 1, at: 1 });
    expect(topTen(gameKey(CLASSIC))).toEqual([
      { initials: 'PMW', score: 12340, level: 4, at: 1700000000000 },
      { initials: 'AB', score: 900, level: 1, at: 1 },
      { initials: 'AB', score: 560, level: 1, at: 1700000900000 },
    ]);
    expect([
      bestScore(gameKey({ rules: marathon, pack: ownPack(marathon) })),
      lastInitials(),
    ]).toEqual([0, 'AB']);
  });

  test('of the progress clears the mazes before the one that was reached', () => {
    load('progress', 1);
    takeOlderRecords();
    expect(clearedIn(CLASSIC, [1, 2, 3, 4, 5, 6])).toEqual([1, 2, 3, 4]);
  });

  test("of the progress carries over for the site's packs and received ones", () => {
    const [id, pack] = Object.entries(site.packs).at(-1)!;
    load('collection', 1);
    storeOld('progress', { [`site:${id}`]: 2, 'received:newer': 2, 'received:gone': 3 });
    takeOlderRecords();
    expect(clearedIn({ rules: rulesFor(pack), pack }, [1, 2])).toEqual([1]);
    const received = { rules: classic, pack: collection.get()['received:newer'].pack };
    expect(clearedIn(received, [1, 2])).toEqual([1]);
  });

  test('that a tab of an older release goes on saving is taken in, once', () => {
    const entry = (score: number) => ({ initials: '', score, level: 1, at: score });
    saveScore(gameKey(CLASSIC), entry(10));
    awardMedals(mazeKey(CLASSIC, 1), ['cleared', 'quick']);
    storeOld('scores.spare', { classic: [entry(20), entry(10)] });
    storeOld('progress', { classic: 3 });
    takeOlderRecords();
    expect(topTen(gameKey(CLASSIC))).toEqual([20, 10].map(entry));
    expect([1, 2].map((n) => medalsOf(mazeKey(CLASSIC, n)))).toEqual([
      ['cleared', 'quick'],
      ['cleared'],
    ]);
    expect(localStorage.getItem('gridchomp.scores.spare')).toBeNull();
  });

  test('of the last choice, the daily results and the best replays is read', () => {
    for (const name of ['choice', 'daily', 'replays']) load(name, 1);
    expect(lastChoice.get()).toEqual({ source: 'site:twists', rules: 'hunt' });
    expect(dailyResult('2026-03-01')).toEqual({
      score: 4020,
      cleared: true,
      clearedLater: false,
      tries: [],
      hasUncountedTries: true,
    });
    expect(bestReplays.get()[gameKey(HALLS)]).toMatchObject({ at: 1800000000000, score: 120 });
  });
});

test('version 2 of the scores and version 1 of the medals are found by the same content', () => {
  load('scores', 2);
  load('medals', 1);
  expect([gameKey(HALLS), mazeKey(HALLS, 1), mazeKey(HALLS, 2)].map(bestScore)).toEqual([
    940, 80, 0,
  ]);
  expect(medalsOf(mazeKey(HALLS, 1))).toEqual(['cleared', 'quick']);
});

test('medals add up over games', () => {
  awardMedals('maze', ['cleared', 'quick']);
  awardMedals('maze', ['cleared', 'flawless']);
  expect(medalsOf('maze')).toEqual(['cleared', 'quick', 'flawless']);
});

describe('the daily streak', () => {
  test.each([
    ['2026-02-26', 0],
    ['2026-03-01', 3],
    // That day has been lost so far, and can still be won.
    ['2026-03-02', 3],
    ['2026-03-03', 0],
  ])('on %s is %i', (date, days) => {
    load('daily', 1);
    expect(streakOn(date)).toBe(days);
  });

  test('survives a worse game on the same day', () => {
    const at = Date.parse('2026-03-01');
    saveDailyTry('2026-03-01', { at, score: 10, cleared: true });
    saveDailyTry('2026-03-01', { at, score: 20, cleared: false });
    saveDailyTry('2026-03-01', { at, score: 5, cleared: false });
    expect(dailyResult('2026-03-01')).toEqual({
      score: 20,
      cleared: true,
      clearedLater: false,
      tries: [at],
      hasUncountedTries: false,
    });
  });
});

describe('best replays', () => {
  const link = 'x'.repeat(MOST_REPLAY_CHARACTERS / 2);

  test('make way, the oldest first, and one that could never fit costs none of them', () => {
    for (const at of [2, 1, 3]) saveBestReplay(`game ${at}`, { at, score: 10, link });
    saveBestReplay('huge', { at: 4, score: 10, link: link.repeat(3) });
    expect(Object.keys(bestReplays.get())).toEqual(['game 3', 'game 2']);
  });
});
