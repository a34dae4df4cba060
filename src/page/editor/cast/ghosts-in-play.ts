// Says which ghosts a level has, as the engine will, but without building its maze. That is quick
// enough for every stroke, and works on a map that has errors too.
import { isEqual, omit, range } from 'lodash-es';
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
  const placed = (ghost: LevelGhost | string, index: number, at?: Point): PlayingGhost => {
    const whole = withCast(ghost, level);
    return { ...whole, index, at, look: lookOf(whole.id, index, level) };
  };
  const listed = range(list.length && Math.max(list.length, starts.length)).map((index) =>
    placed(list[index % list.length], index, starts.at(index % starts.length)),
  );
  const painted = castCells.map((at, count) =>
    placed(legend[symbolAt(at)].ghost ?? '', listed.length + count, at),
  );
  const areAsPainted = listed.length === starts.length;
  return { starts, castCells, listed, all: [...listed, ...painted], areAsPainted };
});

/** A level's ghost that has an id: one that the legend starts, or else a listed one. If none plays, this is what the cast says of that id. */
export function ghostCalled(level: DrawnLevel, id: string): PlayingGhost & { isPlaying: boolean } {
  const { all, listed } = ghostsInPlay(level);
  const playing = [...all.slice(listed.length), ...listed].find((ghost) => ghost.id === id);
  return {
    ...(playing ?? { ...withCast(id, level), index: 0, look: lookOf(id, 0, level) }),
    isPlaying: playing !== undefined,
  };
}

/** Whether the ghosts in play that have an id differ, as a level's list can make them. */
export function areNamesakesUnlike(level: DrawnLevel, id: string): boolean {
  const [first, ...others] = ghostsInPlay(level)
    .all.filter((ghost) => ghost.id === id)
    .map((ghost) => omit(ghost, 'index', 'look', 'at'));
  return others.some((other) => !isEqual(other, first));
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
