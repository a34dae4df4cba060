// Who starts on which cell, for the picture.
import { groupBy, mapValues } from 'lodash-es';
import type { Grid } from '../../../maze/grid';
import { findStarts, plainCells, type Starts } from '../../../maze/starts';
import { PACMAN } from '../../../maze/tiles';
import { findZones, FLOOR } from '../../../maze/zones';
import { ghostsInPlay, type PlayingGhost } from '../cast/ghosts-in-play';
import type { DrawnLevel } from '../draft/draft-level';

export interface Starters {
  readonly ghosts: readonly PlayingGhost[];
  /** Whether the eater starts here although no `P` is painted. */
  readonly hasEater?: boolean;
}

export type StartersByCell = Partial<Record<number, Starters>>;

/** With `findsUnpainted`, this includes those whose starts the game chooses, which takes a search of the maze. */
export function startersByCell(
  level: DrawnLevel,
  grid: Grid,
  findsUnpainted: boolean,
): StartersByCell {
  const { all } = ghostsInPlay(level);
  const lacksEater = !grid.symbols.includes(PACMAN);
  const isSearched = findsUnpainted && (lacksEater || all.some(({ at }) => !at));
  const chosen = isSearched ? startsIn(grid) : undefined;
  const cellOf = ({ at, index }: PlayingGhost): number | undefined =>
    at ? grid.cellAt(at) : chosen?.ghosts.at(index % chosen.ghosts.length);
  const placed = all.filter((ghost) => cellOf(ghost) !== undefined);
  const byCell: StartersByCell = mapValues(groupBy(placed, cellOf), (ghosts) => ({ ghosts }));
  if (chosen && lacksEater) {
    byCell[chosen.pacman] = { ghosts: [], ...byCell[chosen.pacman], hasEater: true };
  }
  return byCell;
}

/** A map with no floor has no starts. */
function startsIn(grid: Grid): Starts | undefined {
  const zones = findZones(grid);
  return plainCells(grid, zones, FLOOR).length > 0 ? findStarts(grid, zones) : undefined;
}
