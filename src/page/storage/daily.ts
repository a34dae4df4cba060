import { boolean, number, object, record, string } from 'valibot';
import { Stored } from './stored';

export const DAY_MS = 24 * 60 * 60 * 1000;

export interface DailyResult {
  readonly score: number;
  readonly cleared: boolean;
}

/** The best ranked score of each day's game, or 0, and whether its maze was cleared, by UTC date. */
const dailyResults = new Stored<Record<string, DailyResult>>({
  name: 'daily',
  schema: record(string(), object({ score: number(), cleared: boolean() })),
  fallback: {},
});

/** The UTC date of a time, as YYYY-MM-DD. */
export function dateAt(time = Date.now()): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function wasPlayed(date: string): boolean {
  return date in dailyResults.get();
}

export function dailyResult(date: string): DailyResult {
  return dailyResults.get()[date] ?? { score: 0, cleared: false };
}

export function saveDailyResult(date: string, { score, cleared }: DailyResult): void {
  const old = dailyResult(date);
  const best = { score: Math.max(old.score, score), cleared: old.cleared || cleared };
  dailyResults.update((all) => ({ ...all, [date]: best }));
}

/** The days in a row that are cleared, up to a date. Until that day is over, it breaks nothing. */
export function streakOn(date: string): number {
  const results = dailyResults.get();
  const wasCleared = (daysAgo: number): boolean =>
    results[dateAt(Date.parse(date) - daysAgo * DAY_MS)]?.cleared;
  let before = 0;
  while (wasCleared(before + 1)) before++;
  return before + (wasCleared(0) ? 1 : 0);
}
