// Brings a maze, or a piece of one, into a draft that has another legend and cast. Each cell keeps its
// meaning: a tile or a ghost that the draft lacks is added, under another symbol or id if need be.
import { isEmpty, isEqual, omit, pickBy, sortBy } from 'lodash-es';
import { castMember } from '../../../engine/ghost-roles';
import { INHERITED } from '../../../engine/inherit';
import type { CastMember, Level } from '../../../engine/level';
import { stockGhostIds } from '../../../formats/schema/ghost-problems';
import type { OwnTile } from '../../../maze/own-tiles';
import { blankMap, repaint, type Rows } from '../map/drawing';
import { type DraftLevel, hasBrokenText, playedLevel, withSettings } from './draft-level';
import { asPack, type DraftPack, packContents } from './draft-pack';
import { freeId, freeSymbol, ownSymbols, usedIds } from './free-names';
import { type LegendAndCast, unlessEmpty, withEntries, withSymbol } from './legend-edits';

/** Cells, with the legend and the cast that they were drawn with. */
export interface Piece extends LegendAndCast {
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
  if (hasBrokenText(guest)) {
    // Text with a mistake can't be repainted, so its maze keeps all that it needs in itself.
    const kept = withSettings(guest, { legend: played.legend, cast: played.cast, colors });
    return packContents(pack, levels.toSpliced(index, 0, kept));
  }
  const standIn = { level: { map: blankMap(3, 3) } };
  const adoption = adopt(packContents(pack, levels.toSpliced(index, 0, standIn)), index, played);
  if (!adoption) return null;
  const { contents, map, ids } = adoption;
  // A stock ghost's entry stays with the maze, since in the pack it would change the other mazes.
  const cast = unlessEmpty(
    pickBy(
      played.cast,
      (member, id) => stockGhostIds().includes(id) && !isEqual(member, castMember(id, pack)),
    ),
  );
  const ghosts = played.ghosts?.map((ghost) => renamed(ghost, ids));
  const isPlain = isEmpty(played.legend) && isEmpty(played.cast);
  const bare = isPlain
    ? guest
    : { level: { ...omit(played, INHERITED), map }, legendText: guest.legendText };
  const version = withSettings(bare, { cast, colors, ghosts });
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
  const mustMove = ([symbol, row]: (typeof rows)[number]): boolean =>
    taken.has(symbol) && !isEqual(row, host.legend?.[symbol]);
  for (const [symbol, row] of sortBy(rows, mustMove)) {
    const known = [symbol, ...Object.keys(host.legend ?? {})].find(
      (one) => isEqual(row, host.legend?.[one]) && ![...symbols.values()].includes(one),
    );
    const to = known ?? freeSymbol(taken, symbol, row.name ?? row.ghost);
    if (!to) return null;
    symbols.set(symbol, to);
    taken.add(to);
    if (!known) legend[to] = row;
  }
  const map = repaint(piece.map, symbols);
  return { contents: withEntries(contents, index, { legend, cast }), map, ids };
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
  host: LegendAndCast,
  piece: Piece,
): { ids: Map<string, string>; cast: Record<string, CastMember> } {
  const taken = usedIds(contents);
  const ids = new Map<string, string>();
  const added = new Map<string, CastMember>();
  for (const [id, member] of Object.entries(piece.cast ?? {})) {
    if (stockGhostIds().includes(id)) continue;
    const to = freeId(taken, id, (one) => isEqual(member, castMember(one, host)));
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
