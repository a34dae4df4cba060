import type { Level } from '../../engine/level';
import { isObject } from '../checks';
import { MAX_PACK_LEVELS, type PackReading, readPackObject } from '../pack';
import type { Work } from './work';

/** A pack, or else its first mistakes. */
export type PackOrProblems = Pick<PackReading, 'pack' | 'problems'>;

/** As `readPackObject`, but a level a step, and only as far as the first level with an error. */
export function* readingPack(value: unknown): Work<PackOrProblems> {
  if (!isObject(value) || !Array.isArray(value.levels)) return readPackObject(value);
  const entries: unknown[] = value.levels;
  if (entries.length > MAX_PACK_LEVELS) return readPackObject(value);
  const levels: Level[] = [];
  for (const [index, entry] of entries.entries()) {
    const { pack } = readPackObject({ ...value, levels: [entry] });
    if (!pack) return { pack, problems: problemsAt(value, entries, index) };
    levels.push(...pack.levels);
    if (levels.length === entries.length) return { pack: { ...pack, levels }, problems: [] };
    yield levels.length / entries.length;
  }
  return readPackObject(value);
}

/** The level is read again in its own place, with blanks before it, so that messages give its number. */
function problemsAt(pack: object, entries: unknown[], index: number): PackReading['problems'] {
  const levels = [...Array<null>(index).fill(null), entries[index]];
  const { problems } = readPackObject({ ...pack, levels });
  return problems.filter(({ level = index + 1 }) => level === index + 1);
}
