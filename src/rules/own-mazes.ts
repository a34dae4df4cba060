import { levelsOf } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { ruleSetMazes } from '../levels/lists';

/** A rule set's own mazes, or else those of `classic`. It is empty only if `classic` has no mazes, which the build refuses. */
export function mazesOf(id: string): readonly Level[] {
  const own = levelsIn(ruleSetMazes[id]);
  return own.length > 0 ? own : levelsIn(ruleSetMazes.classic);
}

/** An entry of the lists is a list of levels, or a pack. The build refuses anything else. */
function levelsIn(entry: readonly Level[] | Pack | undefined): readonly Level[] {
  if (Array.isArray(entry)) return entry;
  return Array.isArray((entry as Pack | undefined)?.levels) ? levelsOf(entry as Pack) : [];
}

/** Counts mazes for the start of a summary, as `One maze` or `8 mazes`. */
export function countOf({ length }: readonly Level[]): string {
  return length === 1 ? 'One maze' : `${length} mazes`;
}
