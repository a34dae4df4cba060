// How a replay holds the targets that a program gave its ghosts.
import * as v from 'valibot';
import { FARTHEST_TARGET, type GivenTarget } from '../../engine/given-targets';
import { MAX_GHOSTS } from '../../maze/limits';
import { must, type Schema, wholeNumber } from '../checks';

/** Without a point, the ghost goes back to its personality. */
export type StoredTarget =
  | readonly [tick: number, ghost: number]
  | readonly [tick: number, ghost: number, x: number, y: number];

export function toStoredTarget({ tick, ghost, target }: GivenTarget): StoredTarget {
  return target ? [tick, ghost, target.x, target.y] : [tick, ghost];
}

export function fromStoredTarget(stored: StoredTarget): GivenTarget {
  const [tick, ghost] = stored;
  return { tick, ghost, target: stored.length === 4 ? { x: stored[2], y: stored[3] } : null };
}

/** What one entry must be. Its tick is checked against the entries before it. */
export const STORED_TARGET: Schema = v.pipe(
  must(
    '[tick, ghost, x, y] or [tick, ghost]',
    v.custom((entry) => Array.isArray(entry) && [2, 4].includes(entry.length)),
  ),
  v.tupleWithRest(
    [v.unknown(), wholeNumber(0, MAX_GHOSTS - 1)],
    wholeNumber(-FARTHEST_TARGET, FARTHEST_TARGET),
  ),
);
