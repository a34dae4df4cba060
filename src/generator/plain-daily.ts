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

/** The daily maze as it was before the twists. Those dates keep it for good. */
export function plainDaily(date: string): Level {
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
