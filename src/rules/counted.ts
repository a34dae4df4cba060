import { PACMAN_SEAT } from '../engine/events';
import type { Recording } from '../engine/recording';
import type { Setup } from '../engine/setup';

/** Why a game isn't ranked. The code is the server's, and the message is for the player. */
export interface Unranked {
  readonly code: 'assisted' | 'late-start' | 'steered-ghosts' | 'old-revision' | 'custom-level';
  readonly message: string;
}

/** The parts of a recording that decide whether its score counts. */
type Played = Pick<Recording, 'assisted' | 'inputs' | 'targets'> & {
  setup: Pick<Setup, 'startLevel'>;
};

/** Why a game's score counts nowhere, not even in this browser. Null means that it does count. */
export function whyNotCounted({ setup, assisted, inputs, targets }: Played): Unranked | null {
  const { startLevel } = setup;
  if (assisted) return { code: 'assisted', message: "Practice and slowed games aren't ranked." };
  if (startLevel !== 1) {
    const message = `Only games from level 1 are ranked, and this one began at level ${startLevel}.`;
    return { code: 'late-start', message };
  }
  if (inputs.some(({ seat, direction }) => seat !== PACMAN_SEAT && direction !== null)) {
    return {
      code: 'steered-ghosts',
      message: "Games in which players steer ghosts aren't ranked.",
    };
  }
  if (targets) {
    return { code: 'steered-ghosts', message: "Games with programmed ghosts aren't ranked." };
  }
  return null;
}
