// Turns a frame of a picture into an image that CSS can show. It is an SVG in a data URL, so it is
// sharp at any size, and a browser runs no script in it and fetches nothing for it.
// Nothing here trusts its input: what is no emoji, pixel or colour is left out.
import { type Frame, isEmoji, type PixelColors } from '../../maze/picture';
import { safeColor } from './colors';

/** Some text fonts have a mouse, a cow or a smiley of their own, in black. */
const EMOJI_FONTS = 'Apple Color Emoji,Segoe UI Emoji,Noto Color Emoji,emoji';

/** An edge that fell on the very middle of a screen's pixel could be rounded either way. */
const NUDGE = 0.01;

/** A CSS `url()` of a square image. Rows that aren't square lie in its middle. */
export function imageOf(frame: Frame, palette: PixelColors = {}): string {
  const svg = isEmoji(frame) ? emojiSvg(String(frame)) : pixelSvg(rowsOf(frame), palette);
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** How many pixels wide a frame's square is. An emoji has none. */
export function sideOf(frame: Frame): number | undefined {
  if (isEmoji(frame)) return undefined;
  const rows = rowsOf(frame);
  return Math.max(1, rows.length, widthOf(rows));
}

function rowsOf(frame: unknown): string[] {
  return Array.isArray(frame) ? frame.filter((row) => typeof row === 'string') : [];
}

function widthOf(rows: readonly string[]): number {
  return rows.reduce((widest, { length }) => Math.max(widest, length), 0);
}

/** A sign such as ❤ is drawn as a black letter, unless a variation selector asks for its emoji. */
function emojiSvg(sign: string): string {
  const emoji = sign.replace(/^\P{Emoji_Presentation}$/u, '$&\uFE0F');
  const text = `<text x="50" y="50" font-family="${EMOJI_FONTS}" font-size="80" fill="#999" text-anchor="middle" dominant-baseline="central">${emoji}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${text}</svg>`;
}

/** Each colour is one path, with a rectangle for each run of its pixels. */
function pixelSvg(rows: readonly string[], palette: PixelColors): string {
  const outlines = new Map<string, string>();
  rows.forEach((row, y) => {
    for (const { 0: run, 1: pixel, index: x } of row.matchAll(/(.)\1*/g)) {
      const color = safeColor(palette?.[pixel]);
      const rectangle = `M${x} ${y}h${run.length}v1H${x}z`;
      if (color) outlines.set(color, (outlines.get(color) ?? '') + rectangle);
    }
  });
  const paths = [...outlines].map(([color, d]) => `<path fill="${color}" d="${d}"/>`);
  const side = sideOf(rows) ?? 1;
  const [left, top] = [widthOf(rows), rows.length].map((length) => {
    const margin = (length - side) / 2;
    return Number.isInteger(margin) ? margin : margin + NUDGE;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${side} ${side}" shape-rendering="crispEdges">${paths.join('')}</svg>`;
}
