import { type Point, squaredDistance } from '../maze/point';
import type { Ghost } from './ghost';
import { randomItem } from './random';
import { toTicks } from './units';

/** Where a ghost aims while chasing. How it gets there is up to `steering.ts`. */
export interface Personality {
  readonly summary: string;
  /** Only reads the state, so it can be asked at any time. */
  readonly target: (ghost: Ghost) => Point;
  /** A personality with a memory updates its notes in these. */
  readonly atJunction?: (ghost: Ghost) => void;
  readonly afterMove?: (ghost: Ghost) => void;
}

function chaser({ game }: Ghost): Point {
  return game.pacman.point;
}

function ambusher({ game, role }: Ghost): Point {
  return game.pacman.ahead(role.lookAhead ?? 4);
}

/** The first ghost's place, turned half-way round a point ahead of the player: a pincer. */
function flanker({ game, role }: Ghost): Point {
  const pivot = game.pacman.ahead(role.lookAhead ?? 2);
  const partner = game.ghosts[0].point;
  return { x: 2 * pivot.x - partner.x, y: 2 * pivot.y - partner.y };
}

function shy({ game, role, point }: Ghost): Point {
  const player = game.pacman.point;
  return squaredDistance(point, player) > 8 ** 2 ? player : role.corner;
}

/** Aims at the cell with half the player's index, which is seldom anywhere near them. */
function lost({ game, maze }: Ghost): Point {
  return maze.pointOf(Math.floor(game.state.pacman.cell / 2));
}

function wanderer({ maze, role, state }: Ghost): Point {
  return maze.pointOf(state.notes.whim ?? role.cornerCell);
}

function pickWhim({ game, maze, state }: Ghost): void {
  state.notes.whim = randomItem(game.state, maze.floor);
}

function skittish(ghost: Ghost): Point {
  return ghost.state.notes.retreat || isSpooked(ghost)
    ? ghost.role.corner
    : ghost.game.pacman.point;
}

function isSpooked({ game, point }: Ghost): boolean {
  return squaredDistance(point, game.pacman.point) < 4 ** 2;
}

/** Once spooked, it keeps retreating until it reaches its corner or 7 s have passed. */
function countRetreat(ghost: Ghost): void {
  const { notes, cell } = ghost.state;
  if (notes.retreat) notes.retreat = cell === ghost.role.cornerCell ? 0 : notes.retreat - 1;
  else if (ghost.mode === 'chase' && isSpooked(ghost)) notes.retreat = toTicks(7);
}

const TABLE = {
  chaser: { summary: 'Comes straight for you', target: chaser },
  ambusher: { summary: 'Aims ahead of you', target: ambusher },
  flanker: { summary: 'Closes the pincer', target: flanker },
  shy: { summary: 'Loses its nerve up close', target: shy },
  lost: { summary: 'Has the wrong map', target: lost },
  wanderer: { summary: 'Goes where it likes', target: wanderer, atJunction: pickWhim },
  skittish: { summary: 'Bolts when you get near', target: skittish, afterMove: countRetreat },
};

export type PersonalityName = keyof typeof TABLE;
export const PERSONALITIES: Readonly<Record<PersonalityName, Personality>> = TABLE;
