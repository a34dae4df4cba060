// What the Look pane does to a draft's pictures. `index` is the place of the maze on show.
import { isEqual, isUndefined, omitBy } from 'lodash-es';
import { picturesIn } from '../../../engine/art';
import { castMember, withCast } from '../../../engine/ghost-roles';
import type { Level } from '../../../engine/level';
import type { Picture, PixelColors } from '../../../maze/picture';
import { playedLevel, withSettings } from '../draft/draft-level';
import type { DraftPack } from '../draft/draft-pack';
import { type Home, isOwnEntry, rebuilt, withEntries } from '../draft/legend-edits';
import { adoptColors } from '../draft/palette-edits';

/** Where a picture is written: under a name in `art`, or in a tile's, a member's or a listed ghost's row. */
export type Place =
  | readonly [table: 'art' | 'legend' | 'cast', key: string]
  | readonly [table: 'ghosts', index: number];

/** A picture with the palette that it was drawn with. */
export interface Artwork {
  readonly picture: Picture;
  readonly palette?: PixelColors;
}

export function pictureAt(level: Level, place: Place): Picture | undefined {
  return picturesIn(level).find(({ path }) => isEqual(path.slice(0, 2), place))?.picture;
}

export function homeOf(contents: DraftPack, index: number, [table, key]: Place): Home {
  return table === 'ghosts' || isOwnEntry(contents, index, table, key) ? 'maze' : 'pack';
}

/** Puts a picture in a place, and adds its colours to the palette. Gives null if the keys run out. */
export function withPicture(
  contents: DraftPack,
  index: number,
  place: Place,
  { picture, palette }: Artwork,
  home = homeOf(contents, index, place),
): DraftPack | null {
  const colored = adoptColors(contents, index, { art: { picture }, palette }, home);
  return colored && written(colored.contents, index, place, colored.guest.art.picture, home);
}

/** A maze that had a picture of its own goes back to its pack's, and otherwise to the stock one. */
export function withoutPicture(contents: DraftPack, index: number, place: Place): DraftPack {
  return written(contents, index, place, undefined, homeOf(contents, index, place));
}

/** Makes the picture that a maze shows under a name its own, or else that of the whole pack. */
export function withHome(
  contents: DraftPack,
  index: number,
  name: string,
  home: Home,
): DraftPack | null {
  const place = ['art', name] as const;
  const { art, palette } = playedLevel(contents.levels[index]);
  if (!art?.[name] || homeOf(contents, index, place) === home) return contents;
  const left = home === 'pack' ? withoutPicture(contents, index, place) : contents;
  return withPicture(left, index, place, { picture: art[name], palette }, home);
}

function written(
  contents: DraftPack,
  index: number,
  [table, key]: Place,
  art: Picture | undefined,
  home: Home,
): DraftPack {
  const version = contents.levels[index];
  const played = playedLevel(version);
  const changed = <Row extends object>(row?: Row): Row =>
    omitBy({ ...row, art }, isUndefined) as Row;
  if (table === 'ghosts') {
    const ghosts = played.ghosts?.map((ghost, at) =>
      at === key ? changed(withCast(ghost, {})) : ghost,
    );
    return rebuilt(contents.pack, contents.levels.with(index, withSettings(version, { ghosts })));
  }
  const entry =
    table === 'art'
      ? art
      : changed(table === 'legend' ? played.legend?.[key] : castMember(key, played));
  return withEntries(contents, index, { [table]: { [key]: entry } }, home);
}
