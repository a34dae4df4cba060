// Works out all of a page's colours from four, so that any four stay readable. The build does so for
// those in src/site.ts, and a game for a level's own background. None of this changes play.
import colorNames from 'color-name';
import { mapValues, range } from 'lodash-es';

export type Rgb = readonly number[];

/** Each is a hex colour or a colour's name. */
export type BaseColors = Readonly<Record<'background' | 'wall' | 'dot' | 'accent', string>>;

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
/** The colours of bricks and of leaves, where a level gives its walls none. */
const NATURAL = { 'default-brick': '#b9573f', 'default-hedge': '#3f9b45' };

/** The least contrast that WCAG allows for text, and for shapes. */
const FOR_TEXT = 4.5;
const FOR_SHAPES = 3;
/** WCAG's level AAA asks this of text. It leaves room for colour only where black or white has `AMPLE`. */
const ENHANCED = 7;
const AMPLE = 12;
/** On a ground of more luminance than this, art that was drawn for a night sky needs an outline. */
const BRIGHT = 0.03;

/** Hex colours, by the names that styles/game/tokens.css explains. */
export type Palette = Record<
  | keyof typeof TUNED
  | keyof typeof SIGNALS
  | keyof typeof NATURAL
  | 'gold'
  | 'eater'
  | 'default-wall'
  | 'default-dot',
  string
>;

export function paletteOf(
  { background, wall, dot, accent }: BaseColors,
  forText = FOR_TEXT,
): Palette {
  const ground = toHex(background);
  const ink = inkOn(ground);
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
  const shown = (color: string, least = forText, on = [ground, base.raised]): string =>
    range(0, 1, 0.04)
      .map((share) => mix(color, ink, share))
      .find((tried) => on.every((behind) => contrast(tried, behind) >= least)) ?? ink;
  return {
    ...base,
    ...mapValues({ text: base.text, quiet: base.quiet, gold: accent, ...SIGNALS }, (c) => shown(c)),
    ...mapValues(NATURAL, (color) => shown(color, FOR_SHAPES, [ground])),
    eater: shown(accent),
    'default-wall': shown(wall, FOR_SHAPES, [ground]),
    'default-dot': shown(dot, FOR_SHAPES, [ground]),
  };
}

/** The palette for a level's own background. The other three colours are the site's. */
export function levelPalette(colors: BaseColors): Palette {
  const { background, dot, accent } = colors;
  // A dot is so small that a half-darkened one would be lost.
  const isDotClear = contrast(dot, background) >= FOR_TEXT;
  const ink = inkOn(background);
  const forText = contrast(ink, background) >= AMPLE ? ENHANCED : FOR_TEXT;
  const palette = paletteOf({ ...colors, dot: isDotClear ? dot : ink }, forText);
  return isBright(background) ? { ...palette, eater: toHex(accent) } : palette;
}

/** A palette as CSS variables, with those that follow from how light its ground is. */
export function groundTokens(palette: Palette): Record<string, string> {
  const { ground, raised } = palette;
  const [ink, isOnLight] = [inkOn(ground), isLight(ground)];
  const isReadable = (percent: number): boolean => {
    const worst = mix(ink, inkOn(ink), percent / 100);
    return [ground, raised].every((behind) => contrast(worst, behind) >= FOR_TEXT);
  };
  return {
    ...palette,
    scheme: isOnLight ? 'light' : 'dark',
    // White wouldn't show on a light ground, so walls flash dark and an eaten ghost keeps a faint body.
    flash: ink,
    recovering: isOnLight ? '#a9aecb' : '#eef0ff',
    eaten: isOnLight ? '#8886' : '#0000',
    'plain-ink': ink,
    'tint-share': `${range(50, 0, -2).find(isReadable) ?? 0}%`,
  };
}

/** Black or white, whichever shows better on a colour. */
function inkOn(color: string): string {
  return isLight(color) ? '#000000' : '#ffffff';
}

/** Whether a colour is nearly black or nearly white. */
export function isNearlyInk(color: string): boolean {
  const rgb = rgbOf(color);
  return rgb.every((part) => part < 64) || rgb.every((part) => part > 192);
}

export function isBright(color: string): boolean {
  return luminance(rgbOf(color)) > BRIGHT;
}

export function isLight(color: string): boolean {
  return contrast(color, '#000') > contrast(color, '#fff');
}

export function contrast(one: string, other: string): number {
  const [a, b] = [one, other].map((color) => luminance(rgbOf(color)) + 0.05);
  return Math.max(a / b, b / a);
}

/** Reads a hex colour or a colour's name. Any alpha is left out, and an unknown name is black. */
export function rgbOf(color: string): Rgb {
  if (color[0] !== '#') {
    const name = color.toLowerCase() as keyof typeof colorNames;
    return Object.hasOwn(colorNames, name) ? colorNames[name] : [0, 0, 0];
  }
  const digits = color.length <= 5 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((part, index) => Math.round(part + (to[index] - part) * share));
}

/** A colour as `#rrggbb`. */
export function toHex(color: string): string {
  return hexOf(rgbOf(color));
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
