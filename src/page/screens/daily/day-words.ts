// What the screens say about a day. A daily's date is UTC, and its hour of change is the player's own.
import { compact } from 'lodash-es';
import type { Pack } from '../../../engine/pack';
import { dateOfPack } from '../../../formats/daily-pack';
import { dailyTwist } from '../../../generator/daily';
import { addDays, dailyResult, dateAt, streakOn, wasPlayed } from '../../storage/daily';

/** Writes parts of a UTC date, such as `6 January`. */
export function dateText(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

export function fullDate(day: string): string {
  return dateText(day, { day: 'numeric', month: 'long', year: 'numeric' });
}

/** The name of the twist, if a pack is an unchanged daily that has one. Its maze is named by its date alone. */
export function twistNameOf(pack: Pack): string | undefined {
  const day = dateOfPack(pack);
  return day && dailyTwist(day)?.name;
}

/** When the next daily comes, as in `Thursday at 4:00 PM`. With its weekday, that holds past the player's midnight. */
export function nextDailyTime(timeZone?: string): string {
  const start = new Date(addDays(dateAt(), 1));
  const weekday = start.toLocaleDateString('en-GB', { weekday: 'long', timeZone });
  return `${weekday} at ${start.toLocaleTimeString([], { timeStyle: 'short', timeZone })}`;
}

/** The streak as it stood on a day. A day that has passed without a clear has none. */
export function describeStreak(day: string): string {
  const days = day === dateAt() || dailyResult(day).cleared ? streakOn(day) : 0;
  return days > 0 ? `${days}-day streak` : '';
}

export function describeClear(day: string): string {
  const { cleared, clearedLater } = dailyResult(day);
  if (cleared) return day === dateAt() ? 'Cleared' : 'Cleared on the day';
  if (clearedLater) return 'Cleared later';
  return wasPlayed(day) ? 'Not cleared yet' : 'Not played yet';
}

/** A game at a lowered Speed can clear the maze, but sets no best. */
export function describeRecord(day: string): string {
  const { score } = dailyResult(day);
  const best = score > 0 && `Best ${score}`;
  const facts =
    day === dateAt()
      ? [best || describeClear(day), describeStreak(day)]
      : [describeClear(day), best];
  return compact(facts).join(' · ');
}
