import { DIRECTIONS } from '../maze/direction';
import type { Grid } from '../maze/grid';
import { moved } from '../maze/point';
import { type Problem, problem } from '../maze/problem';
import { WALL } from '../maze/symbols';
import { FLOOR } from '../maze/zones';

const DEAD_END = 'This is a dead end, where a ghost can trap the player. Open a wall beside it.';

/** Warnings about the player's floor. The house and the background may have any shape. */
export function shapeAdvice(grid: Grid, zones: Uint8Array): Problem[] {
  const isFloor = (cell: number): boolean => zones[cell] === FLOOR;
  const warn = (code: string, message: string, cell: number): Problem =>
    problem('warning', code, message, grid.pointOf(cell));

  const blockedBy = blockedTunnels(grid, isFloor);
  // One warning covers a whole gap in the outer wall.
  const tunnels = grid
    .regions((cell) => blockedBy.has(cell))
    .map(([mouth]) => {
      const { x, y } = grid.pointOf(blockedBy.get(mouth) ?? mouth);
      const message = `This tunnel has no other end, so it acts as a wall. Open row ${y + 1}, column ${x + 1}, or close this cell.`;
      return warn('one-sided-tunnel', message, mouth);
    });

  const exits = (cell: number): number =>
    DIRECTIONS.filter((way) => isFloor(grid.neighbour(cell, way))).length;
  const deadEnds = grid
    .cellsWhere((_, cell) => isFloor(cell) && exits(cell) < 2 && !blockedBy.has(cell))
    .map((cell) => warn('dead-end', DEAD_END, cell));

  const rooms = openRooms(grid, isFloor).map((room) => {
    const message = `An open room of ${room.length} cells starts here, and ghosts may circle in it. Add walls until its corridors are one cell wide.`;
    return warn('open-room', message, room[0]);
  });
  return [...tunnels, ...deadEnds, ...rooms];
}

/** For each floor cell on an edge that can't wrap, the wall on the opposite edge. */
function blockedTunnels(grid: Grid, isFloor: (cell: number) => boolean): Map<number, number> {
  const blockedBy = new Map<number, number>();
  for (const cell of grid.cellsWhere((_, cell) => isFloor(cell))) {
    for (const way of DIRECTIONS) {
      const beyond = grid.neighbour(cell, way);
      if (grid.symbols[beyond] !== WALL) continue;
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
