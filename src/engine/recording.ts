import { type Input, PACMAN_SEAT, type TimedInput } from './events';
import type { Game } from './game';
import type { GivenTarget } from './given-targets';
import type { Setup } from './setup';

/** A game as it was played: enough to play it again exactly. */
export interface Recording {
  readonly setup: Setup;
  /** The presses, in order. Those in the opening ready pause have ticks below 0. */
  readonly inputs: readonly TimedInput[];
  /** Only if a program was asked for the ghosts' targets: each new answer, in order. */
  readonly targets?: readonly GivenTarget[];
  /** The number of the last tick that ran. */
  readonly lastTick: number;
  /** Whether it was played with help, in practice or at a lowered speed. */
  readonly assisted: boolean;
}

/** Stamps the inputs that a game's next tick is about to take. */
export function timed(game: Game, inputs: readonly Input[]): TimedInput[] {
  return inputs.map((input) => ({ ...input, tick: game.state.tick + 1 }));
}

/**
 * Whether a press asks Pacman for the way that he is going, with no turn to cancel. It changes
 * nothing, and a held key makes thirty of them a second, which would overfill a long game's replay.
 */
export function isStraightOn({ seat, direction }: Input, { state: { pacman } }: Game): boolean {
  return seat === PACMAN_SEAT && direction === pacman.facing && pacman.wanted === null;
}
