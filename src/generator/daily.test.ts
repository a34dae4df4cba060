import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { mapValues, range, uniq } from 'lodash-es';
import { twistDate } from '../dev/testing/daily-proofs';
import { readLevelObject } from '../formats/level';
import { goalsOf } from '../maze/goals';
import { dailyLevel, dailyTwist } from './daily';
import { plainDaily } from './plain-daily';

const fixture = (name: string) =>
  JSON.parse(readFileSync(join(__dirname, 'fixtures', name), 'utf8'));
const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');
const dates = range(100).map((day) => new Date(Date.UTC(2027, 0, 1 + day)).toJSON().slice(0, 10));
const levels = dates.map(dailyLevel);
const anyTwistDate = fc.integer({ min: 0, max: 100 * 365 }).map(twistDate);

test('the plain daily never changes', () => {
  const frozen = fixture('daily-v1.json');
  expect(dailyLevel('2027-01-01')).toEqual(frozen.level);
  expect(digestOf(dates.map(plainDaily))).toBe(frozen.sha256OfHundredDays);
});

// The plain digests were made by the last release that had no twists.
test.each(['plain', 'twists'])("a date's maze never changes: %s", (kind) => {
  const frozen = fixture('daily-v2.json')[kind];
  expect(mapValues(frozen, (_, date) => digestOf(dailyLevel(date)).slice(0, 16))).toEqual(frozen);
});

test('the twists begin on Monday 2027-01-04, and come round every week', () => {
  const week = [
    'Duck Parade',
    'Wormholes',
    'Heist',
    'Blackout',
    'Dragon Hunt',
    'Rapids',
    'Eruption',
  ];
  const names = dates.slice(0, 17).map((date) => dailyTwist(date)?.name);
  expect(names).toEqual([undefined, undefined, undefined, ...week, ...week]);
});

test('each day has its own maze, which fits a phone and passes the check', () => {
  expect(levels.map(({ name }) => name)).toEqual(dates.map((date) => `Daily ${date}`));
  expect(uniq(levels.map(({ map }) => String(map)))).toHaveLength(dates.length);
  expect(levels.filter(({ map }) => map.length > 31 || map[0].length > 31)).toEqual([]);
  expect(levels.flatMap((level) => readLevelObject(level).problems)).toEqual([]);
});

test("each day's colours differ from the day before's", () => {
  const colors = levels.map((level) => JSON.stringify(level.colors));
  expect(dates.filter((_, day) => colors[day] === colors[day - 1])).toEqual([]);
});

test('any twist passes the check, says its rule and has no points without end', () => {
  fc.assert(
    fc.property(anyTwistDate, (date) => {
      const level = dailyLevel(date);
      expect(readLevelObject(level).problems).toEqual([]);
      expect(level.message).toContain(dailyTwist(date)!.rule);
      // These tiles can beat a ghost any number of times, so their ghosts must not come back.
      const endless = Object.values(level.legend ?? {}).filter(
        ({ effect, take, deadly = 'pacman' }) =>
          (effect === 'frighten' && !take) || deadly !== 'pacman',
      );
      expect(goalsOf(level).includes('ghosts') ? [] : endless).toEqual([]);
    }),
    { numRuns: 35 },
  );
});

test.each(['', '2027-1-1', '2027-13-01', '2027-02-29', '2027-04-00', '2027-01-01T00:00'])(
  '"%s" is not a date',
  (text) => {
    expect(() => dailyLevel(text)).toThrow('YYYY-MM-DD');
    expect(() => dailyTwist(text)).toThrow('YYYY-MM-DD');
  },
);

test('a leap day has a maze', () => {
  expect(dailyLevel('2028-02-29').name).toBe('Daily 2028-02-29');
});
