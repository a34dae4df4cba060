import type { Level } from '../engine/level';
import { ruleSetMazes } from '../levels/lists';

/** A rule set's own mazes, or else those of `classic`. It is empty only if `classic` has no mazes, which the build refuses. */
export function mazesOf(id: string): readonly Level[] {
  return ruleSetMazes[id]?.length ? ruleSetMazes[id] : (ruleSetMazes.classic ?? []);
}

/** Counts mazes for the start of a summary, as `One maze` or `8 mazes`. */
export function countOf({ length }: readonly Level[]): string {
  return length === 1 ? 'One maze' : `${length} mazes`;
}
