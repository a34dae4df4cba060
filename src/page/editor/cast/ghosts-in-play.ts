// Says which ghosts a level has, as the engine will, but without building its maze. That is quick
// enough for every stroke, and works on a map that has errors too.
import { range } from 'lodash-es';
import { lookOf, withCast } from '../../../engine/ghost-roles';
import type { LevelGhost } from '../../../engine/level';
import type { Point } from '../../../maze/point';
import { GHOST } from '../../../maze/tiles';
import { cached } from '../draft/cached';
import type { DrawnLevel } from '../draft/draft-level';
import { isGhost } from '../map/drawing';
import { ghostsOf } from './ghost-list';

/** A ghost, with what the cast says of it. */
export interface PlayingGhost extends LevelGhost {
  /** Its place among the level's ghosts. */
  readonly index: number;
  /** Which spare colour and crest it has, if its id has no art. */
  readonly look?: number;
  /** The cell that it is painted on. There is none if the game chooses its start. */
  readonly at?: Point;
}

interface GhostsInPlay {
  /** The `G` cells, and the cells of the legend's `ghost` rows, each in reading order. */
  readonly starts: readonly Point[];
  readonly castCells: readonly Point[];
  /** The ghosts of the level's list or of its rule set, which take the `G` cells. */
  readonly listed: readonly PlayingGhost[];
  readonly all: readonly PlayingGhost[];
  /** Whether each painted ghost plays once, and no other ghost plays. */
  readonly areAsPainted: boolean;
}

/** `level` has all that it inherits. */
export const ghostsInPlay = cached((level: DrawnLevel): GhostsInPlay => {
  const { map, legend = {} } = level;
  const symbolAt = ({ x, y }: Point): string => map[y][x];
  const cells = ghostCells(level);
  const starts = cells.filter((cell) => symbolAt(cell) === GHOST);
  const castCells = cells.filter((cell) => symbolAt(cell) !== GHOST);
  const hasOnlyCast = !level.ghosts && starts.length === 0 && castCells.length > 0;
  const list = hasOnlyCast ? [] : ghostsOf(level);
  const listed = range(list.length && Math.max(list.length, starts.length)).map((index) => ({
    ...withCast(list[index % list.length], level),
    index,
    at: starts.at(index % starts.length),
  }));
  const painted = castCells.map((at, count) => ({
    ...withCast(legend[symbolAt(at)].ghost ?? '', level),
    index: listed.length + count,
    at,
  }));
  const areAsPainted = listed.length === starts.length;
  const all = [...listed, ...painted].map((ghost) => ({
    ...ghost,
    look: lookOf(ghost.id, ghost.index, level),
  }));
  return { starts, castCells, listed, all, areAsPainted };
});

/** The first of a level's ghosts that has an id. If none plays, this is what the cast says of that id. */
export function ghostCalled(level: DrawnLevel, id: string): PlayingGhost & { isPlaying: boolean } {
  const playing = ghostsInPlay(level).all.find((ghost) => ghost.id === id);
  return {
    ...(playing ?? { ...withCast(id, level), index: 0, look: lookOf(id, 0, level) }),
    isPlaying: playing !== undefined,
  };
}

/** What a ghost is called: its name, or else its id. */
export function ghostName({ id, name }: LevelGhost): string {
  return name?.trim() || id[0].toUpperCase() + id.slice(1);
}

function ghostCells({ map, legend }: DrawnLevel): Point[] {
  const symbols = [GHOST, ...Object.keys(legend ?? {})].filter((one) => isGhost(one, legend));
  const rows: readonly string[] = map;
  return rows.flatMap((row, y) =>
    symbols.some((symbol) => row.includes(symbol))
      ? range(row.length).flatMap((x) => (symbols.includes(row[x]) ? { x, y } : []))
      : [],
  );
}
