import { toTicks } from '../../engine/units';
import type { LinkFault } from '../link-text';

export const MAX_REPLAY_BYTES = 8 * 2 ** 20;
export const MAX_INPUTS = 200_000;
const MAX_HOURS = 4;
export const MAX_TICKS = toTicks(MAX_HOURS * 60 * 60);

export type ReplayFault = LinkFault | 'not-a-replay' | 'other-rules';

/** A replay that can't be read or written. The message is for the user. */
export class BadReplay extends Error {
  constructor(
    readonly fault: ReplayFault,
    message: string,
  ) {
    super(message);
  }
}

export function damaged(cause: string): BadReplay {
  return new BadReplay('damaged', `The replay is damaged. ${cause}`);
}

export function checkSize({ bytes = 0, inputs = 0, targets = 0, lastTick = 0 }): void {
  const refuse = (limit: string): never => {
    throw new BadReplay('oversized', `The replay is too large: the limit is ${limit}.`);
  };
  if (bytes > MAX_REPLAY_BYTES) refuse(`${MAX_REPLAY_BYTES / 2 ** 20} MB`);
  if (inputs + targets > MAX_INPUTS) {
    refuse(`${MAX_INPUTS} ${targets > 0 ? "inputs and ghosts' targets" : 'inputs'}`);
  }
  if (lastTick >= MAX_TICKS) refuse(`${MAX_TICKS} ticks, or ${MAX_HOURS} hours of play`);
}
