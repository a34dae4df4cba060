/** @jest-environment jsdom */
import { Clock } from './clock';

beforeEach(() => jest.useFakeTimers());
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

/** A clock whose timer fires only when the test says. */
function handWoundClock() {
  const timer = jest.spyOn(window, 'setInterval').mockImplementation(() => 0);
  const heard = { ticks: [], sleeps: 0 };
  new Clock({ advance: (ticks) => heard.ticks.push(ticks), overslept: () => heard.sleeps++ });
  const fireAfter = (ms: number) => {
    jest.advanceTimersByTime(ms);
    timer.mock.calls[0][0]();
  };
  return { heard, fireAfter };
}

test.each([4, 16, 33, 100])('10 s are 600 ticks with a timer that fires every %i ms', (period) => {
  const { heard, fireAfter } = handWoundClock();
  for (let ms = period; ms <= 10_000; ms += period) fireAfter(period);
  expect(heard.ticks.reduce((sum, ticks) => sum + ticks)).toBe(600);
});

test('a punctual timer gives one tick each time', () => {
  const { heard, fireAfter } = handWoundClock();
  for (let round = 0; round < 100; round++) [16, 17, 17].forEach(fireAfter);
  expect(new Set(heard.ticks)).toEqual(new Set([1]));
});

test('a stall is made up for by a quarter of a second at most', () => {
  const { heard, fireAfter } = handWoundClock();
  [2000, 17].forEach(fireAfter);
  expect(heard).toEqual({ ticks: [15, 1], sleeps: 0 });
});

test('sleep is reported and never made up for, even when only the date moved', () => {
  const { heard, fireAfter } = handWoundClock();
  fireAfter(60_000);
  jest.setSystemTime(Date.now() + 60_000);
  [17, 17].forEach(fireAfter);
  expect(heard).toEqual({ ticks: [1], sleeps: 2 });
});

test('a resting clock fires seldom, counts every tick, and wakes with none saved up', () => {
  const ticks: number[] = [];
  const clock = new Clock({ advance: (due) => ticks.push(due), overslept() {} });
  clock.setResting(true);
  jest.advanceTimersByTime(1190);
  expect(ticks.splice(0)).toEqual([12, 12, 12, 12, 12]);
  clock.setResting(false);
  jest.advanceTimersByTime(50);
  expect([ticks, jest.getTimerCount()]).toEqual([[1, 1, 1], 1]);
  clock.stop();
  expect(jest.getTimerCount()).toBe(0);
});
