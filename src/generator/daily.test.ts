import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, uniq } from 'lodash-es';
import { readLevelObject } from '../formats/level';
import { dailyLevel } from './daily';

const frozen = JSON.parse(readFileSync(join(__dirname, 'fixtures/daily-v1.json'), 'utf8'));
const dates = range(100).map((day) => new Date(Date.UTC(2027, 0, 1 + day)).toJSON().slice(0, 10));
const levels = dates.map(dailyLevel);

test("a date's maze never changes", () => {
  expect(dailyLevel('2027-01-01')).toEqual(frozen.level);
  const digest = createHash('sha256').update(JSON.stringify(levels)).digest('hex');
  expect(digest).toBe(frozen.sha256OfHundredDays);
});

test('each day has its own maze, which fits a phone and passes the check', () => {
  expect(levels.map(({ name }) => name)).toEqual(dates.map((date) => `Daily ${date}`));
  expect(uniq(levels.map(({ map }) => String(map)))).toHaveLength(dates.length);
  expect(levels.filter(({ map }) => map.length > 31 || map[0].length > 31)).toEqual([]);
  expect(levels.flatMap((level) => readLevelObject(level).problems)).toEqual([]);
});

test("each day's colour differs from the day before's", () => {
  const colors = levels.map((level) => level.colors!.wall);
  expect(dates.filter((_, day) => colors[day] === colors[day - 1])).toEqual([]);
});

test.each(['', '2027-1-1', '2027-13-01', '2027-02-29', '2027-04-00', '2027-01-01T00:00'])(
  '"%s" is not a date',
  (text) => expect(() => dailyLevel(text)).toThrow('YYYY-MM-DD'),
);

test('a leap day has a maze', () => {
  expect(dailyLevel('2028-02-29').name).toBe('Daily 2028-02-29');
});
