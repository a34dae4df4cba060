/** @jest-environment jsdom */
import { saveDailyTry } from '../../storage/daily';
import { nextDailyTime } from './day-words';
import { daysOf, firstDay, monthAway } from './months';
import { dailyShareText } from './share-text';

const DAY = '2027-01-06';
const at = Date.parse(DAY);
const RUN = {
  ...{ at, score: 4520, cleared: true, medals: ['quick', 'cleared'] },
  ...{ ticks: 83 * 60, lastTick: 6000, slowed: false, link: '#replay=RUN' },
};
function save(changes: Partial<typeof RUN> = {}) {
  const run = { ...RUN, ...changes };
  saveDailyTry(DAY, { ...run, run });
}
const facts = () => dailyShareText(DAY).split('\n')[1];
const storeOld = (data: object) =>
  localStorage.setItem('gridchomp.daily', JSON.stringify({ version: 1, data }));
const setTime = (time: string) => jest.spyOn(Date, 'now').mockReturnValue(Date.parse(time));

beforeEach(() => {
  localStorage.clear();
  setTime(`${DAY}T12:00:00Z`);
});
afterEach(() => jest.restoreAllMocks());

describe('the shared result', () => {
  test('tells of the run in its link, and reads the same on a later day', () => {
    storeOld({ '2027-01-05': { score: 1, cleared: true } });
    save({ cleared: false, medals: [], score: 9000, link: '#replay=LOST' });
    save({ at: at + 1 });
    const text = [
      'Gridchomp daily 2027-01-06: Heist',
      '✅⚡ Cleared in 1:23 · 4520 points · 2 tries · 2-day streak',
      'Race me: http://localhost/#replay=RUN&challenge=1.ANN',
    ].join('\n');
    expect(dailyShareText(DAY, 'ANN')).toBe(text);
    setTime('2027-02-01');
    expect(dailyShareText(DAY, 'ANN')).toBe(text);
    save({ at: at + 2, score: 10, medals: ['cleared', 'flawless'] });
    expect(facts()).toBe('✅⚡ Cleared in 1:23 · 4520 points · try 2 of 3 · 2-day streak');
  });

  test.each([
    [{ cleared: false, medals: [] }, 'Not cleared after 1:23 · 4520 points · first try'],
    [
      { slowed: true, medals: [] },
      'Cleared in 1:23 · 4520 points · at a lowered Speed · first try · 1-day streak',
    ],
    [
      { at: Date.parse('2027-01-07') },
      '✅⚡ Cleared in 1:23 · 4520 points · first try · played on a later day',
    ],
  ])('of a run with %j says so', (changes, expected) => {
    save(changes);
    expect(facts()).toBe(expected);
  });

  test('invents no time or tries for a day that version 1 recorded', () => {
    storeOld({ [DAY]: { score: 3100, cleared: true } });
    save({ cleared: false, medals: [], score: 50 });
    expect(dailyShareText(DAY).split('\n').slice(1)).toEqual([
      'Cleared · best 3100 · 1-day streak',
      `Play it: http://localhost/?daily=${DAY}`,
    ]);
    save({ at: at + 1 });
    expect(facts()).toBe('✅⚡ Cleared in 1:23 · 4520 points · 1-day streak');
  });
});

test.each([
  ['2027-01-06T23:59:00Z', 'UTC', /^Thursday at (12|0?0):00/],
  ['2027-01-06T03:00:00Z', 'America/Los_Angeles', /^Wednesday at (4|16):00/],
  ['2027-01-06T12:00:00Z', 'Pacific/Kiritimati', /^Thursday at (2|14):00/],
  ['2027-01-06T12:00:00Z', 'Asia/Kathmandu', /^Thursday at 0?5:45/],
  // The clocks go forward before the next daily comes.
  ['2027-03-14T01:00:00Z', 'America/Los_Angeles', /^Sunday at (5|17):00/],
])('at %s in %s the next daily comes on %s', (time, zone, expected) => {
  setTime(time);
  expect(nextDailyTime(zone)).toMatch(expected);
});

test('the calendar knows short months, and reaches back to the first daily or an earlier result', () => {
  expect(['2027-02', '2028-02', '2027-12'].map((month) => daysOf(month).length)).toEqual([
    28, 29, 31,
  ]);
  expect([monthAway('2027-01-31', 1), monthAway('2027-01-31', -1)]).toEqual([
    '2027-02-28',
    '2026-12-31',
  ]);
  expect([firstDay(DAY), firstDay('2020-05-17')]).toEqual(['2026-12-01', '2020-05-01']);
  storeOld({ '2026-03-02': { score: 1, cleared: false } });
  expect(firstDay(DAY)).toBe('2026-03-01');
});
