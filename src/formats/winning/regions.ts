// A region is a set of spots that Pacman can go round freely, so he can take all that is in it.
// A move from one region to another can't be undone until a gate opens.
import type { Maze } from '../../maze/maze';
import type { Locks } from '../../maze/tiles';
import type { Spots } from './spots';

export interface Region {
  readonly spots: number[];
  /** The regions that one move leads to. */
  readonly next: Set<Region>;
}

export interface Regions {
  /** Each region comes after all those that it leads to. */
  readonly all: readonly Region[];
  readonly bySpot: readonly Region[];
}

/** The strongly connected components while some locks are open, by Tarjan's algorithm without recursion. */
export function regionsOf(maze: Maze, { cells, next }: Spots, open: Locks): Regions {
  const isShut = (spot: number): boolean => ((maze.tiles[cells[spot]].gate ?? 0) & ~open) !== 0;
  const all: Region[] = [];
  const bySpot = new Array<Region>(cells.length);
  /** The spots that have been met and have no region yet. */
  const waiting: number[] = [];
  /** Each spot's position in `waiting`, from 1, and the lowest position that it is known to lead to. */
  const [position, lowest] = [new Int32Array(cells.length), new Int32Array(cells.length)];
  const movesTried = new Uint8Array(cells.length);

  const close = (root: number): void => {
    const region: Region = { spots: waiting.splice(position[root] - 1), next: new Set() };
    for (const spot of region.spots) bySpot[spot] = region;
    for (const spot of region.spots) {
      for (const to of next[spot]) {
        if (!isShut(to) && bySpot[to] !== region) region.next.add(bySpot[to]);
      }
    }
    all.push(region);
  };

  for (let first = 0; first < cells.length; first++) {
    for (const path = position[first] ? [] : [first]; path.length > 0;) {
      const spot = path[path.length - 1];
      if (!position[spot]) lowest[spot] = position[spot] = waiting.push(spot);
      const to = next[spot].at(movesTried[spot]);
      if (to === undefined) {
        path.pop();
        if (lowest[spot] === position[spot]) close(spot);
      } else if (!isShut(to) && !position[to]) {
        path.push(to);
      } else {
        if (!isShut(to) && !bySpot[to]) lowest[spot] = Math.min(lowest[spot], lowest[to]);
        movesTried[spot]++;
      }
    }
  }
  return { all, bySpot };
}
