import type { Grid } from './grid';
import type { Point } from './point';
import { FRUIT, GHOST, isEdible, PACMAN } from './tiles';
import { FLOOR, HOUSE, SOLID } from './zones';

export interface Starts {
  readonly pacman: number;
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
  const house = grid.cellsWhere((_, cell) => zones[cell] === HOUSE);
  const downTheMiddle = (share: number): Point => ({
    x: Math.floor(grid.width / 2),
    y: Math.floor(grid.height * share),
  });

  /** The cells at least `enough` steps from all the others, or else as far as can be. */
  const farFrom = (others: number[], among = floor, enough = SAFE_STEPS): number[] => {
    const passesDoors = others.some((cell) => zones[cell] === HOUSE);
    const steps = grid.distancesTo(others, (cell) =>
      passesDoors ? zones[cell] !== SOLID : zones[cell] === FLOOR,
    );
    const farthest = among.reduce((most, cell) => Math.max(most, steps[cell]), 0);
    return among.filter((cell) => steps[cell] >= Math.min(enough, farthest));
  };

  const chooseSeats = (cells: number[]): number[] => {
    const free = new Set(cells);
    const seats: number[] = [];
    while (free.size > 0 && seats.length < CHOSEN_SEATS) {
      const seat = grid.nearest([...free], downTheMiddle(0.45));
      free.delete(seat);
      seats.push(seat);
    }
    return seats;
  };
  const marked = grid.cellsWith(GHOST);
  const seats = marked.length > 0 ? marked : chooseSeats(house);

  const choosePlayer = (): number => {
    const spot = downTheMiddle(0.75);
    const seated = seats.filter((cell) => zones[cell] !== SOLID);
    // Ghosts that have no place yet need room: leave them the far end of the maze.
    const farEnd = farFrom([grid.nearest(floor, spot)], floor, Infinity).slice(0, 1);
    const isBare = (cell: number): boolean => !isEdible(grid.symbols[cell]);
    // Starting on the only dot would clear the level on its first tick.
    const vacant = floor.filter((cell) => isBare(cell) && !seats.includes(cell));
    const mustBeVacant = grid.cellsWhere(isEdible).length === 1 && vacant.length > 0;
    const safe = farFrom(seated.length > 0 ? seated : farEnd, mustBeVacant ? vacant : floor);
    // A bare cell near the usual spot is most likely where the designer meant the player to be.
    const meant = safe.filter((cell) => {
      const { x, y } = grid.pointOf(cell);
      return isBare(cell) && Math.abs(x - spot.x) + Math.abs(y - spot.y) <= 2;
    });
    return grid.nearest(meant.length > 0 ? meant : safe, spot);
  };
  const player = grid.cellsWith(PACMAN).at(0) ?? choosePlayer();

  const safe = farFrom([player]);
  const letOut = (cell: number): number =>
    zones[cell] === SOLID ? grid.nearest(safe, grid.pointOf(cell)) : cell;
  const ghosts = seats.length > 0 ? seats.map(letOut) : chooseSeats(safe);

  const fruitSpot = grid.cellsWith(FRUIT).at(0);
  const awayFromPlayer = floor.length > 1 ? floor.filter((cell) => cell !== player) : floor;
  const fruit = grid.nearest(
    awayFromPlayer,
    fruitSpot === undefined ? downTheMiddle(0.55) : grid.pointOf(fruitSpot),
  );
  return { pacman: player, ghosts, fruit };
}
