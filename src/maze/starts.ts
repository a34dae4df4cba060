import type { Grid } from './grid';
import type { Point } from './point';
import { FRUIT, GHOST, isEdible, PLAYER, WALL } from './symbols';
import { FLOOR, HOUSE, SOLID } from './zones';

export interface Starts {
  readonly player: number;
  /** One cell for each `G` in reading order, or the cells chosen for a map that has none. */
  readonly ghosts: readonly number[];
  readonly fruit: number;
}

/** How many steps a start that we choose keeps between the player and the ghosts. */
const SAFE_STEPS = 8;
const CHOSEN_SEATS = 4;

/** Reads `P`, `G` and `F` from the map, and chooses cells for those that it lacks. */
export function findStarts(grid: Grid, zones: Uint8Array): Starts {
  const floor = grid.cellsWhere((_, cell) => zones[cell] === FLOOR);
  const marked = (wanted: string): number[] => grid.cellsWhere((symbol) => symbol === wanted);
  const down = (share: number): Point => ({
    x: Math.floor(grid.width / 2),
    y: Math.floor(grid.height * share),
  });

  const safeFrom = (others: number[]): number[] => {
    if (others.length === 0) return floor;
    const steps = grid.distancesTo(others, (cell) => grid.symbols[cell] !== WALL);
    const farthest = floor.reduce((most, cell) => Math.max(most, steps[cell]), 0);
    return floor.filter((cell) => steps[cell] >= Math.min(SAFE_STEPS, farthest));
  };

  // A bare cell near the usual spot is most likely where the designer meant the player to be.
  const choosePlayer = (): number => {
    const safe = safeFrom(marked(GHOST).filter((cell) => zones[cell] !== SOLID));
    const spot = down(0.75);
    const bare = safe.filter((cell) => {
      const { x, y } = grid.pointOf(cell);
      return !isEdible(grid.symbols[cell]) && Math.abs(x - spot.x) + Math.abs(y - spot.y) <= 2;
    });
    return grid.nearest(bare.length > 0 ? bare : safe, spot);
  };
  const player = marked(PLAYER).at(0) ?? choosePlayer();
  const safe = safeFrom([player]);

  const chooseGhosts = (): number[] => {
    const house = grid.cellsWhere((_, cell) => zones[cell] === HOUSE);
    const free = new Set(house.length > 0 ? house : safe);
    const seats: number[] = [];
    while (free.size > 0 && seats.length < CHOSEN_SEATS) {
      const seat = grid.nearest([...free], down(0.45));
      free.delete(seat);
      seats.push(seat);
    }
    return seats;
  };
  const letOut = (cell: number): number =>
    zones[cell] === SOLID ? grid.nearest(safe, grid.pointOf(cell)) : cell;
  const ghosts = marked(GHOST).length > 0 ? marked(GHOST).map(letOut) : chooseGhosts();

  const fruitSpot = marked(FRUIT).at(0);
  const awayFromPlayer = floor.length > 1 ? floor.filter((cell) => cell !== player) : floor;
  const fruit = grid.nearest(
    awayFromPlayer,
    fruitSpot === undefined ? down(0.55) : grid.pointOf(fruitSpot),
  );
  return { player, ghosts, fruit };
}
