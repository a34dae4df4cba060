/** Anything that carries a generator's seed; a game's state does. */
export interface Seeded {
  random: number;
}

/** A whole number from 0 up to, not including, `limit`. It steps a counter and hashes it. */
export function randomBelow(source: Seeded, limit: number): number {
  source.random = (source.random + 0x9e3779b9) | 0;
  let bits = Math.imul(source.random ^ (source.random >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) % limit;
}

export function randomItem<T>(source: Seeded, items: readonly T[]): T {
  return items[randomBelow(source, items.length)];
}

export const MAX_SEED = 0xffffffff;
