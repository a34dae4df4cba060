// A level takes its pack's legend, cast and colours, apart from the entries that it has itself.
import type { Inherited, Level } from './level';
import type { Pack } from './pack';

export const INHERITED = ['legend', 'cast', 'colors'] as const satisfies (keyof Inherited)[];

/** A level with all that it takes from a pack, so that it stands alone. It is the same object if that is nothing. */
export function inherit<Own extends Inherited>(pack: Inherited, level: Own): Own {
  const merged = INHERITED.filter((key) => pack[key]).map((key) => [
    key,
    { ...pack[key], ...level[key] },
  ]);
  return merged.length > 0 ? { ...level, ...Object.fromEntries(merged) } : level;
}

const knownLevels = new WeakMap<Pack, readonly Level[]>();

/** A pack's levels as they are played. They are remembered, so that each maze is built only once. */
export function levelsOf(pack: Pack): readonly Level[] {
  if (!INHERITED.some((key) => pack[key])) return pack.levels;
  const levels = knownLevels.get(pack) ?? pack.levels.map((level) => inherit(pack, level));
  knownLevels.set(pack, levels);
  return levels;
}
