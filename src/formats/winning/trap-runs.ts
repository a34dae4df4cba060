// Pulsing traps that touch and keep the same time are a run, which Pacman must leave before it fires.
import { sumBy, uniq } from 'lodash-es';
import { toTicks } from '../../engine/units';
import { opposite } from '../../maze/direction';
import { isDeadlyTo } from '../../maze/own-tiles';
import type { Tile } from '../../maze/tiles';
import { crossingTicks, type Pace } from './pace';
import type { Terms } from './terms';

export interface TrapRun {
  /** The ticks to cross each of its cells. */
  readonly cells: ReadonlyMap<number, number>;
  /** The ticks to cross them all. */
  readonly ticks: number;
  readonly offTicks: number;
}

/** The runs that need timing. One that he can cross there and back while it is off is as good as floor. */
export function longRuns(terms: Terms, pace: Pace): TrapRun[] {
  const { maze } = terms;
  const beatOf = (tile: Tile): string | undefined =>
    isDeadlyTo('pacman', tile) ? tile.own?.pulse?.join() : undefined;
  const beats = uniq(maze.usedTiles.flatMap((tile) => beatOf(tile) ?? []));
  if (beats.length === 0) return [];
  const ticksOn = crossingTicks(terms, pace);
  return beats
    .flatMap((beat) => {
      const tiles = new Set(maze.usedTiles.filter((tile) => beatOf(tile) === beat));
      const isTrap = (cell: number): boolean => tiles.has(maze.tiles[cell]);
      // He can't wait on an arrow. The fastest walk may yet cross one while the traps are on.
      const isLink = (cell: number): boolean => {
        const { arrow } = maze.tiles[cell];
        if (pace === 'fastest' || arrow === undefined) return false;
        return [arrow, opposite(arrow)].every((way) => isTrap(maze.neighbour(cell, way)));
      };
      const offTicks = toTicks([...tiles][0].own?.pulse?.[1] ?? 0);
      return maze
        .regions((cell) => isTrap(cell) || isLink(cell))
        .map((cells) => ({ cells, offTicks }));
    })
    .map(({ cells, offTicks }) => ({
      cells: new Map(cells.map((cell) => [cell, ticksOn(cell)])),
      ticks: sumBy(cells, ticksOn),
      offTicks,
    }))
    .filter(({ ticks, offTicks }) => ticks * 2 > offTicks);
}
