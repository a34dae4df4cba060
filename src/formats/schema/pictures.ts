// What a picture, `art` and `palette` may be. A picture becomes a style, so nothing else may pass.
import { countBy, maxBy, range, uniq } from 'lodash-es';
import * as v from 'valibot';
import { ART_NAMES, GHOST_ART, picturesIn } from '../../engine/art';
import { inherit } from '../../engine/inherit';
import type { Inherited, Level } from '../../engine/level';
import { type Frame, isEmoji, isFrameList, NO_PIXEL } from '../../maze/picture';
import type { Path, Problem } from '../../maze/problem';
import { RULE_SETS } from '../../rules/rule-sets';
import { must, quote, type Schema, settingError } from '../checks';
import { suggestion } from '../suggestion';
import { MAX_COLORS, MAX_FRAMES, MAX_PICTURE_SIDE, MAX_PICTURES } from './limits';
import type { Table } from './table';
import { color, ghostId } from './values';

type Pictured = Pick<Level, 'art' | 'palette' | 'legend' | 'cast' | 'ghosts'>;

/** The characters that a palette may have as its keys. */
export const PIXEL_KEYS: readonly string[] = range(0x21, 0x7f)
  .map((code) => String.fromCharCode(code))
  .filter((key) => !`${NO_PIXEL}'"\\`.includes(key));

/** The keys of `art`, apart from those for one ghost. */
export function artNames(): string[] {
  return uniq([...ART_NAMES, ...RULE_SETS.flatMap(({ fruit }) => fruit?.kinds ?? [])]);
}

const emoji = must('one emoji, or a list of rows of pixels', v.custom(isEmoji));

const pixelRow = must(
  `a row of 1 to ${MAX_PICTURE_SIDE} pixels, in quotes`,
  v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_PICTURE_SIDE)),
);

const pixelRows = v.pipe(
  must(
    `1 to ${MAX_PICTURE_SIDE} rows of pixels`,
    v.pipe(v.array(v.unknown()), v.nonEmpty(), v.maxLength(MAX_PICTURE_SIDE)),
  ),
  v.array(pixelRow),
);

const frame = v.lazy((input) => (Array.isArray(input) ? pixelRows : emoji));

const frames = v.pipe(
  must(
    `a list of 2 to ${MAX_FRAMES} frames, or one picture`,
    v.pipe(v.array(v.unknown()), v.minLength(2), v.maxLength(MAX_FRAMES)),
  ),
  v.array(frame),
);

/** This checks a picture's form and size. `pixelProblems` checks its rows against each other and the palette. */
export const picture: Schema = v.lazy((input) => (isFrameList(input) ? frames : frame));

function isArtName(key: unknown): boolean {
  const name = String(key);
  if (name.startsWith(GHOST_ART)) return v.is(ghostId, name.slice(GHOST_ART.length));
  return artNames().includes(name);
}

export const ART: Table = {
  wanted: 'an object with a picture for each name, such as { "dot": "🧀" }',
  rows: 'pictures',
  most: MAX_PICTURES,
  key: v.custom(
    isArtName,
    ({ input }) =>
      `can't have the key ${quote(input)}. ${suggestion(String(input), [...artNames(), `${GHOST_ART}ID`])}`,
  ),
  value: picture,
};

export const PALETTE: Table = {
  wanted: 'an object with a colour for each pixel, such as { "g": "#9aa" }',
  rows: 'colours',
  most: MAX_COLORS,
  key: v.picklist(PIXEL_KEYS, ({ input }) =>
    input === NO_PIXEL
      ? `can't have the key "${NO_PIXEL}", which means no pixel. Use a letter or a digit.`
      : `can't have the key ${quote(input)}. A key is one ASCII letter, digit or sign, but no space, quote or backslash.`,
  ),
  value: color,
};

/** Finds the ragged rows and unknown pixels in a pack's or a level's own pictures. `keys` are its palette's. */
export function pixelProblems(owner: Pictured, keys: readonly string[]): Problem[] {
  return picturesIn(owner).flatMap(({ path, picture }) =>
    isFrameList(picture)
      ? picture.flatMap((one, index) => frameProblems(one, [...path, index], keys))
      : frameProblems(picture, path, keys),
  );
}

/** A frame's first ragged row, and its first unknown pixel. */
function frameProblems(rows: Frame, path: Path, keys: readonly string[]): Problem[] {
  if (typeof rows === 'string') return [];
  const problems: Problem[] = [];
  const isUnknown = (pixel: string): boolean => pixel !== NO_PIXEL && !keys.includes(pixel);
  const odd = rows.findIndex((row) => [...row].some(isUnknown));
  if (odd >= 0) {
    const pixel = [...rows[odd]].find(isUnknown) ?? '';
    const message = `has the pixel ${quote(pixel)}, which isn't in the palette. ${pixelHint(pixel, keys)}`;
    problems.push(settingError('unknown-pixel', [...path, odd], message));
  }
  const widths = rows.map((row) => [...row].length);
  const counts = countBy(widths);
  const usual = maxBy(widths, (width) => counts[width]);
  const ragged = widths.findIndex((width) => width !== usual);
  if (ragged >= 0) {
    const message = `is ${widths[ragged]} wide, and the picture is ${usual} pixels wide. Make its rows the same length, with "${NO_PIXEL}" for no pixel.`;
    problems.push(settingError('ragged-picture', [...path, ragged], message));
  }
  return problems;
}

function pixelHint(pixel: string, keys: readonly string[]): string {
  const otherCase = [pixel.toLowerCase(), pixel.toUpperCase()].find((one) => keys.includes(one));
  if (otherCase) return `Did you mean "${otherCase}"?`;
  return PIXEL_KEYS.includes(pixel)
    ? `Give it a colour in "palette", or write "${NO_PIXEL}" for no pixel.`
    : `Write "${NO_PIXEL}" for no pixel, or a key of "palette".`;
}

/** Finds too many pictures in a level with all that it inherits, wherever they stand. */
export function pictureExcess(pack: Inherited, level: Pictured): Problem[] {
  const merged = inherit(pack, level);
  const { length } = picturesIn(merged);
  // Too many in `art` alone, or in the pack alone, have an error of their own.
  const isTold =
    Object.keys(merged.art ?? {}).length > MAX_PICTURES || picturesIn(pack).length > MAX_PICTURES;
  if (length <= MAX_PICTURES || isTold) return [];
  const message = `has ${length} pictures together with those of tiles and ghosts, and the limit is ${MAX_PICTURES}. Remove some.`;
  return [settingError('bad-setting', ['art'], message)];
}
