import { isEqual, memoize, minBy, range, sumBy } from 'lodash-es';
import { PNG } from 'pngjs';
import { blend, paletteOf, type Rgb, rgbOf } from '../../engine/palette';
import type { Site } from '../../formats/site';

const DRAWN_IN = { background: '#070817', wall: '#3d7bff', dot: '#ffe3c2', accent: '#ffd23f' };
/** A pixel of our icon is at most this far from a blend of its colours, over all three channels. */
const MOST_ERROR = 24;

/**
 * Redraws an icon in the site's colours. An icon that isn't drawn in our colours must be a fork's
 * own, so it is left as it is.
 */
export function recolored(file: Buffer, { colors }: Site): Buffer {
  if (isEqual(colors, DRAWN_IN)) return file;
  const [before, after] = [DRAWN_IN, colors].map(shadesOf);
  const swap = memoize((key: number): Rgb | undefined => {
    const pixel = [key >> 16, (key >> 8) & 255, key & 255];
    const error = (shade: number): number =>
      sumBy([0, 1, 2], (part) => Math.abs(before[shade][part] - pixel[part]));
    const nearest = minBy(range(before.length), error) ?? 0;
    return error(nearest) <= MOST_ERROR ? after[nearest] : undefined;
  });
  const picture = PNG.sync.read(file);
  for (let at = 0; at < picture.data.length; at += 4) {
    const pixel = swap(picture.data.readUIntBE(at, 3));
    if (!pixel) return file;
    picture.data.set(pixel, at);
  }
  return PNG.sync.write(picture);
}

/** Every pixel of the icon is the ground blended with one other colour. */
function shadesOf(colors: Site['colors']): Rgb[] {
  const palette = paletteOf(colors);
  return [palette['default-wall'], palette['default-dot'], palette.gold].flatMap((color) =>
    range(65).map((step) => blend(rgbOf(palette.ground), rgbOf(color), step / 64)),
  );
}
