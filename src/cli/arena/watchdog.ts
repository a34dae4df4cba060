// Finds the module that hangs or takes too much memory. It counts processor time and not the
// clock's, so that a slow search on a busy machine isn't taken for a hang.
import { maxBy, sortBy } from 'lodash-es';
import type { Fault, Side } from './job';
import { ANSWER_SECONDS, CLOCK_SECONDS, LOAD_SECONDS, MEMORY_MB, SEARCH_SECONDS } from './limits';
import type { ThreadStatus } from './thread-status';

export const LOOK_EVERY_MS = 100;
/** A process that uses less than this share of a core is waiting for something. */
const IDLE_SHARE = 0.02;
/** An answer that hangs after taking this much memory is probably filling a list without end. */
const RUNAWAY_MB = 128;
const NEW_TURN = { clockMs: 0, bot: 0, ghosts: 0, hasSearch: false };

/** What the game's process has used. */
export interface Usage {
  readonly processorMs: number;
  readonly megabytes: number;
}

export function outOfMemory(side: Side): Fault {
  return { side, cause: `It ran out of memory. A game may take ${MEMORY_MB} MB.`, isInDoubt: true };
}

/** It adds `LOOK_EVERY_MS` for each look and never reads the clock, so a suspended machine costs no time. */
export class Watchdog {
  private processorMs = 0;
  /** One answer, with any search for it: the memory at its start, and each side's processor time. */
  private turn = { id: -1, megabytes: 0, ...NEW_TURN };
  /** The latest call, which a bot's search may have made. */
  private call = { id: -1, processorMs: 0 };
  /** The latest stretch in which next to no work was done. */
  private idle = { clockMs: 0, processorMs: 0 };

  constructor(
    private readonly status: ThreadStatus,
    /** The sides that have a module. */
    private readonly sides: readonly Side[],
  ) {}

  /** Call this every `LOOK_EVERY_MS`. It gives a fault once there is one. */
  look({ processorMs, megabytes }: Usage): Fault | undefined {
    const spentMs = processorMs - this.processorMs;
    this.processorMs = processorMs;
    return this.checkMemory(megabytes) ?? this.checkTime(spentMs, megabytes);
  }

  /** The two sides share one heap, so the one that has lately taken more is blamed. */
  private checkMemory(megabytes: number): Fault | undefined {
    const { status, sides } = this;
    if (sides.length > 1 && megabytes > MEMORY_MB / 3) status.chargeMemory();
    if (megabytes <= MEMORY_MB) return undefined;
    const runningFirst = sortBy(sides, (one) => one !== status.side);
    const side = maxBy(runningFirst, (one) => status.kilobytesTakenBy(one));
    return side && outOfMemory(side);
  }

  private checkTime(spentMs: number, megabytes: number): Fault | undefined {
    const { side, isLoading } = this.status;
    if (side === undefined) return undefined;
    const limitMs = (isLoading ? LOAD_SECONDS : ANSWER_SECONDS) * 1000;
    this.count(side, spentMs, megabytes);
    if (this.idle.processorMs > limitMs * IDLE_SHARE) this.idle = { clockMs: 0, processorMs: 0 };

    const { turn, call, idle } = this;
    // Each call to the ghosts has its own limit, but a bot's time adds up across its search.
    const ownMs = side === 'bot' ? turn.bot : call.processorMs;
    if (Math.max(ownMs, idle.clockMs) >= limitMs) {
      if (isLoading || megabytes - turn.megabytes < RUNAWAY_MB) return hung(side, isLoading);
      return {
        side,
        cause: `It hung, and was running out of memory. An answer may take ${ANSWER_SECONDS} seconds.`,
      };
    }
    if (turn.clockMs >= CLOCK_SECONDS * 1000) return hung(turn.hasSearch ? 'bot' : side, isLoading);
    // The ghosts' present call is left out, since it may be the one that hangs.
    const searchMs = turn.bot + turn.ghosts - (side === 'ghosts' ? call.processorMs : 0);
    if (searchMs < SEARCH_SECONDS * 1000) return undefined;
    const cause = `It hung. With its search's calls to the ghosts, an answer may take ${SEARCH_SECONDS} seconds.`;
    return { side: 'bot', cause };
  }

  /** Charges the time since the last look to what is running, unless that has only just begun. */
  private count(side: Side, spentMs: number, megabytes: number): void {
    const { turn, call, isPrinting } = this.status;
    // A module that waits for the reader of its output isn't at fault.
    const clockMs = isPrinting ? 0 : LOOK_EVERY_MS;
    if (turn === this.turn.id) {
      this.turn[side] += spentMs;
      this.turn.clockMs += clockMs;
      this.turn.hasSearch ||= call !== this.call.id;
    } else {
      this.turn = { id: turn, megabytes, ...NEW_TURN };
    }
    if (call === this.call.id) {
      this.call.processorMs += spentMs;
      this.idle.processorMs += spentMs;
      this.idle.clockMs += clockMs;
    } else {
      this.call = { id: call, processorMs: 0 };
      this.idle = { clockMs: 0, processorMs: 0 };
    }
  }
}

function hung(side: Side, isLoading: boolean): Fault {
  const cause = isLoading
    ? `It hung while loading, which may take ${LOAD_SECONDS} seconds.`
    : `It hung. An answer may take ${ANSWER_SECONDS} seconds.`;
  return { side, cause };
}
