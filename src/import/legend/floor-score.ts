import type { ValueGrid } from './value-grid';

/** What a map looks like when some kinds of value are open and the others are wall. */
export interface FloorScore {
  /** The cells of the open region that has the most cells of the main kind. */
  readonly floor: readonly number[];
  readonly isFloor: Uint8Array;
  /** Marks the floor that is part of a square of four open cells, which never occurs in a corridor. */
  readonly isRoomy: Uint8Array;
  readonly deadEnds: number;
  /** How much it looks like a maze. A good one scores about 1 for each cell of corridor. */
  readonly score: number;
}

// These are the points that a cell of floor scores. Kinds other than the main one score less, since
// they only connect it.
/** The unit of every weight that is added to a floor's score. */
const CORRIDOR = 1;
const OTHER_CORRIDOR = 0.3;
/** A block of wall looks like a room, so a room earns next to nothing. */
const ROOM = 0.1;
export const OTHER_ROOM = -0.3;
/** Walls have many loose ends, and corridors few. */
const DEAD_END = -2;
/** This outweighs `CORRIDOR`, so that the outer wall is not mistaken for a corridor. */
const ON_EDGE = -1.5;
const OTHER_ON_EDGE = -0.2;
/**
 * This is scaled by the share of the floor that is cut off. A sealed house costs little, and half a
 * maze costs a lot.
 */
const CUT_OFF = -3;

export function scoreFloor(grid: ValueGrid, isOpen: readonly boolean[], main: number): FloorScore {
  const { kinds, neighbours, width } = grid;
  const { region: floor, held } = bestRegion(grid, isOpen, main);
  const isFloor = new Uint8Array(kinds.length);
  const isRoomy = new Uint8Array(kinds.length);
  for (let index = 0; index < floor.length; index++) isFloor[floor[index]] = 1;
  for (let index = 0; index < floor.length; index++) {
    const cell = floor[index];
    const below = cell + width;
    const hasSquare = below < kinds.length && (cell + 1) % width > 0;
    if (hasSquare && isFloor[cell + 1] && isFloor[below] && isFloor[below + 1]) {
      isRoomy[cell] = isRoomy[cell + 1] = isRoomy[below] = isRoomy[below + 1] = 1;
    }
  }

  const total = grid.cellsOf[main].length;
  let score = (CUT_OFF * (total - held) ** 2) / total;
  let deadEnds = 0;
  for (let index = 0; index < floor.length; index++) {
    const cell = floor[index];
    let exits = 0;
    let mainExits = 0;
    for (let way = 0; way < 4; way++) {
      const next = neighbours[4 * cell + way];
      // A corridor wraps round as a tunnel only if it runs into the edge, and not if it runs along
      // the edge.
      const wraps = way < 2 ? next > cell : next < cell;
      if (!wraps || isFloor[neighbours[4 * cell + (way ^ 2)]]) exits += isFloor[next];
      if (kinds[next] === main) mainExits++;
    }
    if (exits < 2) deadEnds++;
    if (kinds[cell] === main) score += isRoomy[cell] ? ROOM : CORRIDOR;
    else if (isRoomy[cell]) score += OTHER_ROOM;
    // A lone cell between two corridors may as well be a thin wall.
    else if (exits > mainExits) score += OTHER_CORRIDOR;
    if (grid.isOnEdge(cell)) score += kinds[cell] === main ? ON_EDGE : OTHER_ON_EDGE;
  }
  return { floor, isFloor, isRoomy, deadEnds, score: score + DEAD_END * deadEnds };
}

/** Finds the connected region of open kinds that has the most cells of the main kind. */
function bestRegion(
  { kinds, neighbours, cellsOf, isPadding }: ValueGrid,
  isOpen: readonly boolean[],
  main: number,
): { region: number[]; held: number } {
  const seen = isPadding.slice();
  let best = { region: [] as number[], held: 0 };
  for (const first of cellsOf[main]) {
    if (seen[first]) continue;
    seen[first] = 1;
    const region = [first];
    let held = 0;
    for (let next = 0; next < region.length; next++) {
      const cell = region[next];
      if (kinds[cell] === main) held++;
      for (let way = 0; way < 4; way++) {
        const beside = neighbours[4 * cell + way];
        if (seen[beside] || !isOpen[kinds[beside]]) continue;
        seen[beside] = 1;
        region.push(beside);
      }
    }
    if (held > best.held) best = { region, held };
  }
  return best;
}
