// A piece that is copied takes the rows of its own tiles and ghosts, and their pictures, along, so that it can be pasted in any maze.
import { pickBy } from 'lodash-es';
import { GHOST_ART } from '../../../engine/art';
import { isObject } from '../../../formats/checks';
import { parse } from '../../../formats/parse';
import { validInherited } from '../../../formats/schema/inherited';
import { tileTable } from '../../../maze/own-tiles';
import type { Piece } from '../draft/adopt';
import type { Draft } from '../draft/draft';
import { apartFrom, usedColors } from '../draft/pixels';
import type { Rows } from './drawing';

export interface CopiedPiece extends Piece {
  /** The id of the draft that it was copied from. */
  readonly draftId?: unknown;
}

export function copiedPiece({ id, played }: Draft, map: Rows): CopiedPiece {
  const legend = pickBy(played.legend, (_, symbol) => map.some((row) => row.includes(symbol)));
  const ids = Object.values(legend).map(({ ghost }) => ghost);
  const cast = Object.fromEntries(
    Object.entries(played.cast ?? {}).filter(([one]) => ids.includes(one)),
  );
  const art = pickBy(played.art, (_, name) => ids.some((one) => name === GHOST_ART + one));
  const palette = usedColors({ legend, cast, art, palette: played.palette });
  return { map, legend, cast, art, palette, draftId: id };
}

/** A piece that stays in its draft follows what has been done to its tiles and ghosts since it was copied. */
export function upToDate(piece: CopiedPiece, { id, contents, played }: Draft): Piece {
  // Where mazes have entries of their own, one symbol may mean several things.
  const isAmbiguous =
    contents.pack &&
    contents.levels.some(({ level }) => level.legend ?? level.cast ?? level.palette);
  if (piece.draftId !== id || isAmbiguous) return piece;
  const refreshed = <Row>(
    old: Record<string, Row> = {},
    now: Record<string, Row> = {},
  ): Record<string, Row> =>
    Object.fromEntries(
      Object.entries(old).map(([key, row]) => [key, Object.hasOwn(now, key) ? now[key] : row]),
    );
  // A tile that has been removed since keeps its colours, even if their keys now mean others.
  const { legend, cast, palette } = apartFrom(piece, played.palette);
  return {
    ...piece,
    legend: refreshed(legend, played.legend),
    cast: refreshed(cast, played.cast),
    art: played.art,
    palette: { ...palette, ...played.palette },
  };
}

/** Reads a piece from the clipboard: its rows, and the JSON of the rest. Gives null if that is no piece. */
export function readPiece(cells: string, rest: string): CopiedPiece | null {
  const { value } = parse(rest);
  const written = isObject(value) ? value : {};
  const { legend, cast, art, palette } = validInherited(written);
  const map = cells.split('\n');
  const table = tileTable(legend);
  const isPiece = map[0] !== '' && [...map.join('')].every((symbol) => table.has(symbol));
  return isPiece ? { map, legend, cast, art, palette, draftId: written.draftId } : null;
}
