import { sortBy } from 'lodash-es';
import { type Direction, LEFT } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { type Distances, UNREACHABLE } from '../maze/paths';
import { type Point, squaredDistance } from '../maze/point';
import { plainCells } from '../maze/starts';
import type { Locks, Mover } from '../maze/tiles';
import { FLOOR, HOUSE } from '../maze/zones';
import { cornerOf } from './ghost-roles';
import type { Ghost } from './ghost';
import { randomItem } from './random';
import { CORNERS } from './rule-set';
import { toTicks } from './units';

/** What becomes of a ghost that is eaten, until it is dangerous again. */
export interface EatenBehaviour {
  /** The kind of character whose paths the ghost takes while it is eaten. */
  readonly mover: Mover;
  begin(ghost: Ghost): void;
  target(ghost: Ghost): Point | null;
  chooseExit(ghost: Ghost): Direction | null;
  afterMove?(ghost: Ghost): void;
}

/** Eyes wait at least this long to revive outside a house, so that they can't catch Pacman at once. */
const HOUSELESS_REST_TICKS = toTicks(2);
const DASH_TICKS = toTicks(3);

/** Eyes that follow a table of distances to a goal, and revive there. */
function runningTo(
  goal: (ghost: Ghost) => number,
  steps: (ghost: Ghost) => Distances,
  pick: (ghost: Ghost, ways: Direction[]) => Direction,
): EatenBehaviour {
  return {
    mover: 'eyes',
    begin(ghost) {
      const { state, maze, paths } = ghost;
      state.wait = maze.zones[goal(ghost)] === HOUSE ? 0 : HOUSELESS_REST_TICKS;
      const onCourse = paths.exitsNearer(state.cell, steps(ghost)).includes(state.facing);
      if (state.offset > 0 && !onCourse) ghost.turnBack();
    },
    target: (ghost) => ghost.maze.pointOf(goal(ghost)),
    chooseExit(ghost) {
      const { state, maze, paths } = ghost;
      // Only a teleporter that is walled in leaves eyes with no way home.
      if (steps(ghost)[state.cell] === UNREACHABLE) ghost.cameFrom = state.cell = goal(ghost);
      const ways = paths.exitsNearer(state.cell, steps(ghost));
      if (ways.length > 0) return pick(ghost, ways);
      if (state.wait === 0) state.status = maze.zones[state.cell] === HOUSE ? 'house' : 'roaming';
      return null;
    },
  };
}

/** The steps to the nearest house, and then to the ghost's home cell if that is in the same house. */
function stepsHome({ maze, paths, role, state }: Ghost): Distances {
  if (maze.zones[role.home] !== HOUSE) return paths.stepsTo(role.home);
  // The surveyor passes no door, so its paths keep the eyes inside the house.
  const indoors = maze.pathsFor('surveyor').stepsTo(role.home);
  return indoors[state.cell] === UNREACHABLE ? maze.toHouse : indoors;
}

const goHome = runningTo(
  ({ role }) => role.home,
  stepsHome,
  (_, ways) => ways[0],
);

const goToStart = runningTo(
  ({ role }) => role.start,
  ({ paths, role }) => paths.stepsTo(role.start),
  ({ game }, ways) => randomItem(game.state, ways),
);

/** The ghost runs about at random, touching nobody, and then hunts again from wherever it is. */
const dash: EatenBehaviour = {
  mover: 'ghost',
  begin: ({ state }) => void (state.wait = DASH_TICKS),
  target: () => null,
  chooseExit: (ghost) => ghost.randomExit(ghost.onwardExits(ghost.state.cell, ghost.state.facing)),
  afterMove({ maze, state }) {
    // A trap may have bitten it in the house, which a roaming ghost can't leave.
    if (state.wait === 0) state.status = maze.zones[state.cell] === FLOOR ? 'roaming' : 'leaving';
  },
};

/** The ghost reappears at once by the corner farthest from Pacman. */
const banish: EatenBehaviour = {
  mover: 'ghost',
  begin(ghost) {
    const { game, maze, state } = ghost;
    const corners = CORNERS.map((corner) => cornerOf(maze, corner));
    const gaps = corners.map((corner) => squaredDistance(corner, game.pacman.point));
    const farthest = corners[gaps.indexOf(Math.max(...gaps))];
    const { inReach, anywhere } = landingsBy(farthest, maze, game.state.openLocks);
    // With nowhere to go it stays, but not on a trap, which would bite it again on every tick.
    const cell =
      inReach.find((landing) => landing !== game.state.pacman.cell) ??
      (maze.tiles[state.cell].own?.deadly ? anywhere : state.cell);
    Object.assign(state, { cell, offset: 0, facing: LEFT, status: 'roaming', notes: {} });
    ghost.cameFrom = cell;
  },
  target: () => null,
  chooseExit: () => null,
};

/** Where a banished ghost may reappear by one corner. */
interface Landings {
  /** The two nearest cells that Pacman can reach, since he may be on one of them. */
  readonly inReach: readonly number[];
  readonly anywhere: number;
}

const knownLandings = new WeakMap<Maze, Map<string, Landings>>();

/** The answer is remembered, because traps can banish several ghosts on every tick. */
function landingsBy(corner: Point, maze: Maze, open: Locks): Landings {
  const known = knownLandings.get(maze) ?? new Map<string, Landings>();
  const key = `${corner.x},${corner.y},${open}`;
  const distance = (cell: number): number => squaredDistance(maze.pointOf(cell), corner);
  const landings = known.get(key) ?? {
    inReach: sortBy(maze.floorInReach(open), distance).slice(0, 2),
    anywhere: maze.nearest(plainCells(maze, maze.zones, FLOOR), corner),
  };
  knownLandings.set(maze, known.set(key, landings));
  return landings;
}

const TABLE = { 'go-home': goHome, 'go-to-start': goToStart, dash, banish };

export type EatenBehaviourName = keyof typeof TABLE;
export const EATEN_BEHAVIOURS: Readonly<Record<EatenBehaviourName, EatenBehaviour>> = TABLE;
