// Warnings about the shape of Pacman's floor. The house and the background may have any shape.
import { DIRECTIONS } from '../maze/direction';
import type { Grid } from '../maze/grid';
import { placeOf } from '../maze/obstacles';
import { moved } from '../maze/point';
import { type Problem, problem } from '../maze/problem';
import { feintFrom } from '../maze/reach';
import { ALL_LOCKS, isWall, type Tile } from '../maze/tiles';
import { FLOOR } from '../maze/zones';
import type { Survey } from './advice-survey';

const DEAD_END = 'This is a dead end, where a ghost can trap the player. Open a wall beside it.';
const FEINT =
  'The player can get to the other end of this teleporter only by stepping halfway into the teleporter beside it and turning back. Open a cell beside it.';

export function shapeAdvice(survey: Survey): Problem[] {
  const { grid, zones, ghostStarts, inReach } = survey;
  const isFloor = (cell: number): boolean => zones[cell] === FLOOR;
  const warn = (code: string, message: string, cell: number): Problem =>
    problem('warning', code, message, grid.pointOf(cell));

  const blockedBy = blockedTunnels(grid, isFloor);
  // One warning covers a whole gap in the outer wall.
  const tunnels = grid
    .regions((cell) => blockedBy.has(cell))
    .map(([mouth]) => {
      const message = `This tunnel has no other end, so it acts as a wall. Open ${placeOf(grid, blockedBy.get(mouth) ?? mouth)}, or close this cell.`;
      return warn('one-sided-tunnel', message, mouth);
    });
  const passages = [
    ...tunnels,
    ...feints(survey).map((cell) => warn('touching-teleporters', FEINT, cell)),
  ];
  // Dead ends and open rooms matter only because of ghosts.
  if (ghostStarts.length === 0) return passages;

  // A legend can keep either side out of some of the floor.
  const hasBarriers = grid.usedTiles.some(({ own }) => own?.blocks ?? own?.deadly);
  const haunted =
    hasBarriers && new Set(grid.pathsFor('leaving-ghost', ALL_LOCKS).reachableFrom(ghostStarts));
  const isHaunted = (cell: number): boolean => isFloor(cell) && (!haunted || haunted.has(cell));
  const isWalked = (cell: number): boolean => (hasBarriers ? inReach().has(cell) : isFloor(cell));

  const isWay = (cell: number): boolean =>
    isFloor(cell) && grid.tiles[cell].own?.blocks !== 'pacman';
  const exits = (cell: number): number =>
    DIRECTIONS.filter((way) => isWay(grid.neighbour(cell, way))).length +
    Number(grid.twins.has(cell));
  const deadEnds = grid
    .cellsWhere((_, cell) => isHaunted(cell) && isWalked(cell) && exits(cell) < 2)
    .filter((cell) => !blockedBy.has(cell) && !belongsInNook(grid.tiles[cell]))
    .map((cell) => warn('dead-end', DEAD_END, cell));

  const rooms = openRooms(grid, isHaunted).map((room) => {
    const message = `An open room of ${room.length} cells starts here, and ghosts may circle in it. Add walls until its corridors are one cell wide.`;
    return warn('open-room', message, room[0]);
  });
  return [...passages, ...deadEnds, ...rooms];
}

/** The teleporters from which only a feint, which few players know of, takes Pacman to a way on. */
function feints({ grid, starts }: Survey): number[] {
  const touching = [...grid.twins.keys()].filter((cell) => feintFrom(grid, cell).length > 0);
  if (touching.length === 0) return [];
  const paths = grid.pathsFor('pacman', ALL_LOCKS);
  const walked = new Set(paths.reachableFrom([starts.pacman]));
  const leadsOn = (twin: number): boolean =>
    paths.exits(twin).some((way) => !walked.has(paths.leadsTo(twin, way)));
  return touching.filter((cell) => walked.has(cell) && feintFrom(grid, cell).some(leadsOn));
}

/** A dead end is a natural place for an exit, a trap, a ghost's bed or a tile that makes Pacman safe. */
function belongsInNook({ own = {} }: Tile): boolean {
  return Boolean(own.exit ?? own.deadly ?? own.ghost) || own.effect === 'hide';
}

/** For each floor cell on an edge that can't wrap, the wall on the opposite edge. */
function blockedTunnels(grid: Grid, isFloor: (cell: number) => boolean): Map<number, number> {
  const blockedBy = new Map<number, number>();
  for (const cell of grid.cellsWhere((_, cell) => isFloor(cell))) {
    for (const way of DIRECTIONS) {
      const beyond = grid.neighbour(cell, way);
      if (!isWall(grid.tiles[beyond])) continue;
      if (!grid.contains(moved(grid.pointOf(cell), way, 1))) blockedBy.set(cell, beyond);
    }
  }
  return blockedBy;
}

/** A room is a patch of floor made of 2 × 2 squares. */
function openRooms(grid: Grid, isFloor: (cell: number) => boolean): number[][] {
  const { width } = grid;
  const inRoom = new Set<number>();
  for (let cell = 0; cell < grid.size - width; cell++) {
    const square = [cell, cell + 1, cell + width, cell + width + 1];
    if (cell % width === width - 1 || !square.every(isFloor)) continue;
    for (const corner of square) inRoom.add(corner);
  }
  return grid.regions((cell) => inRoom.has(cell));
}
