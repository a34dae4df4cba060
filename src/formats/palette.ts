// Works out all of a site's colours from the four in src/site.ts, so that any four stay readable.
import colorNames from 'color-name';
import { mapValues, range } from 'lodash-es';
import type { Site } from './site';

export type Rgb = readonly number[];

/** These colours were picked for the default background. For any other background they are mixed. */
const TUNED = {
  ground: '#070817',
  panel: '#10132b',
  raised: '#1c2145',
  edge: '#343c74',
  text: '#f3f4ff',
  quiet: '#a3abd8',
};
const SIGNALS = { alarm: '#ff7b86', good: '#5fe3a1', door: '#ffb3de', points: '#7df3ff' };

/** The least contrast that WCAG allows for text, and for shapes. */
const FOR_TEXT = 4.5;
const FOR_SHAPES = 3;

/** Hex colours, by the names that styles/game/tokens.css explains. */
export type Palette = Record<
  keyof typeof TUNED | keyof typeof SIGNALS | 'gold' | 'default-wall' | 'default-dot',
  string
>;

export function paletteOf({ background, wall, dot, accent }: Site['colors']): Palette {
  const ground = hexOf(rgbOf(background));
  const ink = isLight(ground) ? '#000000' : '#ffffff';
  // A panel is tinted toward the text colour. On a mid-tone background that would make text hard to
  // read, so it is tinted the other way.
  const lean = contrast(mix(ground, ink, 0.12), ink) > 6 ? ink : isLight(ground) ? '#fff' : '#000';
  const mixed = {
    ground,
    panel: mix(ground, lean, 0.05),
    raised: mix(ground, lean, 0.12),
    edge: mix(ground, ink, 0.3),
    text: mix(ground, ink, 0.94),
    quiet: mix(ground, ink, 0.68),
  };
  const base = ground === TUNED.ground ? TUNED : mixed;
  /** Moves a colour toward black or white until it has enough contrast with each colour behind it. */
  const shown = (color: string, least = FOR_TEXT, on = [ground, base.raised]): string =>
    range(0, 1, 0.04)
      .map((share) => mix(color, ink, share))
      .find((tried) => on.every((behind) => contrast(tried, behind) >= least)) ?? ink;
  return {
    ...base,
    ...mapValues({ text: base.text, quiet: base.quiet, gold: accent, ...SIGNALS }, (c) => shown(c)),
    'default-wall': shown(wall, FOR_SHAPES, [ground]),
    'default-dot': shown(dot, FOR_SHAPES, [ground]),
  };
}

export function isLight(color: string): boolean {
  return contrast(color, '#000') > contrast(color, '#fff');
}

export function contrast(one: string, other: string): number {
  const [a, b] = [one, other].map((color) => luminance(rgbOf(color)) + 0.05);
  return Math.max(a / b, b / a);
}

/** Reads `#rgb`, `#rrggbb` or a colour's name. */
export function rgbOf(color: string): Rgb {
  if (color[0] !== '#') return colorNames[color.toLowerCase() as keyof typeof colorNames];
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((part, index) => Math.round(part + (to[index] - part) * share));
}

function mix(from: string, to: string, share: number): string {
  return hexOf(blend(rgbOf(from), rgbOf(to), share));
}

function hexOf(rgb: Rgb): string {
  return `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(rgb: Rgb): number {
  const [red, green, blue] = rgb
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
