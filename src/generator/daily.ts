import type { Level } from '../engine/level';
import { randomItem } from '../engine/random';
import { generateMap } from './generate';
import { blackout } from './week/blackout';
import { dragonHunt } from './week/dragon-hunt';
import { duckParade } from './week/duck-parade';
import { eruption } from './week/eruption';
import { heist } from './week/heist';
import { rapids } from './week/rapids';
import type { DailyTwist, Weekday } from './week/twist';
import { wormholes } from './week/wormholes';

export type { DailyTwist };

/** The sizes of the plain mazes, from before the twists. */
const WIDTHS = [25, 27, 28, 28, 30, 31];
const HEIGHTS = [27, 28, 30, 31];
/** Wall colours. Their number is no multiple of seven, so a weekday's colour varies. */
const COLORS = [
  ...['#4d7cff', '#ff8c42', '#2ee6a8', '#f06bf0', '#c8e63a', '#38c8ff'],
  ...['#ff5d73', '#9d7bff', '#ffc233', '#4ddb5e', '#ff8fc2'],
];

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
  const seed = Number(date.replaceAll('-', ''));
  const rng = { random: -seed };
  const heading = { version: 1, name: `Daily ${date}` } as const;
  if (weekday) {
    const { name, rule, tip } = weekday;
    return { ...heading, message: `${name}! ${rule} ${tip}`, ...weekday.build(rng) };
  }
  const [width, height] = [randomItem(rng, WIDTHS), randomItem(rng, HEIGHTS)];
  return {
    ...heading,
    colors: { wall: COLORS[seed % COLORS.length] },
    map: generateMap({ width, height, seed }),
  };
}

function weekdayOf(date: string): Weekday | undefined {
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date written as YYYY-MM-DD.`);
  return date < FIRST_TWIST_DATE ? undefined : WEEK[(new Date(date).getUTCDay() + 6) % 7];
}

function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, day] = text.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return day >= 1 && day <= lengths[month - 1];
}
