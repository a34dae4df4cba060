// Warnings about pictures that nobody will see, and about words that an encoding has spoilt.
import { uniq } from 'lodash-es';
import { GHOST_ART, picturesIn } from '../engine/art';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { rgbOf } from '../engine/palette';
import { framesOf, NO_PIXEL, type Picture } from '../maze/picture';
import type { Path, Problem } from '../maze/problem';
import { settingError } from './checks';
import { stockGhostIds } from './schema/ghost-problems';
import { nearestName } from './suggestion';

type Settings = Omit<Level, 'map'>;

export const UNUSED_PICTURE = 'unused-picture';
/** Colours look the same if their red, their green and their blue each differ by no more than this. */
const MOST_UNSEEN_GAP = 16;

/** Judges a pack's or a level's own pictures. `played` are the levels that show them, with all that they inherit. */
export function lookAdvice(owner: Settings, played: readonly Settings[]): Problem[] {
  return [
    ...unusedPictures(owner, played),
    ...picturesIn(owner).flatMap(({ path, picture }) => unseenPicture(path, picture, played)),
  ];
}

/** Finds each `ghost-ID` whose id no ghost has. */
export function unusedPictures({ art = {} }: Settings, played: readonly Settings[]): Problem[] {
  const ids = played.flatMap(({ cast = {}, ghosts = [] }) => [
    ...Object.keys(cast),
    ...ghosts.map((ghost) => (typeof ghost === 'string' ? ghost : ghost.id)),
  ]);
  const names = uniq([...ids, ...stockGhostIds()]);
  return Object.keys(art).flatMap((key) => {
    const id = key.slice(GHOST_ART.length);
    const isUsed = (name: string): boolean => id === name || id === name.toLowerCase();
    if (!key.startsWith(GHOST_ART) || names.some(isUsed)) return [];
    const nearest = nearestName(id, names);
    const fix = nearest
      ? `Did you mean "${GHOST_ART}${nearest}"?`
      : 'Add that ghost to "cast", or remove the picture.';
    const message = `is never shown, since no ghost has the id "${id}". ${fix}`;
    return warning(UNUSED_PICTURE, ['art', key], message);
  });
}

/** One empty frame is a blink, and one dark colour is an outline, so only a whole picture is judged. */
function unseenPicture(path: Path, picture: Picture, played: readonly Settings[]): Problem[] {
  const frames = framesOf(picture);
  if (frames.some((frame) => typeof frame === 'string')) return [];
  const pixels = uniq([...frames.flat().join('')]).filter((pixel) => pixel !== NO_PIXEL);
  if (pixels.length === 0) {
    const message = `has only "${NO_PIXEL}", so nothing is shown. Draw it, or remove it to get the stock picture.`;
    return [warning('unseen-picture', path, message)];
  }
  const isLost = ({ palette = {}, colors = {} }: Settings): boolean =>
    pixels.every((pixel) => looksAlike(palette[pixel], colors.background));
  // A wall's picture lies on the wall, and not on the background.
  if (path.join() === 'art,wall' || played.length === 0 || !played.every(isLost)) return [];
  const message = "has only the background's colour, so it can't be seen. Change one of the two.";
  return [warning('unseen-picture', path, message)];
}

/** The site chooses a background that isn't set, and a see-through colour depends on what is behind it. */
function looksAlike(one?: string, other?: string): boolean {
  const isSolid = (color?: string): color is string => !/^#(.{4}|.{8})$|^$/.test(color ?? '');
  if (!isSolid(one) || !isSolid(other)) return false;
  return rgbOf(one).every((part, index) => Math.abs(part - rgbOf(other)[index]) <= MOST_UNSEEN_GAP);
}

/** A wrong encoding leaves U+FFFD of a letter, and two question marks or ðŸ of an emoji. */
const GARBLED = /\ufffd|ðŸ|(?<!\S)\?\?(?!\?)/;

export function garbledWords(pack: Pack): Problem[] {
  return (['title', 'author', 'blurb', 'ending'] as const).flatMap((key) => {
    const [mark] = GARBLED.exec(pack[key] ?? '') ?? [];
    const message = `has "${mark}", which is what a letter or an emoji turns into when its file isn't saved as UTF-8. Type it again, and save as UTF-8.`;
    return mark ? warning('garbled-text', [key], message) : [];
  });
}

function warning(code: string, path: Path, message: string): Problem {
  return { ...settingError(code, path, message), severity: 'warning' };
}
