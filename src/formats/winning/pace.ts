// How long Pacman takes to cross a cell.
import { onLevel } from '../../engine/rule-set';
import { CELL, HALF_CELL, toSpeed } from '../../engine/units';
import { type Direction, DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { ALL_LOCKS } from '../../maze/tiles';
import { FAST_FACTOR } from '../../rules/mechanics/effects/fast';
import type { Terms } from './terms';

/**
 * A `steady` walk goes through the centre of each cell. The `fastest` is one that nobody can beat:
 * by turning back and then aside, perfect presses cross a corner or a junction in a single tick.
 * Errors go by the fastest walk, and warnings by the steady one.
 */
export type Pace = 'steady' | 'fastest';

/** Makes a function that gives the ticks to cross a cell. Any boost that the level has is taken to be on. */
export function crossingTicks(terms: Terms, pace: Pace): (cell: number) => number {
  const { maze } = terms;
  const paths = maze.pathsFor('pacman', ALL_LOCKS);
  const top = topSpeed(terms);
  const speedOn = (cell: number): number =>
    Math.min(HALF_CELL, Math.ceil(top * (maze.tiles[cell].pacmanSpeed ?? 1)));
  const isEven = maze.usedTiles.every(({ pacmanSpeed }) => pacmanSpeed === undefined);
  const opens = (cell: number, way: Direction): boolean => paths.allows(maze.neighbour(cell, way));
  const hasTurn = (cell: number): boolean =>
    (opens(cell, UP) || opens(cell, DOWN)) && (opens(cell, LEFT) || opens(cell, RIGHT));

  return (cell) => {
    if (cell === maze.starts.pacman) return 0;
    if (pace === 'fastest' && (hasTurn(cell) || maze.twins.has(cell))) return 0;
    const speed = speedOn(cell);
    if (isEven) return CELL / speed;
    // The tick on which he comes from a faster cell carries him some way into this one.
    const before = DIRECTIONS.filter((way) => opens(cell, way)).map((way) =>
      speedOn(maze.neighbour(cell, way)),
    );
    return (CELL - (Math.max(speed, ...before) - speed)) / speed;
  };
}

/** Pacman's highest speed on plain floor, in steps a tick. */
function topSpeed({ maze, level, rules, number }: Terms): number {
  const hasEffect = (name: string): boolean =>
    maze.usedTiles.some(({ own }) => own?.effect === name);
  const { pacman, energized = pacman } = rules.speeds;
  const speeds =
    maze.energizers.length > 0 || hasEffect('frighten') ? [pacman, energized] : [pacman];
  const usual = Math.max(...speeds.map((speed) => onLevel(speed, number))) * (level.speed ?? 1);
  return toSpeed(usual) * (hasEffect('fast') ? FAST_FACTOR : 1);
}
