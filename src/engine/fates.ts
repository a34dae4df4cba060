import type { Direction } from '../maze/direction';
import { LEFT, opposite } from '../maze/direction';
import type { Distances } from '../maze/grid';
import { type Point, squaredDistance } from '../maze/point';
import { HOUSE } from '../maze/zones';
import { cornerOf } from './cast';
import type { Ghost } from './ghost';
import { randomItem } from './random';
import { CORNERS } from './rule-set';
import { downhill } from './steering';
import { toTicks } from './units';

/** What becomes of a ghost that is eaten, until it is dangerous again. */
export interface Fate {
  begin(ghost: Ghost): void;
  target(ghost: Ghost): Point | null;
  chooseExit(ghost: Ghost): Direction | null;
  afterMove?(ghost: Ghost): void;
}

/** With no house to hide in, a ghost eaten on its own start would bite straight back. */
const HOUSELESS_REST_TICKS = toTicks(2);
const DASH_TICKS = toTicks(3);

/** Eyes that run down a table of distances to a goal, and revive there. */
function runningTo(
  goal: (ghost: Ghost) => number,
  steps: (ghost: Ghost) => Distances,
  pick: (ghost: Ghost, ways: Direction[]) => Direction,
): Fate {
  return {
    begin(ghost) {
      const { state, maze } = ghost;
      state.wait = maze.zones[goal(ghost)] === HOUSE ? 0 : HOUSELESS_REST_TICKS;
      const onCourse = downhill(maze, state.cell, steps(ghost)).includes(state.facing);
      if (state.offset > 0 && !onCourse) ghost.turnBack();
    },
    target: (ghost) => ghost.maze.pointOf(goal(ghost)),
    chooseExit(ghost) {
      const { state, maze } = ghost;
      const ways = downhill(maze, state.cell, steps(ghost));
      if (ways.length > 0) return pick(ghost, ways);
      if (state.wait === 0) state.status = maze.zones[state.cell] === HOUSE ? 'house' : 'roaming';
      return null;
    },
  };
}

/** Into the nearest house, then to its seat. If that is in another house, it revives at once. */
function stepsHome({ maze, role, state }: Ghost): Distances {
  if (maze.zones[role.home] !== HOUSE) return maze.stepsThroughDoors(role.home);
  return maze.zones[state.cell] === HOUSE ? maze.stepsWithinZone(role.home) : maze.toHouse;
}

const goHome = runningTo(
  ({ role }) => role.home,
  stepsHome,
  (_, ways) => ways[0],
);

const goToStart = runningTo(
  ({ role }) => role.start,
  ({ maze, role }) => maze.stepsThroughDoors(role.start),
  ({ game }, ways) => randomItem(game.state, ways),
);

/** Runs about at random, untouchable, then rejoins the cycle wherever it is. */
const dash: Fate = {
  begin: ({ state }) => void (state.wait = DASH_TICKS),
  target: () => null,
  chooseExit({ game, maze, state }) {
    const exits = maze.exits(state.cell, opposite(state.facing));
    return exits.length > 0
      ? randomItem(game.state, exits)
      : (maze.exits(state.cell).at(0) ?? null);
  },
  afterMove({ state }) {
    if (state.wait === 0) state.status = 'roaming';
  },
};

/** Reappears at once by the corner farthest from the player. */
const banish: Fate = {
  begin(ghost) {
    const { game, maze, state } = ghost;
    const corners = CORNERS.map((corner) => cornerOf(maze, corner));
    const gaps = corners.map((corner) => squaredDistance(corner, game.pacman.point));
    const elsewhere = maze.floor.filter((cell) => cell !== game.state.pacman.cell);
    const farthest = corners[gaps.indexOf(Math.max(...gaps))];
    const cell = elsewhere.length > 0 ? maze.nearest(elsewhere, farthest) : state.cell;
    Object.assign(state, { cell, offset: 0, facing: LEFT, status: 'roaming', notes: {} });
    ghost.cameFrom = cell;
  },
  target: () => null,
  chooseExit: () => null,
};

const TABLE = { 'go-home': goHome, 'go-to-start': goToStart, dash, banish };

export type FateName = keyof typeof TABLE;
export const FATES: Readonly<Record<FateName, Fate>> = TABLE;
