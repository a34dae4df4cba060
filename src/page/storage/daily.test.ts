/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { cloneDeep, mapValues, pick, sortBy } from 'lodash-es';
import {
  addDays,
  dailyResult,
  dailyResults,
  mergeDailyResults,
  MOST_RUN_CHARACTERS,
  saveDailyTry,
  streakOn,
} from './daily';
import { takeOlderRecords } from './older-records';

const DAY = '2026-03-02';
const at = Date.parse(DAY);
const fixture = (version: number) =>
  readFileSync(join(__dirname, `fixtures/daily-v${version}.json`), 'utf8');
const RUN = {
  at,
  score: 10,
  cleared: false,
  medals: [],
  ticks: 1,
  lastTick: 1,
  slowed: false,
  link: '',
};
const save = (changes: Partial<typeof RUN>, day = DAY) => {
  const run = { ...RUN, ...changes };
  saveDailyTry(day, { ...run, run });
};

beforeEach(() => localStorage.clear());

test('version 1 keeps each day and its streak, and is given no tries and no run', () => {
  localStorage.setItem('gridchomp.daily', fixture(1));
  const added = { clearedLater: false, tries: [], hasUncountedTries: true };
  expect(dailyResults.get()).toEqual(
    mapValues(JSON.parse(fixture(1)).data, (day) => ({ ...day, ...added })),
  );
  save({ cleared: true });
  expect(streakOn(DAY)).toBe(4);
});

test('version 2 is read whole, and takes in what a tab of an older release saves', () => {
  localStorage.setItem('gridchomp.daily', fixture(2));
  expect(dailyResults.get()).toEqual(JSON.parse(fixture(2)).data);
  localStorage.setItem('gridchomp.daily.spare', fixture(1));
  takeOlderRecords();
  expect([streakOn('2026-12-31'), streakOn(DAY)]).toEqual([2, 3]);
});

test('a game is one try however often it is saved, and its last save is its run', () => {
  for (const lastTick of [9, 10, 11]) save({ lastTick });
  save({ at: at + 5 });
  expect(dailyResult(DAY)).toMatchObject({ tries: [at, at + 5], run: { at, lastTick: 11 } });
});

test('a later game keeps a best and a clear, and never mends the streak', () => {
  localStorage.setItem('gridchomp.daily', fixture(1));
  save({ at: Date.parse('2026-03-03'), score: 9000, cleared: true });
  expect(pick(dailyResult(DAY), 'score', 'cleared', 'clearedLater')).toEqual({
    score: 9000,
    cleared: false,
    clearedLater: true,
  });
  expect(streakOn('2026-03-03')).toBe(0);
});

test('the run to share is a clear first, then one at full speed, then the higher score', () => {
  const rising = [
    { score: 500 },
    { score: 900, cleared: true, slowed: true },
    { score: 100, cleared: true },
    { score: 200, cleared: true },
  ];
  for (const [index, run] of rising.entries()) {
    save({ ...run, at: at + index });
    save({ ...rising[0], at });
    expect(dailyResult(DAY).run?.at).toBe(at + index);
  }
});

test('the oldest runs make way, and their days keep all else', () => {
  const link = 'x'.repeat(MOST_RUN_CHARACTERS / 2);
  for (const later of [1, 0, 2]) save({ link, at: at + later }, addDays(DAY, later));
  const days = [0, 1, 2].map((later) => dailyResult(addDays(DAY, later)));
  expect(days.map(({ run, score }) => [!!run, score])).toEqual([
    [false, 10],
    [true, 10],
    [true, 10],
  ]);
});

test('merging is the same in any order, changes nothing the second time, and leaves its inputs alone', () => {
  const [few, flag] = [fc.nat(2), fc.boolean()];
  const run = fc
    .record({ at: few, score: few, cleared: flag, slowed: flag, lastTick: few, ticks: few })
    .map((changes) => ({ ...RUN, ...changes }));
  const tries = fc.uniqueArray(few).map((list) => sortBy(list));
  const day = fc.record({
    ...{ score: few, cleared: flag, clearedLater: flag, hasUncountedTries: flag, tries },
    run: fc.option(run, { nil: undefined }),
  });
  const days = fc.dictionary(fc.constantFrom(DAY, '2026-03-03'), day);
  const merge = mergeDailyResults;
  fc.assert(
    fc.property(days, days, days, (a, b, c) => {
      const before = cloneDeep([a, b]);
      const both = merge(a, b);
      expect(merge(b, a)).toEqual(both);
      expect(merge(both, b)).toEqual(both);
      expect(merge(both, c)).toEqual(merge(a, merge(b, c)));
      expect([a, b]).toEqual(before);
    }),
  );
});
