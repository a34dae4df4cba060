// Brings a maze, or a piece of one, into a draft that has another legend and cast. Each cell keeps its
// meaning: a tile or a ghost that the draft lacks is added, under another symbol or id if need be.
// Each picture keeps its colours, under other keys if need be.
import { isEmpty, isEqual, omit, pick, pickBy, sortBy } from 'lodash-es';
import { GHOST_ART, picturesIn } from '../../../engine/art';
import { castMember } from '../../../engine/ghost-roles';
import { INHERITED } from '../../../engine/inherit';
import type { CastMember, Level } from '../../../engine/level';
import { stockGhostIds } from '../../../formats/schema/ghost-problems';
import type { OwnTile } from '../../../maze/own-tiles';
import { blankMap, repaint, type Rows } from '../map/drawing';
import { type DraftLevel, hasBrokenText, playedLevel, withSettings } from './draft-level';
import { asPack, type DraftPack, packContents } from './draft-pack';
import { freeId, freeSymbol, ownSymbols, usedIds } from './free-names';
import { TABLE_NAMES, type Tables, unlessEmpty, withEntries, withSymbol } from './legend-edits';
import { adoptColors } from './palette-edits';
import { inColors } from './pixels';

/** Cells, with the legend, the cast and the pictures that they were drawn with. */
export interface Piece extends Tables {
  readonly map: Rows;
}

interface Adoption {
  /** The draft with the tiles and the ghosts that it lacked. */
  readonly contents: DraftPack;
  /** The piece's cells in the draft's symbols. */
  readonly map: Rows;
  /** The draft's id for each of the piece's. */
  readonly ids: ReadonlyMap<string, string>;
}

/** Inserts mazes into a draft. They inherit from its pack from now on. Gives null if the symbols run out. */
export function withMazes(
  contents: DraftPack,
  added: readonly DraftLevel[],
  index: number,
): DraftPack | null {
  return added.reduce<DraftPack | null>(
    (host, version, count) => host && withMaze(host, version, index + count),
    asPack(contents),
  );
}

function withMaze(
  { pack = {}, levels }: DraftPack,
  guest: DraftLevel,
  index: number,
): DraftPack | null {
  const played = playedLevel(guest);
  const colors = unlessEmpty(
    pickBy(played.colors, (color, key) => color !== pack.colors?.[key as 'wall']),
  );
  const walls = played.walls === pack.walls ? undefined : played.walls;
  if (hasBrokenText(guest)) {
    // Text with a mistake can't be repainted, so its maze keeps all that it needs in itself.
    const kept = withSettings(guest, { ...pick(played, TABLE_NAMES), colors, walls });
    return packContents(pack, levels.toSpliced(index, 0, { ...kept, keysMayClash: true }));
  }
  const standIn = { level: { map: blankMap(3, 3) } };
  const adoption = adopt(packContents(pack, levels.toSpliced(index, 0, standIn)), index, played);
  if (!adoption) return null;
  const { contents, map, ids } = adoption;
  // A stock ghost's entry stays with the maze, since in the pack it would change the other mazes.
  const cast = unlessEmpty(
    pickBy(
      played.cast,
      (member, id) =>
        stockGhostIds().includes(id) && !areAlike(member, played, castMember(id, pack), pack),
    ),
  );
  const ghosts = played.ghosts?.map((ghost) => renamed(ghost, ids));
  const art = unlessEmpty(
    pickBy(played.art, (picture, name) => {
      // The picture of a member of the cast has moved into its entry.
      const isMoved = [...ids.keys()].some((id) => name === GHOST_ART + id);
      return !isMoved && !areAlike({ art: picture }, played, { art: pack.art?.[name] }, pack);
    }),
  );
  const own = adoptColors(contents, index, { cast, ghosts, art, palette: played.palette }, 'maze');
  if (!own) return null;
  const { palette } = own.contents.levels[index].level;
  const isPlain = isEmpty(played.legend) && isEmpty(played.cast) && isEmpty(picturesIn(played));
  const bare = isPlain
    ? guest
    : { level: { ...omit(played, INHERITED), map }, legendText: guest.legendText };
  const version = withSettings(bare, { ...own.guest, palette, colors, walls });
  return packContents(contents.pack ?? pack, contents.levels.with(index, version));
}

