// Hands out the keys of a draft's palette, and takes back those that no picture needs any more.
import { isEmpty, omit, omitBy } from 'lodash-es';
import type { PixelColors } from '../../../maze/picture';
import { hasBrokenText, playedLevel, withSettings } from './draft-level';
import type { DraftPack } from './draft-pack';
import { type Home, rebuilt, unlessEmpty, withEntries } from './legend-edits';
import { apartFrom, freeKey, type Pictured, rekeyed, usedColors, usedKeys } from './pixels';

/**
 * Readies the maze at `index` for pictures that were drawn with another palette. Gives the draft with
 * the colours that it lacked, and the pictures in its keys. Gives null if the keys run out.
 */
export function adoptColors<Guest extends Pictured>(
  contents: DraftPack,
  index: number,
  guest: Guest,
  home: Home,
): { contents: DraftPack; guest: Guest } | null {
  const { pack, levels } = contents;
  const shown = playedLevel(levels[index]).palette ?? {};
  // A picture of the pack's can't use a key that only one maze has.
  const usable = Object.keys(pack && home === 'pack' ? (pack.palette ?? {}) : shown);
  const taken = new Set(
    (home === 'pack' ? levels : [levels[index]]).flatMap((version) => {
      const { problems = [], base } = version.legendText ?? {};
      const beingTyped = problems.length > 0 ? base?.palette : undefined;
      return Object.keys({ ...playedLevel(version).palette, ...beingTyped });
    }),
  );
  const keys = new Map<string, string>();
  const palette: Record<string, string> = {};
  for (const [key, color] of Object.entries(usedColors(guest))) {
    const known = [key, ...usable].find((one) => usable.includes(one) && shown[one] === color);
    const to = known ?? freeKey(taken, key);
    if (!to) return null;
    keys.set(key, to);
    taken.add(to);
    if (!known) palette[to] = color;
  }
  return { contents: withEntries(contents, index, { palette }, home), guest: rekeyed(guest, keys) };
}

/**
 * Text with a mistake can't be given other keys, so a maze that brought some into a pack gets them
 * once it is mended. Its colours would otherwise replace those of the pack's pictures.
 */
export function withKeysApart(contents: DraftPack): DraftPack {
  const { pack, levels } = contents;
  if (!levels.some(({ keysMayClash }) => keysMayClash)) return contents;
  const apart = levels.map((version) =>
    version.keysMayClash && !hasBrokenText(version)
      ? withSettings(omit(version, 'keysMayClash'), apartFrom(version.level, pack?.palette))
      : version,
  );
  return rebuilt(pack, apart);
}

/** Drops the colours that a change has left unused. One that was typed ahead of its pictures stays. */
export function withoutIdleColors(before: DraftPack, after: DraftPack): DraftPack {
  const { pack, levels } = after;
  const hasPalette = levels.some((version) => playedLevel(version).palette);
  // Text with a mistake may have pictures that can't be read yet.
  if (!hasPalette || levels.some(hasBrokenText)) return after;
  const wasUsed = keysInUse(before);
  const thinned = (palette: PixelColors | undefined, used: Set<string>): PixelColors | undefined =>
    unlessEmpty(omitBy(palette, (_, key) => wasUsed.has(key) && !used.has(key)));
  return rebuilt(
    pack && { ...pack, palette: thinned(pack.palette, keysInUse(after)) },
    levels.map((version) => {
      const { palette } = version.level;
      if (isEmpty(palette)) return version;
      return withSettings(version, { palette: thinned(palette, usedKeys(playedLevel(version))) });
    }),
  );
}

function keysInUse({ pack = {}, levels }: DraftPack): Set<string> {
  // A maze's own pictures and its pack's are together all that it shows.
  const owners = [pack, ...levels.map(({ level }) => level)];
  return new Set(owners.flatMap((owner) => [...usedKeys(owner)]));
}
