// What `art` and `palette` may be, and whether the pictures fit the palette.
import { countBy, maxBy, uniq, uniqBy } from 'lodash-es';
import * as v from 'valibot';
import { ART_NAMES, GHOST_ART, picturesIn } from '../../engine/art';
import { inherit } from '../../engine/inherit';
import type { Inherited, Level } from '../../engine/level';
import { framesOf, isFrameList, NO_PIXEL } from '../../maze/picture';
import type { Path, Problem } from '../../maze/problem';
import { RULE_SETS } from '../../rules/rule-sets';
import { quote, settingError } from '../checks';
import { counted } from '../plural';
import { nearestName } from '../suggestion';
import { MAX_COLORS, MAX_PICTURES } from './limits';
import { stockGhostIds } from './ghost-problems';
import { impossiblePixel, picture, PIXEL_KEYS } from './picture-form';
import type { Table } from './table';
import { color, ghostId, ID_RULE } from './values';

type Pictured = Pick<Level, 'art' | 'palette' | 'legend' | 'cast' | 'ghosts'>;

export { picture, PIXEL_KEYS };

/** The keys of `art`, apart from those for one ghost. */
export function artNames(): string[] {
  return uniq([...ART_NAMES, ...RULE_SETS.flatMap(({ fruit }) => fruit?.kinds ?? [])]);
}

/** What people call our pictures. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  eater: 'pacman',
  player: 'pacman',
  hero: 'pacman',
  enemy: 'ghost',
  scared: 'frightened',
  eyes: 'eaten',
  pellet: 'dot',
};

function isArtName(key: unknown): boolean {
  const name = String(key);
  if (name.startsWith(GHOST_ART)) return v.is(ghostId, name.slice(GHOST_ART.length));
  return artNames().includes(name);
}

function artKeyHint(key: string): string {
  if (key.length === 1) return `A tile's picture goes in its row of "legend", as "art".`;
  const small = key.toLowerCase();
  if (Object.hasOwn(OTHER_NAMES, small)) return `Did you mean "${OTHER_NAMES[small]}"?`;
  if (stockGhostIds().includes(small)) return `Did you mean "${GHOST_ART}${small}"?`;
  const [, id] = /^ghost(?!s$)[-_ ]?([^-_ ].*)/i.exec(key) ?? [];
  if (v.is(ghostId, id)) return `Did you mean "${GHOST_ART}${id.toLowerCase()}"?`;
  if (id) return `A ghost's id is ${ID_RULE}.`;
  // A short name such as "tom" is near to "dot", and is more likely a ghost's id.
  const nearest = nearestName(
    key,
    artNames().filter((name) => name[0] === small[0]),
  );
  if (nearest) return `Did you mean "${nearest}"?`;
  return `One ghost's key is "${GHOST_ART}" and its id. The others are: ${artNames().join(', ')}.`;
}

export const ART: Table = {
  wanted: 'an object with a picture for each name, such as { "dot": "🧀" }',
  rows: 'pictures',
  most: MAX_PICTURES,
  key: v.custom(
    isArtName,
    ({ input }) => `can't have the key ${quote(input)}. ${artKeyHint(String(input))}`,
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
      : `can't have the key ${quote(input)}. A key is one ASCII letter, digit or sign, but no space, quote, backslash or question mark.`,
  ),
  value: color,
};

/**
 * Finds the ragged rows and unknown pixels in a pack's or a level's own pictures. `keys` are its
 * palette's. An unknown pixel gets one error, however many pictures have it.
 */
export function pixelProblems(owner: Pictured, keys: readonly string[]): Problem[] {
  const known = new Set([NO_PIXEL, ...keys]);
  const unknownIn = (row: string): string | undefined => [...row].find((one) => !known.has(one));
  const drawn = picturesIn(owner)
    .flatMap(({ path, picture }) =>
      framesOf(picture).map((rows, index) => ({
        rows,
        path: isFrameList(picture) ? [...path, index] : path,
      })),
    )
    .flatMap(({ rows, path }) => (typeof rows === 'string' ? [] : { rows, path }));
  const unknown = drawn.flatMap(({ rows, path }) => {
    const y = rows.findIndex(unknownIn);
    return y < 0
      ? []
      : { path: [...path, y], ...pixelMistake(unknownIn(rows[y]) as string, rows[y], keys) };
  });
  return [
    ...uniqBy(unknown, 'cause').map(({ path, message }) =>
      settingError('unknown-pixel', path, message),
    ),
    ...drawn.flatMap(({ rows, path }) => raggedRow(rows, path, unknownIn)),
  ];
}

/** Mistakes with the same cause are mended in the same way. */
function pixelMistake(
  pixel: string,
  row: string,
  keys: readonly string[],
): { cause: string; message: string } {
  if (!PIXEL_KEYS.includes(pixel)) {
    const message = impossiblePixel(pixel, row);
    return { cause: message, message };
  }
  const has = `has the pixel ${quote(pixel)}`;
  if (keys.length === 0) {
    const message = `${has}, and there is no palette. Add one, such as "palette": { ${quote(pixel)}: "green" }.`;
    return { cause: 'no palette', message };
  }
  const otherCase = [pixel.toLowerCase(), pixel.toUpperCase()].find((one) => keys.includes(one));
  const fix = otherCase
    ? `Did you mean "${otherCase}"?`
    : `Give it a colour in "palette", or write "${NO_PIXEL}" for no pixel.`;
  return { cause: pixel, message: `${has}, which isn't in the palette. ${fix}` };
}

/** Finds the first row that isn't as wide as most. A character that is no pixel makes all widths doubtful. */
function raggedRow(
  rows: readonly string[],
  path: Path,
  unknownIn: (row: string) => unknown,
): Problem[] {
  const counts = countBy(rows, 'length');
  const usual = maxBy(rows, ({ length }) => counts[length])?.length ?? 0;
  const y = rows.findIndex(({ length }) => length !== usual);
  // An extra pixel that is unknown has its error already.
  const isTold = (row: string): boolean =>
    row.length === usual + 1 && [...row].filter(unknownIn).length === 1;
  if (y < 0 || isTold(rows[y]) || /[^!-~]|\?/.test(rows.join(''))) return [];
  const message = `has ${counted(rows[y].length, 'pixel')}, and the picture is ${usual} wide. Make its rows the same length, with "${NO_PIXEL}" for no pixel.`;
  return [settingError('ragged-picture', [...path, y], message)];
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
