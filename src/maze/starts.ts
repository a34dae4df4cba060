import type { Grid } from './grid';
import { UNREACHABLE } from './paths';
import type { Point } from './point';
import { ALL_LOCKS, isEdible, isPlain, type Locks } from './tiles';
import { FLOOR, HOUSE, SOLID } from './zones';

export interface Starts {
  readonly pacman: number;
  /** One cell for each `G` in reading order, or the cells chosen for a map that has none. */
  readonly ghosts: readonly number[];
  /** One cell for each ghost that the legend starts, in the order of `castCells`. */
  readonly cast: readonly number[];
  readonly fruit: number;
}

/** How many steps a start that we choose keeps between Pacman and the ghosts. */
const SAFE_STEPS = 8;
const CHOSEN_GHOST_CELLS = 4;

/** Reads `P`, `G` and `F` from the map, and chooses cells for those that it lacks. */
export function findStarts(grid: Grid, zones: Uint8Array): Starts {
  const floor = plainCells(grid, zones, FLOOR);
  const house = plainCells(grid, zones, HOUSE);
  const downTheMiddle = (share: number): Point => ({
    x: Math.floor(grid.width / 2),
    y: Math.floor(grid.height * share),
  });

  /** The cells at least `enough` steps from all the others, or else as far as can be. */
  const farFrom = (others: number[], among = floor, enough = SAFE_STEPS): number[] => {
    const inHouse = others.some((cell) => zones[cell] === HOUSE);
    const steps = grid.pathsFor(inHouse ? 'eyes' : 'surveyor').stepsToNearest(others);
    const farthest = among.reduce((most, cell) => Math.max(most, steps[cell]), UNREACHABLE);
    return among.filter((cell) => steps[cell] >= Math.min(enough, farthest));
  };

  const chooseGhostCells = (cells: number[]): number[] => {
    const free = new Set(cells);
    const chosen: number[] = [];
    while (free.size > 0 && chosen.length < CHOSEN_GHOST_CELLS) {
      const cell = grid.nearest([...free], downTheMiddle(0.45));
      free.delete(cell);
      chosen.push(cell);
    }
    return chosen;
  };
  const marked = grid.startsOf('ghost');
  const ghostCells = marked.length > 0 ? marked : chooseGhostCells(house);

  const choosePacman = (): number => {
    const spot = downTheMiddle(0.75);
    const placed = [...ghostCells, ...grid.castCells].filter((cell) => zones[cell] !== SOLID);
    // Ghosts whose starts are still to be chosen will need the far end of the maze.
    const farEnd = farFrom([grid.nearest(floor, spot)], floor, Infinity).slice(0, 1);
    const isBare = (cell: number): boolean => !isEdible(grid.symbols[cell]);
    // Starting on the only dot would clear the level on its first tick.
    const vacant = floor.filter((cell) => isBare(cell) && !ghostCells.includes(cell));
    const mustBeVacant = grid.cellsWhere(isEdible).length === 1 && vacant.length > 0;
    const safe = farFrom(placed.length > 0 ? placed : farEnd, mustBeVacant ? vacant : floor);
    // A bare cell near the usual spot is most likely where the designer meant Pacman to be.
    const meant = safe.filter((cell) => {
      const { x, y } = grid.pointOf(cell);
      return isBare(cell) && Math.abs(x - spot.x) + Math.abs(y - spot.y) <= 2;
    });
    return grid.nearest(meant.length > 0 ? meant : safe, spot);
  };
  const pacman = grid.startsOf('pacman').at(0) ?? choosePacman();

  const reached = (open: Locks): number[] => {
    const cells = new Set(grid.pathsFor('pacman', open).reachableFrom([pacman]));
    return floor.filter((cell) => cells.has(cell));
  };
  const safe = farFrom([pacman], reached(0));
  const moveIfShutIn = (cell: number): number =>
    zones[cell] === SOLID ? grid.nearest(safe, grid.pointOf(cell)) : cell;
  const ghosts = ghostCells.length > 0 ? ghostCells.map(moveIfShutIn) : chooseGhostCells(safe);

  const fruitSpot = grid.startsOf('fruit').at(0);
  const inReach = reached(fruitSpot === undefined ? 0 : ALL_LOCKS);
  const awayFromPacman = inReach.length > 1 ? inReach.filter((cell) => cell !== pacman) : inReach;
  const fruit = grid.nearest(
    awayFromPacman,
    fruitSpot === undefined ? downTheMiddle(0.55) : grid.pointOf(fruitSpot),
  );
  return { pacman, ghosts, cast: grid.castCells.map(moveIfShutIn), fruit };
}

/** A zone's cells that someone or something may be placed on. */
export function plainCells(grid: Grid, zones: Uint8Array, zone: number): number[] {
  return grid.cellsWhere((_, cell) => zones[cell] === zone && isPlain(grid.tiles[cell]));
}
