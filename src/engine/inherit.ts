// A level takes its pack's legend, cast and look, apart from the entries that it has itself.
import { omitBy } from 'lodash-es';
import type { OwnTile } from '../maze/own-tiles';
import type { Inherited, Level } from './level';
import type { Pack } from './pack';

/** These are merged entry by entry. */
const MERGED = ['legend', 'cast', 'art', 'palette', 'colors'] as const;
export const INHERITED = [...MERGED, 'walls'] as const satisfies (keyof Inherited)[];

/** A level with all that it takes from a pack, so that it stands alone. It is the same object if that is nothing. */
export function inherit<Own extends Inherited>(pack: Inherited, level: Own): Own {
  const merged = INHERITED.filter((key) => pack[key]).map((key) => [
    key,
    key === 'walls' ? (level.walls ?? pack.walls) : { ...pack[key], ...level[key] },
  ]);
  return merged.length > 0 ? { ...level, ...Object.fromEntries(merged) } : level;
}

const knownLevels = new WeakMap<Pack, readonly Level[]>();

/** A pack's levels as they are played. They are remembered, so that each maze is built only once. */
export function levelsOf(pack: Pack): readonly Level[] {
  if (!INHERITED.some((key) => pack[key])) return pack.levels;
  const levels =
    knownLevels.get(pack) ??
    pack.levels.map((level) => withoutOthersGhosts(inherit(pack, level), pack));
  knownLevels.set(pack, levels);
  return levels;
}

/**
 * A pack's legend may start a ghost that only some levels' casts have. The other levels leave that
 * row out, since a level that stood alone with it would be refused.
 */
function withoutOthersGhosts(level: Level, { levels }: Pack): Level {
  const isCast = (id: string, { cast }: Level): boolean => Object.hasOwn(cast ?? {}, id);
  const isOthers = ({ ghost }: OwnTile, symbol: string): boolean =>
    ghost !== undefined &&
    !isCast(ghost, level) &&
    levels.some((other) => isCast(ghost, other)) &&
    !level.map.some((row) => typeof row === 'string' && row.includes(symbol));
  return level.legend ? { ...level, legend: omitBy(level.legend, isOthers) } : level;
}
