// Pacman starts again at his start when he loses a life, and keeps what he has taken.
import { sum, sumBy } from 'lodash-es';
import { onLevel } from '../../engine/rule-set';
import { isDeadlyTo } from '../../maze/own-tiles';
import type { Tile } from '../../maze/tiles';
import { KEY_POINTS } from '../../rules/mechanics/keys';
import { deadlineOf, ghostsOf, type Terms } from './terms';

/** The lives that a search may spend. */
export interface Lives {
  /** How many he has before he takes anything. */
  readonly first: number;
  /** How many he could have in all, with every `life` tile and the extra life. */
  readonly most: number;
  /** The points from dots, keys and things that earn the extra life, or Infinity if they don't matter. */
  readonly extraAt: number;
  /** A ghost or the clock can take a life wherever he is. Otherwise only a deadly tile can. */
  readonly diesAnywhere: boolean;
}

export const ONE_LIFE: Lives = { first: 1, most: 1, extraAt: Infinity, diesAnywhere: false };

/** A level's lives, or `ONE_LIFE` if nothing in it can cost one. Whatever is in doubt counts in Pacman's favour. */
export function livesOf(terms: Terms): Lives {
  const { maze, rules, number } = terms;
  const hasGhosts = ghostsOf(terms).length > 0;
  const diesAnywhere = hasGhosts || deadlineOf(terms) !== undefined;
  if (!diesAnywhere && !maze.usedTiles.some((tile) => isDeadlyTo('pacman', tile))) return ONE_LIFE;

  const canBite = (tile: Tile): boolean =>
    tile.edible === 'energizer' || tile.own?.effect === 'frighten' || isDeadlyTo('ghosts', tile);
  // Earlier levels and bitten ghosts may have scored any number of points.
  const mayHaveScored = number > 1 || (hasGhosts && maze.usedTiles.some(canBite));
  const fruit = rules.fruit ? rules.fruit.appears.length * onLevel(rules.fruit.points, number) : 0;
  const mark = (rules.extraLifeAt ?? Infinity) - fruit;
  const hasExtra = mayHaveScored && mark < Infinity;
  const canEarnExtra = !hasExtra && sumBy(maze.tiles, (tile) => pointsOf(terms, tile)) >= mark;

  const first = terms.lives + Number(hasExtra);
  const most = first + Number(canEarnExtra) + sum(maze.tiles.map(livesIn));
  return { first, most, extraAt: canEarnExtra ? mark : Infinity, diesAnywhere };
}

export function livesIn({ own }: Tile): number {
  return own?.effect === 'life' ? 1 : 0;
}

/** What taking the thing on a tile scores. */
export function pointsOf({ rules }: Terms, { edible, key, own }: Tile): number {
  if (edible) return rules.points[edible];
  return key ? KEY_POINTS : (own?.points ?? 0);
}
