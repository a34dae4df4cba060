import type { Game } from '../engine/game';
import type { Ghost } from '../engine/ghost';
import { CELL, HALF_CELL } from '../engine/units';
import { type Direction, opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';

/** For each cell that a dangerous ghost could reach soon, the fewest ticks that it would need. */
export type Threat = ReadonlyMap<number, number>;

/** Where and when a ghost next comes into a floor cell, and until when it is harmless. */
export interface Approach {
  readonly cell: number;
  readonly ticks: number;
  /** It never doubles back, so this way out of that cell is closed to it. */
  readonly back?: Direction;
  readonly harmlessTicks: number;
}

/** The threat over the next `horizon` ticks, supposing that each ghost could take any turn. */
export function findThreat(game: Game, horizon: number): Threat {
  const { maze, pacmanSpeed } = game.stage;
  const threat = new Map<number, number>();
  for (const ghost of game.ghosts) {
    const approach = approachOf(ghost);
    const closing = (horizon * (game.paced(pacmanSpeed) + huntingSpeed(ghost))) / CELL;
    if (approach.harmlessTicks > horizon) continue;
    const isFar = leastSteps(maze, approach.cell, game.state.pacman.cell) > closing + 1;
    if (isFar && maze.twins.size === 0) continue;
    spread(ghost, approach, horizon, threat);
    const { cell, status } = ghost.state;
    if (status === 'roaming') mark(threat, cell, approach.harmlessTicks);
  }
  // Pacman passes through both ends of a teleporter, so a ghost at either is a danger.
  for (const [cell, twin] of maze.twins) mark(threat, cell, threat.get(twin) ?? Infinity);
  return threat;
}

/** The steps between two cells if there were no walls. */
export function leastSteps({ width, height }: Maze, from: number, to: number): number {
  const across = Math.abs((from % width) - (to % width));
  const down = Math.abs(Math.floor(from / width) - Math.floor(to / width));
  return Math.min(across, width - across) + Math.min(down, height - down);
}

function huntingSpeed(ghost: Ghost): number {
  const normal = ghost.game.paced(ghost.role.speeds.normal);
  return ghost.state.status === 'roaming' ? Math.max(normal, ghost.speed) : normal;
}

export function approachOf(ghost: Ghost): Approach {
  const { maze, game, role, state } = ghost;
  if (state.status === 'eaten') {
    const goal = ghost.target ? maze.cellAt(ghost.target) : state.cell;
    const trip = (leastSteps(maze, state.cell, goal) * CELL) / game.paced(role.speeds.eaten);
    const revival = Math.max(trip, state.wait);
    return fromHouse(ghost, goal, ghost.target ? revival : 0, revival);
  }
  const harmlessTicks = state.frightened ? game.state.energizerTicks : 0;
  if (state.status !== 'roaming') return fromHouse(ghost, state.cell, state.wait, harmlessTicks);

  const isPastCentre = state.offset > 0;
  return {
    cell: ghost.nextCentre,
    ticks: ((isPastCentre ? HALF_CELL : -HALF_CELL) - state.offset) / huntingSpeed(ghost),
    back: maze.twins.has(ghost.nextCentre) ? undefined : opposite(state.facing),
    harmlessTicks,
  };
}

/** The approach of a ghost that waits on a cell, then takes the shortest way to the floor. */
function fromHouse(ghost: Ghost, from: number, wait: number, harmlessTicks: number): Approach {
  const { maze, role, game } = ghost;
  const paths = maze.pathsFor('leaving-ghost', game.state.openLocks);
  const toFloor = maze.toFloor(game.state.openLocks);
  let cell = from;
  while (toFloor[cell] > 0) {
    cell = paths.leadsTo(cell, paths.exitsNearer(cell, toFloor)[0]);
  }
  const ticks = wait + ((toFloor[from] - 1) * CELL) / game.paced(role.speeds.house);
  return { cell, ticks, harmlessTicks };
}

/** Marks when a ghost could reach each cell: breadth first, one ring of cells at a time. */
function spread(ghost: Ghost, from: Approach, horizon: number, threat: Map<number, number>): void {
  const { maze, role, state, game } = ghost;
  const paths = maze.pathsFor('ghost', game.state.openLocks);
  const seen = new Set([from.cell]);
  let ring = [from.cell];
  for (let { ticks } = from; ticks <= horizon && ring.length > 0;) {
    const nextRing: number[] = [];
    for (const cell of ring) {
      mark(threat, cell, Math.max(ticks, from.harmlessTicks));
      const mayTurnBack = cell !== from.cell || paths.exits(cell).length === 1;
      for (const way of paths.exits(cell, mayTurnBack ? undefined : from.back)) {
        const next = paths.leadsTo(cell, way);
        if (!seen.has(next)) nextRing.push(next);
        seen.add(next);
      }
    }
    ring = nextRing;
    const isFrightened = state.frightened && ticks < from.harmlessTicks;
    ticks += CELL / (isFrightened ? game.paced(role.speeds.frightened) : huntingSpeed(ghost));
  }
}

function mark(threat: Map<number, number>, cell: number, ticks: number): void {
  threat.set(cell, Math.min(ticks, threat.get(cell) ?? Infinity));
}
