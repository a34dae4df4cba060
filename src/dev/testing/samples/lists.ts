// Stands in for src/levels/lists.ts in tests: each rule set's mazes as they were last released.
// It uses no library, so that a test's build weighs what the real one does.
import type { Level } from '../../../engine/level';
import frozen from '../../../rules/fixtures/mazes.json';

export const ruleSetMazes = Object.fromEntries(
  Object.entries(frozen).map(([id, revisions]) => [id, Object.values(revisions).at(-1)!.levels]),
) as Record<string, readonly Level[]>;
