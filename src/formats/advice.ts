import { withCast } from '../engine/ghost-roles';
import type { Level, LevelGhost } from '../engine/level';
import { DIRECTIONS } from '../maze/direction';
import { Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { moved } from '../maze/point';
import { type Problem, problem } from '../maze/problem';
import type { MapReading } from '../maze/read-map';
import { findStarts, plainCells, type Starts } from '../maze/starts';
import { ENERGIZER, FRUIT, GHOST, PACMAN, WALL } from '../maze/tiles';
import { findZones, FLOOR, SOLID } from '../maze/zones';
import { noWayBack } from './no-way-back';

/** Each rule set has this many ghosts, and any further ghost is filled in from one of them. */
const USUAL_GHOSTS = 4;

const DEAD_END = 'This is a dead end, where a ghost can trap the player. Open a wall beside it.';

/**
 * The warnings and notes for a map, given what `readMap` found and the level's settings. A map
 * with errors gets them too, except those that an error may have caused.
 */
export function adviceFor(
  { rows, maze, problems: found }: MapReading,
  level: Omit<Level, 'map'>,
): Problem[] {
  const ghosts = level.ghosts?.map((ghost) => withCast(ghost, level));
  if (rows.length === 0) return [];
  const grid = maze ?? new Grid(rows, level.legend);
  const zones = maze?.zones ?? findZones(grid);
  if (plainCells(grid, zones, FLOOR).length === 0) return [];

  const placesOf = (code: string): Problem[] => found.filter((error) => error.code === code);
  const shiftedRows = new Set(placesOf('row-length').map(({ row }) => row));
  const unknownCells = new Set(placesOf('unknown-symbol').map((at) => `${at.row},${at.column}`));
  const isInDoubt = ({ row = 0, column = 0 }: Problem): boolean =>
    [row - 1, row, row + 1].some(
      (y) => shiftedRows.has(y) || [-1, 0, 1].some((x) => unknownCells.has(`${y},${column + x}`)),
    );
  // A shifted row can open or seal anything, and a mistyped cell may be the missing P.
  const starts =
    shiftedRows.size > 0 ? [] : startAdvice(grid, zones, maze?.starts ?? findStarts(grid, zones));
  const isGuess = (advice: Problem): boolean =>
    advice.code.startsWith('chosen-') && unknownCells.size > 0;
  return [
    ...shapeAdvice(grid, zones).filter((advice) => !isInDoubt(advice)),
    ...starts.filter((advice) => !isGuess(advice)),
    ...(maze ? noWayBack(maze) : []),
    ...shortGhostList(grid, ghosts?.length ?? 0),
    ...(maze ? copiedGhosts(maze, ghosts ?? []) : []),
    ...(maze && ghosts?.length !== 0 ? nearGhosts(maze) : []),
  ];
}

/** Warnings about Pacman's floor. The house and the background may have any shape. */
function shapeAdvice(grid: Grid, zones: Uint8Array): Problem[] {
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
    DIRECTIONS.filter((way) => isFloor(grid.neighbour(cell, way))).length +
    Number(grid.twins.has(cell));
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

/** Says wherever a character or the fruit starts on a cell that the designer didn't mark. */
function startAdvice(grid: Grid, zones: Uint8Array, starts: Starts): Problem[] {
  const place = (cell: number): string => {
    const { x, y } = grid.pointOf(cell);
    return `row ${y + 1}, column ${x + 1}`;
  };
  const note = (code: string, message: string, cell: number): Problem =>
    problem('note', code, message, grid.pointOf(cell));

  const advice = grid.cellsWith(GHOST).flatMap((cell, index) => {
    if (zones[cell] !== SOLID) return [];
    const message = `This ghost is shut in, so it starts at ${place(starts.ghosts[index])}. Give it a door (-), or move the G.`;
    return [problem('warning', 'shut-in-ghost', message, grid.pointOf(cell))];
  });
  if (grid.cellsWith(PACMAN).length === 0) {
    const message = 'There is no P, so the player starts here. Add a P to choose the cell.';
    advice.push(note('chosen-player', message, starts.pacman));
  }
  if (grid.cellsWith(GHOST).length === 0) {
    const [first, ...others] = starts.ghosts;
    const also = others.length > 0 ? ` and at ${others.map(place).join('; ')}` : '';
    const message = `There is no G, so ghosts start here${also}. Add a G to choose the cell.`;
    advice.push(note('chosen-ghosts', message, first));
  }

  const fruits = grid.cellsWith(FRUIT);
  if (fruits.length === 0) {
    const message = 'There is no F, so any fruit appears here. Add an F to choose the cell.';
    advice.push(note('chosen-fruit', message, starts.fruit));
  } else if (zones[fruits[0]] !== FLOOR) {
    const message = `The player can't reach this F, so fruit appears at ${place(starts.fruit)}. Move the F into a corridor.`;
    advice.push(note('unreachable-fruit', message, fruits[0]));
  }
  if (fruits.length > 1) {
    advice.push(note('spare-fruit', 'Only the first F is used. Keep only one.', fruits[1]));
  }
  return advice;
}

/** Each `G` gets a ghost, unless the list is empty, so a shorter list is repeated. */
function shortGhostList(grid: Grid, listed: number): Problem[] {
  const cells = listed > 0 ? grid.cellsWith(GHOST) : [];
  if (cells.length <= listed) return [];
  const message = `The ghost list has ${listed} and the map has ${cells.length} G cells, so the list repeats and ${cells.length} ghosts play. Remove a G, or add to the list.`;
  return [problem('warning', 'short-ghost-list', message, grid.pointOf(cells[listed]))];
}

/** Finds each extra ghost that has neither a start nor ways of its own, and so moves with another. */
function copiedGhosts(maze: Maze, ghosts: readonly LevelGhost[]): Problem[] {
  const starts = maze.starts.ghosts;
  return ghosts.flatMap(({ personality, corner, lookAhead, speed }, index) => {
    const isOwn = (personality ?? corner ?? lookAhead ?? speed) !== undefined;
    if (isOwn || index < Math.max(USUAL_GHOSTS, starts.length)) return [];
    const message = `Ghost ${index + 1} shares this start and copies another ghost's ways, so the two may move as one. Add a G, or give it a personality or a speed.`;
    const start = maze.pointOf(starts[index % starts.length]);
    return problem('warning', 'copied-ghost', message, start);
  });
}

/** Finds each `G` that is beside the `P`, or two steps away when every way out has such a ghost. */
function nearGhosts(maze: Maze): Problem[] {
  const { pacman } = maze.starts;
  if (maze.symbols[pacman] !== PACMAN) return [];
  const paths = maze.pathsFor('pacman');
  const beside = (cell: number): number[] =>
    paths.exits(cell).map((way) => paths.leadsTo(cell, way));
  const isGhost = (cell: number): boolean => maze.symbols[cell] === GHOST;
  const blockers = beside(pacman).map((next) =>
    maze.symbols[next] === ENERGIZER ? [] : [next, ...beside(next)].filter(isGhost),
  );
  const isTrapped = blockers.every((ghosts) => ghosts.length > 0);
  const message = 'This ghost starts too near for the player to escape. Move the G or the P.';
  return [...new Set(isTrapped ? blockers.flat() : beside(pacman).filter(isGhost))]
    .sort((a, b) => a - b)
    .map((cell) => problem('warning', 'ghost-too-near', message, maze.pointOf(cell)));
}
