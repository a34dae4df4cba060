// The stylesheet for one level's pictures. Only checked names and encoded images go into it.
import { compact, uniq, uniqBy } from 'lodash-es';
import { ART_NAMES, GHOST_ART, ghostPicture } from '../../engine/art';
import { digest } from '../../engine/digest';
import { castMember } from '../../engine/ghost-roles';
import type { Level, LevelGhost } from '../../engine/level';
import type { Picture } from '../../maze/picture';
import { TWISTS } from '../../maze/tiles';
import { spriteOf } from './sprite';
import { ghostsWithId, spriteRules } from './sprite-rules';
import { ownTileRules } from './tile-rules';

/** The parts of a level that say how it looks. */
export type Pictured = Pick<Level, 'art' | 'palette' | 'legend' | 'cast' | 'ghosts'>;

interface GhostArt {
  readonly selector: string;
  readonly picture: Picture;
}

/** Any other name could end its selector. */
const CLASS_NAME = /^[\w-]+$/;

/** `root` is a selector for the element that holds the game. */
export function levelRules(level: Pictured, root: string): string {
  const { art = {}, palette, legend = {} } = level;
  const ghosts = ghostArt(level);
  const fruits = Object.keys(art).filter(
    (name) => CLASS_NAME.test(name) && !ART_NAMES.includes(name) && !name.startsWith(GHOST_ART),
  );
  const pictures = new Map([
    ...Object.entries(art),
    ...ghosts.map(({ selector, picture }) => [selector, picture] as const),
  ]);
  const rules = spriteRules({
    ghosts: ghosts.map(({ selector }) => [selector, selector]),
    fruits,
    twists: TWISTS,
  });
  const named = [...rules].map(([name, write]) => {
    const picture = pictures.get(name);
    return picture ? write(spriteOf(picture, palette, root)) : '';
  });
  const tiles = Object.entries(legend).map(([symbol, own]) =>
    own?.art ? ownTileRules(spriteOf(own.art, palette, root), symbol, own) : '',
  );
  const css = [...named, ...tiles].join('');
  return css && `@media not (forced-colors:active){${css}}`;
}

/** The pictures that go with ids, and then those that an entry of `ghosts` has for itself alone. */
function ghostArt(level: Pictured): GhostArt[] {
  const { art = {}, cast = {}, legend = {}, ghosts = [] } = level;
  const listed = compact(ghosts).map((one): LevelGhost =>
    typeof one === 'string' ? { id: one } : one,
  );
  const painted = compact(Object.values(legend).map((own) => own?.ghost));
  const named = Object.keys(art).filter((name) => name.startsWith(GHOST_ART));
  const ids = uniq([
    ...named.map((name) => name.slice(GHOST_ART.length)),
    ...Object.keys(cast),
    ...listed.map(({ id }) => id),
    ...painted,
  ]).filter((id) => typeof id === 'string' && CLASS_NAME.test(id));

  const pictureOfId = (id: string): Picture | undefined => {
    const entries = listed.filter((ghost) => ghost.id === id);
    const allHaveOwn = !painted.includes(id) && entries.every((ghost) => ghost.art);
    const own = allHaveOwn ? entries[0]?.art : undefined;
    return ghostPicture({ id, art: own ?? castMember(id, level)?.art }, level);
  };
  const byId = ids.flatMap((id) => {
    const picture = pictureOfId(id);
    return picture && picture !== art.ghost ? { selector: ghostsWithId(id), picture } : [];
  });
  const byEntry = listed.flatMap(({ id, art: picture }) => {
    if (!picture || !ids.includes(id) || picture === pictureOfId(id)) return [];
    // The picture's digest tells apart ghosts that share an id.
    const wearer = `[data-picture="${digest(picture)}"]`;
    return { selector: `:is(${wearer},${wearer}>*)`, picture };
  });
  return [...byId, ...uniqBy(byEntry, 'selector')];
}
