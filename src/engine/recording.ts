import type { Input, TimedInput } from './events';
import type { Game } from './game';
import type { Setup } from './setup';

/** A game as it was played: enough to play it again exactly. */
export interface Recording {
  readonly setup: Setup;
  /** The presses, in order. Those in the opening ready pause have ticks below 0. */
  readonly inputs: readonly TimedInput[];
  /** The number of the last tick that ran. */
  readonly lastTick: number;
  /** Whether it was played with help, in practice or at a lowered speed. */
  readonly assisted: boolean;
}

/** Stamps the inputs that a game's next tick is about to take. */
export function timed(game: Game, inputs: readonly Input[]): TimedInput[] {
  return inputs.map((input) => ({ ...input, tick: game.state.tick + 1 }));
}
