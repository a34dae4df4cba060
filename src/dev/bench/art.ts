import { map, times, zipObject } from 'lodash-es';
import type { Page } from 'playwright-core';
import type { Level } from '../../engine/level';
import { gameHash } from '../../formats/game-link';
import {
  MAX_COLORS,
  MAX_FRAMES,
  MAX_LEGEND_ROWS,
  MAX_PICTURE_SIDE,
  MAX_PICTURES,
} from '../../formats/schema/limits';
import { artNames, PIXEL_KEYS } from '../../formats/schema/pictures';
import { generateMap } from '../../generator/generate';
import type { Picture } from '../../maze/picture';
import { DOT, SYMBOLS } from '../../maze/tiles';
import { compareCosts } from './cpu';
import { type Figures, kilobytes, metricsOf, repeat, summarize, withPage } from './lab';

const PLAIN: Level = { version: 1, map: generateMap({ width: 28, height: 31, seed: 1 }) };

const KEYS = PIXEL_KEYS.slice(0, MAX_COLORS);
const PALETTE = zipObject(
  KEYS,
  KEYS.map((_, index) => `#${(0x1000 + 97 * (index + 3)).toString(16).slice(1)}`),
);

let seed = 1;

/** Noise in every colour, which is the worst that a picture can be to pack and to draw. */
function noise(frames: number): Picture {
  const pixel = (): string => KEYS[(seed = (seed * 48271) % 0x7fffffff) % KEYS.length];
  const frame = (): string[] =>
    times(MAX_PICTURE_SIDE, () => times(MAX_PICTURE_SIDE, pixel).join(''));
  return frames > 1 ? times(frames, frame) : frame();
}

/** The plain maze with a picture for all that is in it. Each character has four frames. */
function pictured(dotFrames: number): Level {
  const moving = ['pacman', 'ghost-red', 'ghost-pink', 'ghost-cyan', 'ghost-orange', 'energizer'];
  const art = Object.fromEntries(moving.map((name) => [name, noise(MAX_FRAMES)]));
  return { ...PLAIN, palette: PALETTE, art: { ...art, fruit: noise(1), dot: noise(dotFrames) } };
}

/** As many pictures as there may be. Forty are tiles, and each of those is on the map. */
function atTheLimits(): Level {
  const symbols = PIXEL_KEYS.filter((key) => !SYMBOLS.includes(key)).slice(0, MAX_LEGEND_ROWS);
  const names = artNames().slice(0, MAX_PICTURES - symbols.length);
  const unplaced = [...symbols];
  return {
    version: 1,
    map: PLAIN.map.map((row) => String(row).replaceAll(DOT, () => unplaced.pop() ?? DOT)),
    palette: PALETTE,
    art: Object.fromEntries(names.map((name) => [name, noise(MAX_FRAMES)])),
    legend: Object.fromEntries(
      symbols.map((symbol) => [symbol, { take: 'optional', art: noise(MAX_FRAMES) }]),
    ),
  };
}

/** The time from asking for a link until its tiles have been painted. */
async function timeToOpen(page: Page, url: string): Promise<Record<'ms' | 'cpuMs', number>> {
  const read = await metricsOf(page);
  await page.goto(url, { waitUntil: 'commit' });
  const painted = await page.waitForFunction(() => {
    if (!document.querySelector('#board .own-tile')) return false;
    return new Promise((done) =>
      requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
    );
  });
  const ms = Number(await painted.jsonValue());
  return { ms, cpuMs: 1000 * (await read()).TaskDuration };
}

/** What a pack's own pictures cost: to open at the limits, and in play against the same maze without them. */
export async function measureArt(runs: number): Promise<Figures> {
  const hash = gameHash(atTheLimits());
  const openings = await repeat(runs, () => withPage((page, url) => timeToOpen(page, url + hash)));
  const emoji = { pacman: '🐁', ghost: '🐈', dot: '🧀', energizer: '🌶️', fruit: '🍕' };
  const levels: Record<string, Level> = {
    'Emoji, times a plain maze': { ...PLAIN, art: emoji },
    'Pixel art with frames, times plain': pictured(1),
    'The same with frames for every dot': pictured(MAX_FRAMES),
  };
  return {
    '64 pictures at the limits: the link': kilobytes(hash.length),
    'Opening it, ms': summarize(map(openings, 'ms'), 0),
    'Opening it, main thread ms': summarize(map(openings, 'cpuMs'), 0),
    ...(await compareCosts(PLAIN, levels, runs)),
  };
}
