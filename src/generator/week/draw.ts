import { maxBy, min, pull } from 'lodash-es';
import { randomBelow, type Seeded } from '../../engine/random';
import type { Point } from '../../maze/point';

/** A place is the most remote of this many that are drawn at random. */
const COMPARED = 5;

export function shuffled<T>(rng: Seeded, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(rng, left.length), 1)[0]);
}

/** Draws so many of the places, tending to keep them apart from each other and from `avoided`. */
export function spreadOut(
  rng: Seeded,
  places: readonly Point[],
  count: number,
  avoided: readonly Point[] = [],
): Point[] {
  const left = [...places];
  const drawn: Point[] = [];
  const room = ({ x, y }: Point): number =>
    min([...avoided, ...drawn].map((other) => Math.abs(x - other.x) + Math.abs(y - other.y))) ?? 0;
  while (drawn.length < count && left.length > 0) {
    const place = maxBy(shuffled(rng, left).slice(0, COMPARED), room) ?? left[0];
    drawn.push(place);
    pull(left, place);
  }
  return drawn;
}
