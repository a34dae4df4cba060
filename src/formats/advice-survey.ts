// The facts about a level that all its advice starts from. The map may have errors.
import { once } from 'lodash-es';
import type { Level } from '../engine/level';
import { type Goal, goalsOf } from '../maze/goals';
import type { Grid } from '../maze/grid';
import { explore } from '../maze/reach';
import type { Starts } from '../maze/starts';
import { GHOST } from '../maze/tiles';
import { rulesFor } from '../rules/rule-sets';

export interface Survey {
  readonly grid: Grid;
  readonly zones: Uint8Array;
  readonly starts: Starts;
  readonly level: Omit<Level, 'map'>;
  readonly goals: readonly Goal[];
  /** A score attack ignores goals, and has a clock of its own. */
  readonly isScoreAttack: boolean;
  /** Whether the level's list of ghosts, or else the rule set's, plays. `ghost` cells play in any case. */
  readonly hasListedGhosts: boolean;
  /** The cells on which a ghost starts. A level with no ghosts has none. */
  readonly ghostStarts: readonly number[];
  /** The cells that Pacman can get to. They are worked out on the first call. */
  readonly inReach: () => ReadonlySet<number>;
}

export function surveyOf(
  grid: Grid,
  zones: Uint8Array,
  starts: Starts,
  level: Omit<Level, 'map'>,
): Survey {
  const hasListedGhosts = level.ghosts
    ? level.ghosts.length > 0
    : grid.symbols.includes(GHOST) || starts.cast.length === 0;
  return {
    grid,
    zones,
    starts,
    level,
    goals: goalsOf(level),
    isScoreAttack: rulesFor({ ...level, map: grid.rows }).scoreAttack !== undefined,
    hasListedGhosts,
    ghostStarts: [...(hasListedGhosts ? starts.ghosts : []), ...starts.cast],
    inReach: once(() => explore(grid, starts.pacman)),
  };
}
