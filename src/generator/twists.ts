// Adds twists to a generated maze, in mirrored pairs. One that could strand the player is left out.
import { chunk, maxBy, partition, range } from 'lodash-es';
import { randomItem, type Seeded } from '../engine/random';
import { type Direction, opposite } from '../maze/direction';
import { Grid } from '../maze/grid';
import { UNREACHABLE } from '../maze/paths';
import { ALL_LOCKS, DOT, PACMAN, type Tile, TWISTS } from '../maze/tiles';

/** A maze gets one round of twists for each so many cells of corridor, up to one for each lock. */
const CELLS_PER_ROUND = 500;
const MOST_ROUNDS = 3;
const MUD_LENGTH = 3;
/** Twists keep this many steps from the player's start and from each other. */
const SPACING = 3;
/** How many places are tried for a twist, and how many are compared to find a distant one. */
const TRIES = 30;
const COMPARED = 6;

/** The symbols that a twist puts on cells. */
type Change = [cell: number, symbol: string][];
/** Proposes a twist somewhere on the free cells. */
type Twist = (grid: Grid, free: FreeCells, round: number) => Change;

/** Draws free cells at random. With `farFrom`, it takes the farthest of a few draws. */
type FreeCells = Record<'corner' | 'straight', (farFrom?: number) => number>;

/** The same rows and seed always give the same map. */
export function addTwists(rows: readonly string[], seed: number): string[] {
  const rng: Seeded = { random: ~seed };
  let grid = new Grid(rows);
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(grid.cellsWith(DOT).length / CELLS_PER_ROUND));
  for (const round of range(rounds)) {
    for (const twist of [teleporters, keyAndGates, arrows, mud]) {
      grid = withTwist(grid, twist, round, rng);
    }
  }
  return [...grid.rows];
}

function withTwist(grid: Grid, twist: Twist, round: number, rng: Seeded): Grid {
  const paths = grid.pathsFor('surveyor');
  const isStraight = (cell: number): boolean => paths.isOpen(cell, opposite(wayOf(grid, cell)));
  const [straights, corners] = partition(freeCells(grid), isStraight);
  if (straights.length === 0) return grid;
  const draw = (cells: number[], farFrom?: number): number => {
    if (farFrom === undefined) return randomItem(rng, cells);
    const some = range(COMPARED).map(() => randomItem(rng, cells));
    return maxBy(some, (cell) => paths.stepsTo(farFrom)[cell]) ?? some[0];
  };
  const free: FreeCells = {
    corner: (farFrom) => draw(corners.length > 0 ? corners : straights, farFrom),
    straight: (farFrom) => draw(straights, farFrom),
  };
  for (let tries = 0; tries < TRIES; tries++) {
    const change = twist(grid, free, round);
    const onDots = new Set(change.flatMap(([cell]) => (grid.symbols[cell] === DOT ? cell : [])));
    if (onDots.size < change.length) continue;
    const changed = applied(grid, change);
    if (isOneLoop(changed)) return changed;
  }
  return grid;
}

/** Two pairs that cross the maze, each from a corner to one far away. */
const teleporters: Twist = (grid, free, round) => {
  const near = free.corner();
  const far = free.corner(near);
  const [one, two] = TWISTS.filter((tile) => tile.teleports).slice(round * 2);
  const first: Change = [near, far].map((cell) => [cell, one.symbol]);
  const second: Change = [near, far].map((cell) => [mirrored(grid, cell), two.symbol]);
  // A pair that is its own mirror image stands alone.
  return far === mirrored(grid, near) ? first : [...first, ...second];
};

/** Gates that shut a short cut on each side, and a key far from the first. */
const keyAndGates: Twist = (grid, free, round) => {
  const cell = free.straight();
  const { symbol, gate } = TWISTS.filter((tile) => tile.gate)[round];
  return [
    [cell, symbol],
    [mirrored(grid, cell), symbol],
    [free.corner(cell), symbolOf((tile) => tile.key === gate)],
  ];
};

/** A pair of arrows that point opposite ways. */
const arrows: Twist = (grid, free) => {
  const cell = free.straight();
  const way = wayOf(grid, cell);
  return [
    [cell, symbolOf((tile) => tile.arrow === way)],
    [mirrored(grid, cell), symbolOf((tile) => tile.arrow === opposite(way))],
  ];
};

const mud: Twist = (grid, free) => {
  const patch = [free.straight()];
  const way = wayOf(grid, patch[0]);
  while (patch.length < MUD_LENGTH) patch.unshift(grid.neighbour(patch[0], way));
  const symbol = symbolOf((tile) => tile.className === 'mud');
  return [...patch, ...patch.map((at) => mirrored(grid, at))].map((at) => [at, symbol]);
};

/** The dots in corridors, away from junctions, that have room around them. */
function freeCells(grid: Grid): number[] {
  const paths = grid.pathsFor('surveyor');
  const taken = [
    ...grid.cellsWith(PACMAN),
    ...grid.cellsBySymbol((tile) => TWISTS.includes(tile)).flat(),
  ];
  const steps = paths.stepsToNearest(taken);
  return grid
    .cellsWith(DOT)
    .filter((cell) => steps[cell] > SPACING && paths.exits(cell).length === 2);
}

/** The first way out of a cell. */
function wayOf(grid: Grid, cell: number): Direction {
  return grid.pathsFor('surveyor').exits(cell)[0];
}

/** Whether every dot and key can be reached from the start, and back, with gates shut or open. */
function isOneLoop(grid: Grid): boolean {
  const [start] = grid.startsOf('pacman');
  const wanted = grid.cellsBySymbol((tile) => tile.edible ?? tile.key).flat();
  return [0, ALL_LOCKS].every((open) => {
    const paths = grid.pathsFor('pacman', open);
    const reached = new Set(paths.reachableFrom([start]));
    const back = paths.stepsTo(start);
    return (
      wanted.every((cell) => reached.has(cell)) &&
      [...reached].every((cell) => back[cell] !== UNREACHABLE)
    );
  });
}

function applied(grid: Grid, change: Change): Grid {
  const symbols = [...grid.symbols];
  for (const [cell, symbol] of change) symbols[cell] = symbol;
  return new Grid(chunk(symbols, grid.width).map((row) => row.join('')));
}

function mirrored(grid: Grid, cell: number): number {
  const { x, y } = grid.pointOf(cell);
  return grid.cellAt({ x: grid.width - 1 - x, y });
}

function symbolOf(matches: (tile: Tile) => boolean): string {
  return TWISTS.filter(matches)[0].symbol;
}
