// Pulsing traps that touch and keep the same time are a run, which Pacman must leave before it fires.
import { sumBy, uniq } from 'lodash-es';
import { toTicks } from '../../engine/units';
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
      return maze.regions((cell) => tiles.has(maze.tiles[cell]));
    })
    .map((cells) => ({
      cells: new Map(cells.map((cell) => [cell, ticksOn(cell)])),
      ticks: sumBy(cells, ticksOn),
      offTicks: toTicks(maze.tiles[cells[0]].own?.pulse?.[1] ?? 0),
    }))
    .filter(({ ticks, offTicks }) => ticks * 2 > offTicks);
}
