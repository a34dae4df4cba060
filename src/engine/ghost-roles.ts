import { defaults } from 'lodash-es';
import type { Maze } from '../maze/maze';
import type { Picture } from '../maze/picture';
import type { Point } from '../maze/point';
import { GHOST } from '../maze/tiles';
import { ghostPicture } from './art';
import type { CastMember, Level, LevelGhost } from './level';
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
  /** Its picture, wherever the level gives it one. */
  readonly art: Picture | undefined;
  /** Which spare colour and crest it has, if its id has no art. */
  readonly look: number;
  readonly personality: PersonalityName;
  readonly lookAhead: number | undefined;
  readonly asleep: number | undefined;
  readonly sight: number | undefined;
  readonly bites: number | undefined;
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

/** A level's ghosts: those of its list, and then one for each cell on which its legend starts a ghost. */
export function ghostRoles(rules: RuleSet, level: Level, maze: Maze, number: number): GhostRole[] {
  const listed = listedGhosts(rules, level, maze);
  const painted = maze.castCells.map((cell, index) => ({
    spec: paintedGhost(maze.tiles[cell].own?.ghost ?? '', listed.length + index, level, rules),
    start: maze.starts.cast[index],
  }));
  const { speed: levelSpeed = 1 } = level;
  return [...listed, ...painted].map(({ spec, start }, index) => {
    const {
      id,
      name,
      color,
      personality,
      lookAhead,
      asleep,
      sight,
      bites,
      corner,
      speed = 1,
    } = spec;
    // Each field is named, because a role that is made by spreading its spec slows every tick.
    return {
      index,
      id,
      name,
      color,
      art: ghostPicture(spec, level),
      look: lookOf(id, index, level),
      personality,
      lookAhead,
      asleep,
      sight,
      bites,
      start,
      home: maze.house.length > 0 ? maze.nearest(maze.house, maze.pointOf(start)) : start,
      corner: cornerOf(maze, corner),
      cornerCell: maze.nearestFloor(cornerOf(maze, corner)),
      speedFactor: speed * levelSpeed,
      speeds: ghostSpeeds(rules.speeds, number, speed, levelSpeed),
    };
  });
}

/**
 * The ghosts of the level's list, or else of the rule set's. They take the `G` cells in reading order
 * and share them if there are too few. With more `G` cells than ghosts, the list repeats.
 */
function listedGhosts(
  rules: RuleSet,
  level: Level,
  maze: Maze,
): { spec: GhostSpec; start: number }[] {
  const hasG = maze.symbols.includes(GHOST);
  if (!level.ghosts && !hasG && maze.starts.cast.length > 0) return [];
  const complete = (ghost: LevelGhost | string, index: number): GhostSpec =>
    completeGhost(withCast(ghost, level), index, rules);
  const specs =
    level.ghosts?.map(complete) ??
    rules.ghosts.map((spec, index) =>
      castMember(spec.id, level) ? complete(spec.id, index) : spec,
    );
  if (specs.length === 0) return [];
  const starts = maze.starts.ghosts;
  return Array.from({ length: Math.max(specs.length, hasG ? starts.length : 0) }, (_, index) => ({
    spec: specs[index % specs.length],
    start: starts[index % starts.length],
  }));
}

/** A ghost that the legend starts has the same ways wherever it is painted, and only its corner varies. */
function paintedGhost(id: string, index: number, level: Level, rules: RuleSet): GhostSpec {
  const { personality } = rules.ghosts.find((ghost) => ghost.id === id) ?? rules.ghosts[0];
  return completeGhost(defaults(withCast(id, level), { personality }), index, rules);
}

/** A member of the cast looks the same wherever it plays. Any other ghost's look follows from its place in the list. */
export function lookOf(id: string, index: number, { cast = {} }: Pick<Level, 'cast'>): number {
  return Object.hasOwn(cast, id) ? Object.keys(cast).indexOf(id) : index;
}

export function castMember(id: string, { cast = {} }: Pick<Level, 'cast'>): CastMember | undefined {
  return Object.hasOwn(cast, id) ? cast[id] : undefined;
}

/** An entry of a level's `ghosts`, with what it leaves out taken from the cast. */
export function withCast(entry: LevelGhost | string, level: Pick<Level, 'cast'>): LevelGhost {
  const ghost = typeof entry === 'string' ? { id: entry } : entry;
  return defaults({ ...ghost }, castMember(ghost.id, level));
}

/** Fills in a level's ghost from the rule set's ghost with the same id, or else at the same index. */
export function completeGhost(ghost: LevelGhost, index: number, { ghosts }: RuleSet): GhostSpec {
  const model = ghosts.find(({ id }) => id === ghost.id) ?? ghosts[index % ghosts.length];
  const personality = ghost.personality ?? model.personality;
  return {
    id: ghost.id,
    name: ghost.name,
    color: ghost.color,
    art: ghost.art,
    personality,
    corner: ghost.corner ?? model.corner,
    lookAhead: ghost.lookAhead ?? (personality === model.personality ? model.lookAhead : undefined),
    asleep: ghost.asleep,
    sight: ghost.sight,
    bites: ghost.bites,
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
