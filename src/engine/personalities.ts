import { type Point, squaredDistance } from '../maze/point';
import type { Ghost } from './ghost';

/** Where a ghost aims while chasing. How it gets there is up to `steering.ts`. */
export interface Personality {
  readonly summary: string;
  /** Only reads the state, so it can be asked at any time. */
  readonly target: (ghost: Ghost) => Point;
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

const TABLE = {
  chaser: { summary: 'Comes straight for you', target: chaser },
  ambusher: { summary: 'Aims ahead of you', target: ambusher },
  flanker: { summary: 'Closes the pincer', target: flanker },
  shy: { summary: 'Loses its nerve up close', target: shy },
};

export type PersonalityName = keyof typeof TABLE;
export const PERSONALITIES: Readonly<Record<PersonalityName, Personality>> = TABLE;
