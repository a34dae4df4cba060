import type { Ghost } from '../../../engine/ghost';
import type { GhostRole } from '../../../engine/ghost-roles';
import type { Mechanic } from '../../../engine/mechanic';
import { UNREACHABLE } from '../../../maze/paths';
import { HOUSE } from '../../../maze/zones';
import { anyGhost } from '../needs';

const earshots = new WeakMap<GhostRole, readonly number[]>();

/** A ghost with `asleep` stays on its start until Pacman is within that many steps. Each life starts it asleep. */
export const sleep: Mechanic = {
  isNeeded: anyGhost(({ asleep }) => asleep),

  onLifeStart({ ghosts }) {
    for (const { role, state } of ghosts) if (role.asleep) state.status = 'asleep';
  },
  beforeGhostsMove(game) {
    for (const ghost of game.ghosts) {
      const { maze, role, state } = ghost;
      if (state.status !== 'asleep' || !wouldWake(ghost, game.state.pacman.cell)) continue;
      state.status = maze.zones[state.cell] === HOUSE ? 'leaving' : 'roaming';
      state.wait = 0;
      game.emit({ type: 'ghost-woke', ghost: role.index, cell: state.cell });
    }
  },

  marks: ({ ghosts }) =>
    ghosts
      .filter(({ role }) => role.asleep)
      .map((ghost) => ({
        cells: ghost.state.status === 'asleep' ? earshotOf(ghost) : [],
        className: 'earshot',
      })),
};

/** Whether Pacman on that cell wakes a sleeper. Steps are counted as eyes take them, so only walls muffle him. */
export function wouldWake({ maze, role }: Ghost, cell: number): boolean {
  const steps = maze.pathsFor('eyes').stepsTo(role.start)[cell];
  return steps !== UNREACHABLE && steps <= (role.asleep ?? 0);
}

/** The cells on which Pacman would wake a sleeper. They never change, so they are found once. */
function earshotOf(ghost: Ghost): readonly number[] {
  const { maze, role } = ghost;
  const cells = earshots.get(role) ?? maze.cellsWhere((_, cell) => wouldWake(ghost, cell));
  earshots.set(role, cells);
  return cells;
}
