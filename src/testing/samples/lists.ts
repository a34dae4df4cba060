// Stands in for src/levels/lists.ts in tests: each rule set's mazes as they were last released.
import { mapValues } from 'lodash-es';
import type { Level } from '../../engine/level';
import frozen from '../../rules/fixtures/mazes.json';

export const ruleSetMazes = mapValues(
  frozen,
  (revisions) => Object.values(revisions).at(-1)!.levels,
) as Record<string, readonly Level[]>;
