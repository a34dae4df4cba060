import type { Level } from '../engine/level';
import { randomItem } from '../engine/random';
import { generateMap } from './generate';

const WIDTHS = [25, 27, 28, 28, 30, 31];
const HEIGHTS = [27, 28, 30, 31];
/** Wall colours. Their number is no multiple of seven, so a weekday's colour varies. */
const COLORS = [
  ...['#4d7cff', '#ff8c42', '#2ee6a8', '#f06bf0', '#c8e63a', '#38c8ff'],
  ...['#ff5d73', '#9d7bff', '#ffc233', '#4ddb5e', '#ff8fc2'],
];

/** The first date with a twist, which is a Monday. Earlier dates keep their plain mazes. */
export const FIRST_TWIST_DATE = '2027-01-04';

export interface DailyTwist {
  readonly name: string;
  /** One sentence that says how the day is won. */
  readonly rule: string;
}

/** The twists from Monday to Sunday. */
const WEEK: readonly DailyTwist[] = [
  {
    name: 'Duck Parade',
    rule: 'Eat every crumb, and never turn back into the ducks on your trail.',
  },
  { name: 'Wormholes', rule: 'Collect every star from four rooms that only portals join.' },
  { name: 'Heist', rule: 'Slip past the guards, take every jewel and get to the van.' },
  {
    name: 'Blackout',
    rule: 'Eat every dot in the dark, where only their eyes give the ghosts away.',
  },
  { name: 'Dragon Hunt', rule: 'Pick up swords, and beat the dragon and all of its brood.' },
  { name: 'Rapids', rule: 'Catch every fish in a river whose currents run only one way.' },
  { name: 'Eruption', rule: 'Cross the fire, save every egg and fly out before time is up.' },
];

/** The twist of a UTC date, or undefined before the first. Throws as `dailyLevel` does. */
export function dailyTwist(date: string): DailyTwist | undefined {
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date written as YYYY-MM-DD.`);
  if (date < FIRST_TWIST_DATE) return undefined;
  return WEEK[(new Date(date).getUTCDay() + 6) % 7];
}

/**
 * The maze for a UTC date, written YYYY-MM-DD; anything else throws `RangeError`. Scores are
 * ranked on it, so a date's maze must never change.
 */
export function dailyLevel(date: string): Level {
  if (!isDate(date)) throw new RangeError(`"${date}" is not a date written as YYYY-MM-DD.`);
  const seed = Number(date.replaceAll('-', ''));
  const rng = { random: -seed };
  const [width, height] = [randomItem(rng, WIDTHS), randomItem(rng, HEIGHTS)];
  return {
    version: 1,
    name: `Daily ${date}`,
    colors: { wall: COLORS[seed % COLORS.length] },
    map: generateMap({ width, height, seed }),
  };
}

function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year, month, day] = text.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  return day >= 1 && day <= lengths[month - 1];
}
