// What the forms do to a draft's cast. `index` is the place of the maze on show.
import { findKey, isUndefined, omit, omitBy } from 'lodash-es';
import { GHOST_ART } from '../../../engine/art';
import { castMember } from '../../../engine/ghost-roles';
import type { CastMember, Level } from '../../../engine/level';
import { stockGhostIds } from '../../../formats/schema/ghost-problems';
import type { Point } from '../../../maze/point';
import { EMPTY } from '../../../maze/tiles';
import { type DraftLevel, hasBrokenText, playedLevel, withSettings } from '../draft/draft-level';
import { type DraftPack, withLevels } from '../draft/draft-pack';
import { freeId, freeSymbol, ownSymbols, usedIds } from '../draft/free-names';
import { mazesSharing, withEntries, withoutTile } from '../draft/legend-edits';
import { paint, type Rows } from '../map/drawing';
import { ghostsOf } from './ghost-list';
import { ghostsInPlay } from './ghosts-in-play';
import { withDrawing, withPaintedGhosts } from './painted-ghosts';
import type { ReadyGhost } from './ready-ghosts';

const NO_MIRRORS = { leftRight: false, topBottom: false };

/** The symbol that paints a ghost, if it has one. */
export function symbolOfGhost({ legend }: Level, id: string): string | undefined {
  return findKey(legend, ({ ghost }) => ghost === id);
}

/** Adds a member to the cast, with a brush. Gives null if the symbols have run out. */
export function withReadyGhost(
  contents: DraftPack,
  index: number,
  ready: ReadyGhost,
): { contents: DraftPack | null; id: string } {
  const id = freeId(usedIds(contents), ready.id);
  // A second sleeper is called "Sleeper 2", after its id.
  const name = ready.member.name + id.slice(ready.id.length).replace('-', ' ');
  const cast = withEntries(contents, index, { cast: { [id]: { ...ready.member, name } } });
  return { contents: withBrush(cast, index, id, ready.symbols), id };
}

/** Gives a ghost a row of the legend, with which it can be painted. Gives null if the symbols have run out. */
export function withBrush(
  contents: DraftPack,
  index: number,
  id: string,
  wished = '',
): DraftPack | null {
  const member = castMember(id, playedLevel(contents.levels[index]));
  const symbol = freeSymbol(ownSymbols(contents), wished, member?.name ?? id);
  if (!symbol) return null;
  const cast = member || stockGhostIds().includes(id) ? {} : { [id]: {} };
  return withEntries(contents, index, { legend: { [symbol]: { ghost: id } }, cast });
}

/** Changes a member. The maze's list would overrule the cast, so it loses its own values for those settings. */
export function withMember(
  contents: DraftPack,
  index: number,
  id: string,
  change: CastMember,
): DraftPack {
  const version = contents.levels[index];
  const member = omitBy({ ...castMember(id, playedLevel(version)), ...change }, isUndefined);
  const ghosts = version.level.ghosts?.map((entry) =>
    typeof entry === 'string' || entry.id !== id
      ? entry
      : { ...omit(entry, Object.keys(change)), id },
  );
  const levels = contents.levels.with(index, withSettings(version, { ghosts }));
  return withEntries(withLevels(contents, levels), index, { cast: { [id]: member } });
}

/** Changes the entry of a maze's list that gives the ghost at `place`, and leaves the others with its id as they are. */
export function listWithChange(level: Level, place: number, change: CastMember): Level['ghosts'] {
  const ghosts = ghostsOf(level);
  const at = place % ghosts.length;
  return ghosts.with(at, { ...ghosts[at], ...change });
}

/** Takes a member out of the cast and off the maps. A stock ghost keeps its `G` cells, with its usual settings. */
export function withoutMember(contents: DraftPack, index: number, id: string): DraftPack {
  const sharing = mazesSharing(contents, index, 'cast', id);
  const places = sharing.map((version) => contents.levels.indexOf(version));
  const unpainted = places.reduce((changed, at) => {
    const { legend = {} } = playedLevel(changed.levels[at]);
    const symbols = Object.keys(legend).filter((symbol) => legend[symbol].ghost === id);
    return symbols.reduce((left, symbol) => withoutTile(left, at, symbol), changed);
  }, contents);
  const levels = unpainted.levels.map((version, at) =>
    places.includes(at) && !stockGhostIds().includes(id) ? unlisted(version, id) : version,
  );
  const art = stockGhostIds().includes(id) ? {} : { [GHOST_ART + id]: undefined };
  return withEntries(withLevels(unpainted, levels), index, { cast: { [id]: undefined }, art });
}

/** Erases every ghost of a maze, so that none plays. */
export function withNoGhosts(version: DraftLevel): DraftLevel {
  const { starts, castCells } = ghostsInPlay(playedLevel(version));
  const map = erased(version.level.map, [...starts, ...castCells]);
  return withPaintedGhosts(withDrawing(version, map));
}

/** Takes a ghost out of a maze's list, and erases the `G` cells that only it starts on. */
function unlisted(version: DraftLevel, id: string): DraftLevel {
  const others = (level: Level): Level['ghosts'] => ghostsOf(level).filter((one) => one.id !== id);
  const { listed, areAsPainted } = ghostsInPlay(playedLevel(version));
  const own = listed.filter((ghost) => ghost.id === id);
  if (own.length === 0) return version;
  if (!areAsPainted || hasBrokenText(version)) {
    return withSettings(version, { ghosts: others(version.level) });
  }
  const map = erased(
    version.level.map,
    own.flatMap(({ at }) => at ?? []),
  );
  return omit(withDrawing(version, map), 'erasedGhosts');
}

function erased(map: Rows, cells: readonly Point[]): Rows {
  return paint(map, cells, EMPTY, NO_MIRRORS);
}
