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
