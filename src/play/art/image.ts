// Turns a frame of a picture into an image in a data URL. A browser runs no script in it and fetches
// nothing for it. Nothing here trusts its input: what is no emoji, pixel or colour is left out.
import { times } from 'lodash-es';
import { type Frame, isEmoji, MAX_PICTURE_SIDE, type PixelColors } from '../../maze/picture';
import { rgbaOf, safeColor } from './colors';
import { pngUrl, type Rgba } from './png';

/** Some text fonts have a mouse, a cow or a smiley of their own, in black. */
const EMOJI_FONTS = 'Apple Color Emoji,Segoe UI Emoji,Noto Color Emoji,emoji';

/** An edge that fell on the very middle of a screen's pixel could be rounded either way. */
const NUDGE = 0.01;

const CLEAR: Rgba = [0, 0, 0, 0];

/**
 * A CSS `url()` of a square image. Rows that aren't square lie in its middle.
 * Pixel art is a PNG, because a browser builds a whole document for each SVG. Show it with
 * `image-rendering: pixelated`.
 */
export function imageOf(frame: Frame, palette: PixelColors = {}): string {
  const side = sideOf(frame);
  const isBitmap = side !== undefined && side <= MAX_PICTURE_SIDE;
  return `url("${isBitmap ? pixelPng(rowsOf(frame), side, palette) : svgUrl(frame, palette)}")`;
}

/** The same image as an SVG, which is sharp at any size with no help from a style. */
export function svgUrl(frame: Frame, palette: PixelColors = {}): string {
  const svg = isEmoji(frame) ? emojiSvg(String(frame)) : pixelSvg(rowsOf(frame), palette);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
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

/** If centring the rows needs half a pixel, each pixel is drawn as two by two. */
function pixelPng(rows: readonly string[], side: number, palette: PixelColors): string {
  const colors = [CLEAR];
  const places = new Map<string | undefined, number>();
  for (const pixel of new Set(rows.join('').split(''))) {
    const color = safeColor(palette?.[pixel]);
    if (color) places.set(pixel, colors.push(rgbaOf(color)) - 1);
  }
  const [left, top] = [widthOf(rows), rows.length].map((length) => (side - length) / 2);
  const scale = Number.isInteger(left + top) ? 1 : 2;
  const square = times(side * scale, (y) => {
    const row = rows[Math.floor(y / scale - top)] ?? '';
    return times(side * scale, (x) => places.get(row[Math.floor(x / scale - left)]) ?? 0);
  });
  return pngUrl(square, colors);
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
