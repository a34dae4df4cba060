import type { Ghost } from '../../../engine/ghost';
import { UP } from '../../../maze/direction';
import { NOWHERE } from '../../../maze/paths';
import { type Point, squaredDistance } from '../../../maze/point';
import type { Quirk } from './machine';

/** The machine's scatter targets lie off the board, and those at the top a little way in. */
function scatterTarget({ maze, role: { corner } }: Ghost): Point {
  if (corner.y > 0) return { x: corner.x, y: maze.height };
  return { x: corner.x > 0 ? maze.width - 3 : 2, y: -4 };
}

/** A shy ghost measures from the cell that it plans for, and chases at exactly 8 cells too. */
function shyTarget(ghost: Ghost): Point {
  const { planCell = NOWHERE } = ghost.state.notes;
  const from = planCell === NOWHERE ? ghost.point : ghost.maze.pointOf(planCell);
  const pacman = ghost.game.pacman.point;
  return squaredDistance(from, pacman) >= 8 ** 2 ? pacman : scatterTarget(ghost);
}

/**
 * Ghosts aim as they do on the machine. When Pacman faces up, an overflow there moves the point
 * in front of him to the left as well, by the same number of cells.
 */
export const oddTargets: Quirk = {
  target(ghost, usual) {
    const { x, y } = usual;
    const { personality, lookAhead } = ghost.role;
    if (ghost.mode === 'scatter') return scatterTarget(ghost);
    if (personality === 'shy') return shyTarget(ghost);
    if (ghost.game.state.pacman.facing !== UP) return usual;
    if (personality === 'ambusher') return { x: x - (lookAhead ?? 4), y };
    return personality === 'flanker' ? { x: x - 2 * (lookAhead ?? 2), y } : usual;
  },
};
