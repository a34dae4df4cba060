// Turns a frame of a picture into an image that CSS can show. It is an SVG in a data URL, so it is
// sharp at any size, and a browser runs no script in it and fetches nothing for it.
import { escape } from 'lodash-es';
import type { Frame, PixelColors } from '../../maze/picture';

/** A CSS `url()` of a square image. Rows that aren't square lie in its middle. */
export function imageOf(frame: Frame, palette: PixelColors = {}): string {
  const svg = typeof frame === 'string' ? emojiSvg(frame) : pixelSvg(frame, palette);
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

function emojiSvg(emoji: string): string {
  const text = `<text x="50" y="50" font-size="80" text-anchor="middle" dominant-baseline="central">${escape(emoji)}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${text}</svg>`;
}

/** Each colour is one path, with a rectangle for each run of its pixels. */
function pixelSvg(rows: readonly string[], palette: PixelColors): string {
  const outlines = new Map<string, string>();
  rows.forEach((row, y) => {
    for (const { 0: run, 1: pixel, index: x } of row.matchAll(/(.)\1*/g)) {
      const rectangle = `M${x} ${y}h${run.length}v1H${x}z`;
      if (palette[pixel]) outlines.set(pixel, (outlines.get(pixel) ?? '') + rectangle);
    }
  });
  const paths = [...outlines].map(
    ([pixel, d]) => `<path fill="${escape(palette[pixel])}" d="${d}"/>`,
  );
  const [width, height] = [Math.max(...rows.map(({ length }) => length)), rows.length];
  const side = Math.max(width, height);
  const box = `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" shape-rendering="crispEdges">${paths.join('')}</svg>`;
}
