import { clockwise } from '../maze/direction';
import { moved, type Point, squaredDistance } from '../maze/point';
import type { Game } from './game';
import type { Ghost } from './ghost';
import { randomItem } from './random';
import { toTicks } from './units';

/** Where a ghost aims while chasing. How it gets there is at the top of ghost.ts. */
export interface Personality {
  readonly summary: string;
  /** This must only read the state, because it may be asked at any time. */
  readonly target: (ghost: Ghost) => Point;
  /** A personality with a memory updates its notes in these two hooks. */
  readonly atJunction?: (ghost: Ghost) => void;
  readonly afterMove?: (ghost: Ghost) => void;
  /** It never scatters, and it turns by direction priority whatever the rule set's steering and quirks are. */
  readonly keepsItsWays?: boolean;
}

/** How many cells ahead of Pacman these personalities look, unless a ghost has its own `lookAhead`. */
export const USUAL_LOOK_AHEAD = { ambusher: 4, flanker: 2 };

/** Red in `classic`: aims at Pacman. */
function chaser({ game }: Ghost): Point {
  return game.pacman.point;
}

/** Pink in `classic`: aims four cells in front of Pacman, to cut him off. */
function ambusher({ game, role }: Ghost): Point {
  return game.pacman.ahead(role.lookAhead ?? USUAL_LOOK_AHEAD.ambusher);
}

/** Cyan in `classic`: aims at the far side of Pacman from the first ghost, to trap him between. */
function flanker({ game, role }: Ghost): Point {
  const pivot = game.pacman.ahead(role.lookAhead ?? USUAL_LOOK_AHEAD.flanker);
  const partner = game.ghosts[0].point;
  return { x: 2 * pivot.x - partner.x, y: 2 * pivot.y - partner.y };
}

/** Orange in `classic`: aims at Pacman from afar, and at its own corner from nearby. */
function shy({ game, role, point }: Ghost): Point {
  const pacman = game.pacman.point;
  return squaredDistance(point, pacman) > 8 ** 2 ? pacman : role.corner;
}

/** Aims at the cell with half Pacman's index, which is seldom anywhere near him. */
function lost({ game, maze }: Ghost): Point {
  return maze.pointOf(Math.floor(game.state.pacman.cell / 2));
}

/** Aims at a random cell, and picks another at each junction. */
function wanderer({ maze, role, state }: Ghost): Point {
  return maze.pointOf(state.notes.whim ?? role.cornerCell);
}

function pickRandomCell({ game, maze, state }: Ghost): void {
  state.notes.whim = randomItem(game.state, maze.floor);
}

/** Aims at Pacman, but retreats to its corner on getting near him. */
function skittish(ghost: Ghost): Point {
  return ghost.state.notes.retreat || isNearPacman(ghost)
    ? ghost.role.corner
    : ghost.game.pacman.point;
}

function isNearPacman({ game, point }: Ghost): boolean {
  return squaredDistance(point, game.pacman.point) < 4 ** 2;
}

/** Starts a retreat, which lasts until it reaches its corner or 7 s have passed. */
function countRetreat(ghost: Ghost): void {
  const { notes, cell } = ghost.state;
  if (notes.retreat) notes.retreat = cell === ghost.role.cornerCell ? 0 : notes.retreat - 1;
  else if (ghost.mode === 'chase' && isNearPacman(ghost)) notes.retreat = toTicks(7);
}

/** Aims two cells to its right and one ahead, so that it turns right wherever it can and circles a block. */
function patroller(ghost: Ghost): Point {
  return moved(ghost.ahead(1), clockwise(ghost.state.facing), 2);
}

/** The cells of Pacman's trail between him and the first follower, and between each follower and the next. */
const FOLLOWER_GAP = 2;

/** Aims at a cell that Pacman has left. Each follower aims farther back, so that they form a train. */
function follower({ game, maze, role }: Ghost): Point {
  const { cell, notes } = game.state.pacman;
  const place = followers(game).findIndex((other) => other.role === role) + 1;
  return maze.pointOf(notes.trail?.[place * FOLLOWER_GAP] ?? notes.trail?.at(-1) ?? cell);
}

function followers({ ghosts }: Game): Ghost[] {
  return ghosts.filter(
    ({ role, state }) => role.personality === 'follower' && state.status !== 'gone',
  );
}

function noteTrail({ game }: Ghost): void {
  const { cell, notes } = game.state.pacman;
  const trail = notes.trail ?? [];
  if (trail[0] !== cell) notes.trail = [cell, ...trail.slice(0, game.ghosts.length * FOLLOWER_GAP)];
}

const TABLE = {
  chaser: { summary: 'Comes straight for you', target: chaser },
  ambusher: { summary: 'Aims ahead of you', target: ambusher },
  flanker: { summary: 'Closes the pincer', target: flanker },
  shy: { summary: 'Loses its nerve up close', target: shy },
  lost: { summary: 'Has the wrong map', target: lost },
  wanderer: { summary: 'Goes where it likes', target: wanderer, atJunction: pickRandomCell },
  skittish: { summary: 'Bolts when you get near', target: skittish, afterMove: countRetreat },
  patroller: { summary: 'Walks round a block', target: patroller, keepsItsWays: true },
  follower: {
    summary: 'Follows your trail',
    target: follower,
    afterMove: noteTrail,
    keepsItsWays: true,
  },
};

export type PersonalityName = keyof typeof TABLE;
export const PERSONALITIES: Readonly<Record<PersonalityName, Personality>> = TABLE;
