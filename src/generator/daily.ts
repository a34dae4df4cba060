import type { Level } from '../engine/level';
import { plainDaily } from './plain-daily';
import { blackout } from './week/blackout';
import { dragonHunt } from './week/dragon-hunt';
import { duckParade } from './week/duck-parade';
import { eruption } from './week/eruption';
import { heist } from './week/heist';
import { rapids } from './week/rapids';
import type { DailyTwist, Weekday } from './week/twist';
import { wormholes } from './week/wormholes';

export type { DailyTwist };

/** The first date with a twist, which is a Monday. Earlier dates keep their plain mazes. */
export const FIRST_TWIST_DATE = '2027-01-04';

/** The twists from Monday to Sunday. */
const WEEK = [duckParade, wormholes, heist, blackout, dragonHunt, rapids, eruption];

/** The twist of a UTC date, or undefined before the first. Throws as `dailyLevel` does. */
export function dailyTwist(date: string): DailyTwist | undefined {
  const weekday = weekdayOf(date);
  return weekday && { name: weekday.name, rule: weekday.rule };
}

/**
 * The maze for a UTC date, written YYYY-MM-DD; anything else throws `RangeError`. Scores are
 * ranked on it, so a date's maze must never change.
 */
export function dailyLevel(date: string): Level {
  const weekday = weekdayOf(date);
  if (!weekday) return plainDaily(date);
  const { name, rule, tip } = weekday;
  return {
    version: 1,
    name: `Daily ${date}`,
    message: `${name}! ${rule} ${tip}`,
    ...weekday.build({ random: -Number(date.replaceAll('-', '')) }),
  };
}

/** The date that ends a level's name, as it ends a daily's. Any level may have such a name, so it proves nothing. */
export function dateInName({ name = '' }: Level): string | undefined {
  const date = name.slice(-'YYYY-MM-DD'.length);
  return isDate(date) ? date : undefined;
}

function weekdayOf(date: string): Weekday | undefined {
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date written as YYYY-MM-DD.`);
  return date < FIRST_TWIST_DATE ? undefined : WEEK[daysSinceMonday(date)];
}

/** Years are counted from March here, which puts a leap day at the end of one. */
function daysSinceMonday(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const daysBeforeMonth = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return (365 * years + leapDays + daysBeforeMonth + day + 1) % 7;
}

/** Whether a text is a day of the calendar, written as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, day] = text.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return day >= 1 && day <= lengths[month - 1];
}
