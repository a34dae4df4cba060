import { createHook } from 'node:async_hooks';
import { remove } from 'lodash-es';
import type { Side } from './job';
import type { ThreadStatus } from './thread-status';

/** Node sets `_destroyed` once a timer is cleared or has fired for the last time. */
type Timer = NodeJS.Timeout & { _destroyed?: boolean };

/** Follows the timers that modules start. A game never pauses for one, so it could never fire. */
export class ModuleTimers {
  private readonly started: { timer: Timer; side?: Side; origin: Error }[] = [];

  constructor(status: ThreadStatus) {
    createHook({
      init: (_id, type, _trigger, timer) => {
        if (type !== 'Timeout') return;
        this.started.push({ timer: timer as Timer, side: status.side, origin: new Error() });
      },
    }).enable();
  }

  /** Gives an error whose stack shows where a side started a timer that would keep Node running. */
  findRunning(side: Side): Error | undefined {
    if (this.started.length === 0) return undefined;
    const own = remove(this.started, (one) => one.side === side);
    return own.find(({ timer }) => timer.hasRef() && !timer._destroyed)?.origin;
  }
}
