import { hasEffect } from '../../../engine/effects';
import type { Ghost } from '../../../engine/ghost';
import type { Mechanic } from '../../../engine/mechanic';
import { toTicks } from '../../../engine/units';
import { anyGhost } from '../needs';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** The ticks for which a ghost will still chase Pacman, after it last saw him. */
    alert?: number;
  }
}

const ALERT_TICKS = toTicks(3);
export const ALERT_SPEED = 1.25;

/** A ghost with `sight` is a guard. On seeing Pacman it chases him, faster, until it has not seen him for 3 s. */
export const sight: Mechanic = {
  isNeeded: anyGhost((role) => role.sight),

  afterGhostsMove({ ghosts }) {
    for (const ghost of ghosts) if (ghost.role.sight) look(ghost);
  },

  scatters: (ghost, usual) => usual && !isAlert(ghost),
  target: (ghost, usual) => (isAlert(ghost) ? ghost.game.pacman.point : usual),
  ghostSpeed: (ghost, usual) => (isAlert(ghost) ? usual * ALERT_SPEED : usual),

  ghostClasses: (ghost, usual) => (isAlert(ghost) ? [...usual, 'alert'] : usual),
  marks: ({ ghosts }) =>
    ghosts
      .filter(({ role }) => role.sight)
      .map((ghost) => ({ cells: cellsInSight(ghost), className: 'watched', seenBy: ghost })),
};

/** The cells straight ahead of a guard, as far as it sees. A cell that it couldn't enter blocks its view. */
export function cellsInSight(ghost: Ghost): number[] {
  if (!canSee(ghost)) return [];
  const { maze, paths, role, state } = ghost;
  const cells: number[] = [];
  let cell = maze.neighbour(state.cell, state.facing);
  while (cells.length < (role.sight ?? 0) && paths.allows(cell)) {
    cells.push(cell);
    cell = maze.neighbour(cell, state.facing);
  }
  return cells;
}

function look(ghost: Ghost): void {
  const { game, role, state } = ghost;
  const { notes } = state;
  if (cellsInSight(ghost).includes(game.state.pacman.cell)) {
    if (!notes.alert) game.emit({ type: 'spotted', ghost: role.index, cell: state.cell });
    notes.alert = ALERT_TICKS;
  } else if (notes.alert) {
    notes.alert = canSee(ghost) ? notes.alert - 1 : 0;
  }
}

function canSee({ game, state }: Ghost): boolean {
  return state.status === 'roaming' && !state.frightened && !hasEffect(game, 'hide');
}

export function isAlert(ghost: Ghost): boolean {
  return Boolean(ghost.state.notes.alert) && canSee(ghost);
}