/** Readies the maze at `index` for a piece. Gives null if the symbols run out. */
export function adopt(draft: DraftPack, index: number, piece: Piece): Adoption | null {
  const contents = freeStockSymbols(draft, index, piece);
  if (!contents) return null;
  const host = playedLevel(contents.levels[index]);
  const { ids, cast } = adoptCast(contents, host, piece);
  const taken = ownSymbols(contents);
  const symbols = new Map<string, string>();
  const legend: Record<string, OwnTile> = {};
  const rows = Object.entries(piece.legend ?? {}).map(
    ([symbol, row]) =>
      [symbol, row.ghost ? { ghost: ids.get(row.ghost) ?? row.ghost } : row] as const,
  );
  // The rows that can keep their symbols go first, so that no other takes one of those.
  const isHosts = (row: OwnTile, symbol: string): boolean =>
    areAlike(row, piece, host.legend?.[symbol], host);
  const mustMove = ([symbol, row]: (typeof rows)[number]): boolean =>
    taken.has(symbol) && !isHosts(row, symbol);
  for (const [symbol, row] of sortBy(rows, mustMove)) {
    const known = [symbol, ...Object.keys(host.legend ?? {})].find(
      (one) => isHosts(row, one) && ![...symbols.values()].includes(one),
    );
    const to = known ?? freeSymbol(taken, symbol, row.name ?? row.ghost);
    if (!to) return null;
    symbols.set(symbol, to);
    taken.add(to);
    if (!known) legend[to] = row;
  }
  const map = repaint(piece.map, symbols);
  const colored = adoptColors(contents, index, { legend, cast, palette: piece.palette }, 'pack');
  if (!colored) return null;
  return {
    contents: withEntries(colored.contents, index, omit(colored.guest, 'palette')),
    map,
    ids,
  };
}

/** Whether two tiles or ghosts act and look the same, each with the palette of its own game. */
function areAlike<Row extends Pick<OwnTile, 'art'>>(
  one: Row,
  ones: Tables,
  other: Row | undefined,
  others: Tables,
): boolean {
  const seen = (row: Row, { palette }: Tables): object => ({
    ...row,
    art: inColors(row.art, palette),
  });
  return other !== undefined && isEqual(seen(one, ones), seen(other, others));
}

/** A member of a cast, with the picture that `art` has for its id. */
function pictured(id: string, tables: Tables): CastMember | undefined {
  const member = castMember(id, tables);
  const art = member?.art ?? tables.art?.[GHOST_ART + id];
  return member && art ? { ...member, art } : member;
}

/** Moves each of the draft's tiles that has the symbol of a twist in the piece. */
function freeStockSymbols(draft: DraftPack, index: number, piece: Piece): DraftPack | null {
  const rows = Object.entries(playedLevel(draft.levels[index]).legend ?? {});
  return rows
    .filter(([symbol]) => !piece.legend?.[symbol] && piece.map.some((row) => row.includes(symbol)))
    .reduce<DraftPack | null>((contents, [symbol, { name }]) => {
      const to = contents && freeSymbol(ownSymbols(contents), '', name);
      return to ? withSymbol(contents, index, symbol, to) : null;
    }, draft);
}

function adoptCast(
  contents: DraftPack,
  host: Tables,
  piece: Piece,
): { ids: Map<string, string>; cast: Record<string, CastMember> } {
  const taken = usedIds(contents);
  const ids = new Map<string, string>();
  const added = new Map<string, CastMember>();
  for (const id of Object.keys(piece.cast ?? {})) {
    if (stockGhostIds().includes(id)) continue;
    const member = pictured(id, piece) ?? {};
    const to = freeId(taken, id, (one) => areAlike(member, piece, pictured(one, host), host));
    ids.set(id, to);
    if (!taken.has(to)) added.set(to, member);
    taken.add(to);
  }
  return { ids, cast: Object.fromEntries(added) };
}

type ListEntry = NonNullable<Level['ghosts']>[number];

function renamed(ghost: ListEntry, ids: ReadonlyMap<string, string>): ListEntry {
  if (typeof ghost === 'string') return ids.get(ghost) ?? ghost;
  return { ...ghost, id: ids.get(ghost.id) ?? ghost.id };
}
