import type { Maze } from '../maze/maze';
import { describeProblem, isError, type Problem } from '../maze/problem';
import { readMap } from '../maze/read-map';
import { ghostRoles, type GhostRole } from './ghost-roles';
import { halvesOf } from './halves';
import type { Level } from './level';
import { type Behaviours, onLevel, type RuleSet } from './rule-set';
import { toSpeed, toTicks } from './units';
import { PLAIN, type Variant } from './variant';

/** One level under one rule set, in the engine's units: all that can't change while it is played. */
export interface Stage {
  readonly level: Level;
  readonly maze: Maze;
  readonly ghosts: readonly GhostRole[];
  readonly noUp: ReadonlySet<number>;
  /** The floor of the two halves that a score attack refills. Other games have none. */
  readonly halves: readonly (readonly number[])[];
  readonly behaviours: Behaviours;
  readonly variant: Variant;
  readonly pacmanSpeed: number;
  readonly energizedSpeed: number;
  /** Null for a level with no time limit. */
  readonly limitTicks: number | null;
  readonly energizerTicks: number;
  readonly flashTicks: number;
  readonly cycleTicks: readonly number[];
  readonly cycleRepeats: boolean;
}

export class UnplayableLevel extends Error {
  constructor(
    readonly level: Level,
    readonly problems: readonly Problem[],
  ) {
    super(problems.map(describeProblem).join('\n'));
  }
}

const mazes = new WeakMap<Level, Maze>();

/** Throws `UnplayableLevel` when the map has errors. */
export function mazeOf(level: Level): Maze {
  const known = mazes.get(level);
  if (known) return known;
  const { maze, problems } = readMap(level.map);
  if (!maze) throw new UnplayableLevel(level, problems.filter(isError));
  mazes.set(level, maze);
  return maze;
}

export function buildStage(rules: RuleSet, level: Level, number: number): Stage {
  const maze = mazeOf(level);
  const cycle = onLevel(rules.cycle, number);
  const noUp = (level.noUp ?? []).filter((point) => maze.contains(point));
  const behaviours = { ...rules.behaviours, ...level.behaviours };
  const { pacman, energized = pacman } = rules.speeds;
  const { speed = 1 } = level;
  const timeLimit = rules.scoreAttack?.seconds ?? level.timeLimit;
  return {
    level,
    maze,
    ghosts: ghostRoles(rules, level, maze, number),
    noUp: new Set(noUp.map((point) => maze.cellAt(point))),
    halves: rules.scoreAttack ? halvesOf(maze) : [],
    behaviours,
    variant: behaviours.quirks.length > 0 ? rules.withQuirks(behaviours.quirks) : PLAIN,
    pacmanSpeed: toSpeed(onLevel(pacman, number) * speed),
    energizedSpeed: toSpeed(onLevel(energized, number) * speed),
    limitTicks: timeLimit === undefined ? null : toTicks(timeLimit),
    energizerTicks: toTicks(level.energizerSeconds ?? onLevel(rules.energizerSeconds, number)),
    flashTicks: toTicks(onLevel(rules.flashSeconds, number)),
    cycleTicks: cycle.seconds.map(toTicks),
    cycleRepeats: cycle.repeats,
  };
}
