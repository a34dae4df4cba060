import type { Ghost } from '../../../engine/ghost';
import { onLevel } from '../../../engine/rule-set';
import { toSpeed } from '../../../engine/units';
import { percent, type Quirk, scaledDots } from './machine';

declare module '../../../engine/state' {
  interface LevelNotes {
    /** Whether a lost life has put off the final sprint. */
    sprintSuspended?: 0 | 1;
  }
}

/** The dots left at the first speed-up, by level. The second comes at half as many. */
const DOTS_LEFT = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
const GAIN = toSpeed(percent(5));

/** How many of its two speed-ups a ghost has. */
function speedUps({ game, role }: Ghost): number {
  const { remaining, level, notes } = game.state;
  if (role.index > 0 || notes.sprintSuspended || game.stage.maze.edibles.length === 0) return 0;
  const mark = onLevel(DOTS_LEFT, level);
  return (
    Number(remaining <= scaledDots(game, mark)) + Number(remaining <= scaledDots(game, mark / 2))
  );
}

/**
 * With few dots left the first ghost speeds up twice, and chases while the others scatter.
 * A death suspends that until the fourth ghost starts to leave the house.
 */
export const finalSprint: Quirk = {
  ghostSpeed(ghost, usual) {
    const { status, frightened } = ghost.state;
    if (status !== 'roaming' || frightened) return usual;
    return usual + Math.round(speedUps(ghost) * GAIN * ghost.role.speedFactor);
  },
  target: (ghost, usual) =>
    ghost.mode === 'scatter' && speedUps(ghost) > 0 ? ghost.game.pacman.point : usual,
  onLifeStart({ state }) {
    if (state.livesLost > 0) state.notes.sprintSuspended = 1;
  },
  onTick({ state }) {
    if (state.ghosts.at(3)?.status !== 'house') state.notes.sprintSuspended = 0;
  },
};
