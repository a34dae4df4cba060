// Where a game's pictures stand, and what they are called. None of this changes play.
import { uniq } from 'lodash-es';
import type { Picture } from '../maze/picture';
import { TWISTS } from '../maze/tiles';
import type { Level } from './level';

export const WALL_STYLES = ['outline', 'solid', 'brick', 'hedge'] as const;
export type WallStyle = (typeof WALL_STYLES)[number];

/** The key in `art` for one ghost is this and its id. */
export const GHOST_ART = 'ghost-';

/** The keys of `art`, apart from those for one ghost or one kind of fruit. */
export const ART_NAMES: readonly string[] = [
  ...['pacman', 'ghost', 'frightened', 'recovering', 'eaten', 'dot', 'energizer', 'fruit', 'wall'],
  ...uniq(TWISTS.flatMap(({ className }) => tileArtNames(className))),
  'gate-open',
];

/** A twist has a general name and may have a particular one: `teleporter pair-1` is also `teleporter-1`. */
export function tileArtNames(className: string): string[] {
  const [kind, variant] = className.split(' ');
  return variant ? [kind, `${kind}-${variant.split('-').at(-1)}`] : [kind];
}

export interface PlacedPicture {
  /** Where it stands in its pack or level, such as `['legend', 'x', 'art']`. */
  readonly path: (string | number)[];
  readonly picture: Picture;
}

/** Every picture in a pack's or a level's own settings. */
export function picturesIn(
  owner: Pick<Level, 'art' | 'legend' | 'cast' | 'ghosts'>,
): PlacedPicture[] {
  const { art = {}, legend = {}, cast = {}, ghosts = [] } = owner;
  const inRows = (setting: string, rows: [string | number, object | string][]): PlacedPicture[] =>
    rows.flatMap(([key, row]) => {
      const { art: picture } = row as { art?: Picture };
      return picture === undefined ? [] : { path: [setting, key, 'art'], picture };
    });
  return [
    ...Object.entries(art).map(([name, picture]) => ({ path: ['art', name], picture })),
    ...inRows('legend', Object.entries(legend)),
    ...inRows('cast', Object.entries(cast)),
    ...inRows('ghosts', [...ghosts.entries()]),
  ];
}

/** A ghost's picture: its own, or else that of its id, or else that of all ghosts. */
export function ghostPicture(
  { id, art: own }: { readonly id: string; readonly art?: Picture },
  { art = {} }: Pick<Level, 'art'>,
): Picture | undefined {
  return own ?? art[GHOST_ART + id] ?? art[GHOST_ART + id.toLowerCase()] ?? art.ghost;
}
