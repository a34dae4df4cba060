import type { Grid } from './grid';
import type { Point } from './point';
import { FRUIT, GHOST, isEdible, PLAYER } from './symbols';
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
  const house = grid.cellsWhere((_, cell) => zones[cell] === HOUSE);

  /** The floor at least `enough` steps from all the others, or else as far as can be. */
  const farFrom = (others: number[], enough = SAFE_STEPS): number[] => {
    const passesDoors = others.some((cell) => zones[cell] === HOUSE);
    const steps = grid.distancesTo(others, (cell) =>
      passesDoors ? zones[cell] !== SOLID : zones[cell] === FLOOR,
    );
    const farthest = floor.reduce((most, cell) => Math.max(most, steps[cell]), 0);
    return floor.filter((cell) => steps[cell] >= Math.min(enough, farthest));
  };

  const chooseSeats = (cells: number[]): number[] => {
    const free = new Set(cells);
    const seats: number[] = [];
    while (free.size > 0 && seats.length < CHOSEN_SEATS) {
      const seat = grid.nearest([...free], down(0.45));
      free.delete(seat);
      seats.push(seat);
    }
    return seats;
  };
  const seats = marked(GHOST).length > 0 ? marked(GHOST) : chooseSeats(house);

  const choosePlayer = (): number => {
    const spot = down(0.75);
    const seated = seats.filter((cell) => zones[cell] !== SOLID);
    // Ghosts that have no place yet need room: leave them the far end of the maze.
    const farEnd = farFrom([grid.nearest(floor, spot)], Infinity).slice(0, 1);
    const safe = farFrom(seated.length > 0 ? seated : farEnd);
    // A bare cell near the usual spot is most likely where the designer meant the player to be.
    const bare = safe.filter((cell) => {
      const { x, y } = grid.pointOf(cell);
      return !isEdible(grid.symbols[cell]) && Math.abs(x - spot.x) + Math.abs(y - spot.y) <= 2;
    });
    return grid.nearest(bare.length > 0 ? bare : safe, spot);
  };
  const player = marked(PLAYER).at(0) ?? choosePlayer();

  const safe = farFrom([player]);
  const letOut = (cell: number): number =>
    zones[cell] === SOLID ? grid.nearest(safe, grid.pointOf(cell)) : cell;
  const ghosts = seats.length > 0 ? seats.map(letOut) : chooseSeats(safe);

  const fruitSpot = marked(FRUIT).at(0);
  const awayFromPlayer = floor.length > 1 ? floor.filter((cell) => cell !== player) : floor;
  const fruit = grid.nearest(
    awayFromPlayer,
    fruitSpot === undefined ? down(0.55) : grid.pointOf(fruitSpot),
  );
  return { player, ghosts, fruit };
}
