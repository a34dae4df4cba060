import { type Goals, goalsOf } from './goals';
import { Grid } from './grid';
import { MAX_GHOSTS } from './limits';
import { Maze } from './maze';
import { explainObstacles } from './obstacles';
import type { OwnTiles } from './own-tiles';
import { isError, MOST_OF_A_KIND, type Problem, problem } from './problem';
import { explore } from './reach';
import { type MapRows, shiftsRow, tidyRows } from './rows';
import { findStarts, plainCells } from './starts';
import { isPlain, isRequired } from './tiles';
import { twistErrors } from './twist-errors';
import { findZones, FLOOR } from './zones';

export interface MapReading {
  /** The map as a rectangle of symbols, as far as it could be made out. */
  rows: string[];
  /** This is null when an error makes the map unplayable. */
  maze: Maze | null;
  problems: Problem[];
}

/** The settings of a level that decide what its map means. */
export interface MapSettings {
  readonly legend?: OwnTiles;
  readonly goal?: Goals;
}

/** Reads a map in our own symbols and finds every error that makes it unplayable. */
export function readMap(map: MapRows, settings: MapSettings = {}): MapReading {
  const { legend } = settings;
  const { rows, problems } = tidyRows(map, legend);
  // So many unknown symbols leave too little of the maze to judge.
  if (rows.length > 0 && problems.length <= MOST_OF_A_KIND) {
    const grid = new Grid(rows, legend);
    // A row of the wrong length shifts its walls, so what it seems to seal off means nothing.
    const aligned = !problems.some(shiftsRow);
    problems.push(
      ...startErrors(grid),
      ...twistErrors(grid),
      ...(aligned ? floorErrors(grid, settings) : []),
    );
  }
  return { rows, maze: problems.some(isError) ? null : new Maze(rows, legend), problems };
}

function startErrors(grid: Grid): Problem[] {
  const extraPacman = 'The player already has a start. Keep only one P.';
  const extraGhost = `A level has at most ${MAX_GHOSTS} ghosts. Remove this G and those after it.`;
  return [
    ...grid
      .startsOf('pacman')
      .slice(1)
      .map((cell) => problem('error', 'two-players', extraPacman, grid.pointOf(cell))),
    ...grid
      .startsOf('ghost')
      .slice(MAX_GHOSTS, MAX_GHOSTS + 1)
      .map((cell) => problem('error', 'too-many-ghosts', extraGhost, grid.pointOf(cell))),
  ];
}

function floorErrors(grid: Grid, settings: MapSettings): Problem[] {
  const needsDots = goalsOf(settings).includes('dots');
  if (needsDots && !grid.usedTiles.some(isRequired)) {
    return [problem('error', 'no-dots', 'There is nothing to eat. Add at least one dot (.).')];
  }
  const zones = findZones(grid);
  const hasStart = plainCells(grid, zones, FLOOR).length > 0;
  if (!hasStart) {
    return [problem('error', 'no-player', 'The player has nowhere to start. Add a P.')];
  }
  return needsDots ? dotErrors(grid, zones) : [];
}

/** Finds the dots and needed things that are out of reach, however many lives Pacman has. */
function dotErrors(grid: Grid, zones: Uint8Array): Problem[] {
  const dots = grid.cellsOf(isRequired);
  const isPlainMaze = grid.usedTiles.every(isPlain);
  if (isPlainMaze && dots.every((cell) => zones[cell] === FLOOR)) return [];
  const reached = explore(grid, findStarts(grid, zones).pacman);
  const missed = dots.filter((cell) => !reached.has(cell));
  if (missed.length === 0) return [];
  const causeAt = explainObstacles(grid, reached);
  return missed.map((cell) =>
    problem('error', 'unreachable-dot', causeAt(cell), grid.pointOf(cell)),
  );
}
