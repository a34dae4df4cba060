import type { Maze } from '../maze/maze';
import type { Point } from '../maze/point';
import { GHOST } from '../maze/tiles';
import type { Level, LevelGhost } from './level';
import type { PersonalityName } from './personalities';
import { type Corner, type GhostSpec, onLevel, type RuleSet, type Speeds } from './rule-set';
import { toSpeed } from './units';

/** The ids that styles/game/ghosts.css has art for. A level may bring others. */
export const DRAWN_GHOSTS = ['red', 'pink', 'cyan', 'orange', 'yellow', 'blue', 'green', 'purple'];

/** One ghost on one level: who it is, where it starts and how fast it goes. */
export interface GhostRole {
  /** Its place in the list of ghosts, from 0. */
  readonly index: number;
  readonly id: string;
  readonly name: string | undefined;
  readonly color: string | undefined;
  readonly personality: PersonalityName;
  readonly lookAhead: number | undefined;
  readonly start: number;
  /** Where its eyes go: a cell in the house, or its start where there is no house. */
  readonly home: number;
  readonly corner: Point;
  /** The playable cell nearest its corner. */
  readonly cornerCell: number;
  /** What the level multiplies its speeds by. The figures in `speeds` are multiplied already. */
  readonly speedFactor: number;
  readonly speeds: Readonly<Record<'normal' | 'frightened' | 'tunnel' | 'house' | 'eaten', number>>;
}

/**
 * A level's ghosts. They take the `G` cells in reading order and share them if there are too few.
 * With more `G` cells than ghosts, the list of ghosts repeats.
 */
export function ghostRoles(rules: RuleSet, level: Level, maze: Maze, number: number): GhostRole[] {
  const specs = level.ghosts?.map((ghost, i) => completeGhost(ghost, i, rules)) ?? rules.ghosts;
  if (specs.length === 0) return [];
  const starts = maze.starts.ghosts;
  const { speed: levelSpeed = 1 } = level;
  const count = Math.max(specs.length, maze.symbols.includes(GHOST) ? starts.length : 0);
  return Array.from({ length: count }, (_, index) => {
    const {
      id,
      name,
      color,
      personality,
      lookAhead,
      corner,
      speed = 1,
    } = specs[index % specs.length];
    const start = starts[index % starts.length];
    // Each field is named, because a role that is made by spreading its spec slows every tick.
    return {
      index,
      id,
      name,
      color,
      personality,
      lookAhead,
      start,
      home: maze.house.length > 0 ? maze.nearest(maze.house, maze.pointOf(start)) : start,
      corner: cornerOf(maze, corner),
      cornerCell: maze.nearestFloor(cornerOf(maze, corner)),
      speedFactor: speed * levelSpeed,
      speeds: ghostSpeeds(rules.speeds, number, speed, levelSpeed),
    };
  });
}

/** Fills in a level's ghost from the rule set's ghost with the same id, or else at the same index. */
export function completeGhost(ghost: LevelGhost, index: number, { ghosts }: RuleSet): GhostSpec {
  const model = ghosts.find(({ id }) => id === ghost.id) ?? ghosts[index % ghosts.length];
  const personality = ghost.personality ?? model.personality;
  return {
    id: ghost.id,
    name: ghost.name,
    color: ghost.color,
    personality,
    corner: ghost.corner ?? model.corner,
    lookAhead: ghost.lookAhead ?? (personality === model.personality ? model.lookAhead : undefined),
    speed: (ghost.speed ?? 1) * (model.speed ?? 1),
  };
}

export function cornerOf({ width, height }: Maze, corner: Corner): Point {
  return {
    x: corner.endsWith('right') ? width - 1 : 0,
    y: corner.startsWith('top') ? 0 : height - 1,
  };
}

/** A ghost's speeds in the engine's units. Its own `speed` setting doesn't apply to its eyes. */
function ghostSpeeds(
  speeds: Speeds,
  level: number,
  ghostSpeed: number,
  levelSpeed: number,
): GhostRole['speeds'] {
  const half = onLevel(speeds.ghost, level) / 2;
  const own = (name: keyof Speeds): number =>
    toSpeed(onLevel(speeds[name] ?? half, level) * ghostSpeed * levelSpeed);
  return {
    normal: own('ghost'),
    frightened: own('frightened'),
    tunnel: own('tunnel'),
    house: own('house'),
    eaten: toSpeed(onLevel(speeds.eaten, level) * levelSpeed),
  };
}
