// The pixels of all the pictures in some settings, wherever those pictures stand.
import { mapValues } from 'lodash-es';
import { picturesIn } from '../../../engine/art';
import type { Level } from '../../../engine/level';
import { PIXEL_KEYS } from '../../../formats/schema/pictures';
import {
  type Frame,
  framesOf,
  isFrameList,
  NO_PIXEL,
  type Picture,
  type PixelColors,
} from '../../../maze/picture';

export type Pictured = Pick<Level, 'art' | 'legend' | 'cast' | 'ghosts' | 'palette'>;

/** Letters and digits are handed out first, since they are the easiest to read in a row. */
const SPARE_KEYS = [/[a-z]/, /[A-Z]/, /\d/, /\W|_/].flatMap((kind) =>
  PIXEL_KEYS.filter((key) => kind.test(key)),
);

/** The wished key if it is free, or else its capital, or else any. */
export function freeKey(taken: ReadonlySet<string>, wished: string): string | undefined {
  return [wished, wished.toUpperCase(), ...SPARE_KEYS].find(
    (key) => SPARE_KEYS.includes(key) && !taken.has(key),
  );
}

export function keysOf(picture: Picture): Set<string> {
  const rows = framesOf(picture).filter((frame) => typeof frame !== 'string');
  return new Set(rows.flat().join('').replaceAll(NO_PIXEL, ''));
}

/** The keys that any picture in these settings uses. */
export function usedKeys(owner: Pictured): Set<string> {
  return new Set(picturesIn(owner).flatMap(({ picture }) => [...keysOf(picture)]));
}

/** The part of the palette that the pictures use. */
export function usedColors(owner: Pictured): PixelColors {
  const used = usedKeys(owner);
  return Object.fromEntries(Object.entries(owner.palette ?? {}).filter(([key]) => used.has(key)));
}

function mapPixels(picture: Picture, change: (key: string) => string): Picture {
  const changed = (frame: Frame): Frame =>
    typeof frame === 'string' ? frame : frame.map((row) => [...row].map(change).join(''));
  return isFrameList(picture) ? picture.map(changed) : changed(picture);
}

/** Gives the pixels of every picture other keys. The palette is left as it is. */
export function rekeyed<Owner extends Pictured>(
  owner: Owner,
  keys: ReadonlyMap<string, string>,
): Owner {
  const picture = (old: Picture): Picture => mapPixels(old, (key) => keys.get(key) ?? key);
  const row = <Row extends { readonly art?: Picture }>(old: Row): Row =>
    old.art ? { ...old, art: picture(old.art) } : old;
  const { art, legend, cast, ghosts } = owner;
  return {
    ...owner,
    ...(art && { art: mapValues(art, picture) }),
    ...(legend && { legend: mapValues(legend, row) }),
    ...(cast && {
      cast: Object.fromEntries(Object.entries(cast).map(([id, one]) => [id, row(one)])),
    }),
    ...(ghosts && { ghosts: ghosts.map((one) => (typeof one === 'string' ? one : row(one))) }),
  };
}

/** Moves the colours that `clash` to keys that neither palette has. The pictures look as they did. */
export function apartFrom<Owner extends Pictured>(
  owner: Owner,
  other: PixelColors = {},
  clashes: (key: string) => boolean = () => true,
): Owner {
  const own = Object.entries(owner.palette ?? {});
  const taken = new Set(Object.keys({ ...other, ...owner.palette }));
  const keys = new Map<string, string>();
  for (const [key, color] of own) {
    if (!other[key] || other[key] === color || !clashes(key)) continue;
    const to = freeKey(taken, key) ?? key;
    keys.set(key, to);
    taken.add(to);
  }
  if (keys.size === 0) return owner;
  const palette = Object.fromEntries(own.map(([key, color]) => [keys.get(key) ?? key, color]));
  return { ...rekeyed(owner, keys), palette };
}

/** A picture with each pixel's colour in place of its key, so that two from different palettes can be compared. */
export function inColors(picture: Picture | undefined, palette: PixelColors = {}): unknown {
  return picture && mapPixels(picture, (key) => `${palette[key] ?? key} `);
}
