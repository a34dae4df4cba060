// Reads the PNGs that a style holds as data URLs.
import { chunk, uniq } from 'lodash-es';
import { PNG } from 'pngjs';

/** For each image, its rows of pixels as `#rrggbbaa`. A damaged image throws. */
export function pixelsInStyle(style: string): string[][][] {
  return [...style.matchAll(/data:image\/png;base64,([\w+/=]+)/g)].map(([, base64]) => {
    const { data, width } = PNG.sync.read(Buffer.from(base64, 'base64'));
    const pixels = chunk(data, 4).map((parts) => `#${Buffer.from(parts).toString('hex')}`);
    return chunk(pixels, width);
  });
}

/** The opaque colours of all the images, each once, as `#rrggbb`. */
export function colorsInStyle(style: string): string[] {
  const pixels = uniq(pixelsInStyle(style).flat(2));
  return pixels.filter((pixel) => pixel.endsWith('ff')).map((pixel) => pixel.slice(0, -2));
}
