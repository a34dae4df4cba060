// Warnings about a level's ghosts: their list, and where they start.
import { uniq } from 'lodash-es';
import { withCast } from '../engine/ghost-roles';
import type { LevelGhost } from '../engine/level';
import { DIRECTIONS } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { placeOf } from '../maze/obstacles';
import { isDeadlyTo } from '../maze/own-tiles';
import { type Problem, problem } from '../maze/problem';
import { ALL_LOCKS, GHOST, PACMAN, type Tile } from '../maze/tiles';
import type { Survey } from './advice-survey';

/** Each rule set has this many ghosts, and any further ghost is filled in from one of them. */
const USUAL_GHOSTS = 4;

/** `maze` is null for a map with errors, which gets only the warning about its list. */
export function ghostAdvice(survey: Survey, maze: Maze | null): Problem[] {
  const { grid, level } = survey;
  const listed = (level.ghosts ?? []).map((ghost) => withCast(ghost, level));
  return [
    ...shortGhostList(grid, listed.length),
    ...(maze
      ? [...copiedGhosts(maze, listed), ...nearGhosts(survey), ...blockedGhosts(survey)]
      : []),
  ];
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

/** Finds each marked ghost that is beside the `P`, or two steps away when every way out has such a ghost. */
function nearGhosts({ grid, starts: { pacman }, hasListedGhosts }: Survey): Problem[] {
  if (grid.symbols[pacman] !== PACMAN) return [];
  const paths = grid.pathsFor('pacman');
  const beside = (cell: number): number[] =>
    paths.exits(cell).map((way) => paths.leadsTo(cell, way));
  const isGhost = (cell: number): boolean =>
    grid.symbols[cell] === GHOST ? hasListedGhosts : grid.tiles[cell].own?.ghost !== undefined;
  const blockers = beside(pacman).map((next) =>
    protects(grid.tiles[next]) ? [] : [next, ...beside(next)].filter(isGhost),
  );
  const isTrapped = blockers.every((ghosts) => ghosts.length > 0);
  return uniq(isTrapped ? blockers.flat() : beside(pacman).filter(isGhost))
    .sort((a, b) => a - b)
    .map((cell) => {
      const message = `This ghost starts too near for the player to escape. Move the ${grid.symbols[cell]} or the P.`;
      return problem('warning', 'ghost-too-near', message, grid.pointOf(cell));
    });
}

/** Whether Pacman is safe from a ghost on or behind this tile, at least for a while. */
function protects(tile: Tile): boolean {
  const { blocks, effect } = tile.own ?? {};
  const isPower = tile.edible === 'energizer' || effect === 'frighten' || effect === 'hide';
  return isPower || blocks === 'ghosts' || isDeadlyTo('ghosts', tile);
}

/** Finds each ghost that a `blocks: ghosts` tile keeps from moving, or from ever meeting Pacman. */
function blockedGhosts({ grid, goals, ghostStarts, inReach }: Survey): Problem[] {
  const blocksGhosts = ({ own }: Tile): boolean => own?.blocks === 'ghosts';
  if (!grid.usedTiles.some(blocksGhosts)) return [];
  const paths = grid.pathsFor('leaving-ghost', ALL_LOCKS);
  return uniq(ghostStarts).flatMap((start) => {
    const roamed = paths.reachableFrom([start]);
    // Luring a ghost onto a trap from afar is a puzzle, and no slip.
    const isLured =
      goals.includes('ghosts') && roamed.some((cell) => isDeadlyTo('ghosts', grid.tiles[cell]));
    if (isLured || (roamed.length > 1 && roamed.some((cell) => inReach().has(cell)))) return [];
    const barrier = roamed
      .flatMap((cell) => DIRECTIONS.map((way) => grid.neighbour(cell, way)))
      .find((cell) => blocksGhosts(grid.tiles[cell]));
    if (barrier === undefined) return [];
    const tile = `The ${grid.symbols[barrier]} at ${placeOf(grid, barrier)}`;
    const message =
      roamed.length === 1
        ? `${tile} blocks ghosts, so this one can never move. Open a way for it, or move it.`
        : `${tile} blocks ghosts, so this one can never get to the player. Open a way for it, or move it.`;
    return problem('warning', 'blocked-ghost', message, grid.pointOf(start));
  });
}
