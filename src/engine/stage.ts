import { type Goal, goalsOf } from '../maze/goals';
import type { Maze } from '../maze/maze';
import { describeProblem, isError, type Problem } from '../maze/problem';
import { readMap } from '../maze/read-map';
import { ghostRoles, type GhostRole } from './ghost-roles';
import { type Hooks, hooksOf } from './hooks';
import type { Level } from './level';
import type { Mechanic } from './mechanic';
import { type Behaviours, onLevel, type RuleSet } from './rule-set';
import { toSpeed, toTicks } from './units';

/** One level under one rule set, in the engine's units: all that can't change while it is played. */
export interface Stage {
  readonly level: Level;
  readonly maze: Maze;
  readonly ghosts: readonly GhostRole[];
  readonly goals: readonly Goal[];
  readonly noUp: ReadonlySet<number>;
  readonly behaviours: Behaviours;
  /** The mechanics that this level needs. A plain maze has none. */
  readonly mechanics: readonly Mechanic[];
  readonly hooks: Hooks;
  readonly pacmanSpeed: number;
  readonly energizedSpeed: number;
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
  const { maze, problems } = readMap(level.map, level);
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
  const ghosts = ghostRoles(rules, level, maze, number);
  const mechanics = rules.mechanics.filter((mechanic) =>
    mechanic.isNeeded({ level, maze, ghosts, behaviours }, rules),
  );
  return {
    level,
    maze,
    ghosts,
    goals: goalsOf(level),
    noUp: new Set(noUp.map((point) => maze.cellAt(point))),
    behaviours,
    mechanics,
    hooks: hooksOf(mechanics),
    pacmanSpeed: toSpeed(onLevel(pacman, number) * speed),
    energizedSpeed: toSpeed(onLevel(energized, number) * speed),
    energizerTicks: toTicks(level.energizerSeconds ?? onLevel(rules.energizerSeconds, number)),
    flashTicks: toTicks(onLevel(rules.flashSeconds, number)),
    cycleTicks: cycle.seconds.map(toTicks),
    cycleRepeats: cycle.repeats,
  };
}
