// Finds the module that hangs or takes too much memory. It counts processor time and not the
// clock's, so that a slow search on a busy machine isn't taken for a hang.
import { maxBy, sortBy } from 'lodash-es';
import type { Fault, Side } from './job';
import { ANSWER_SECONDS, CLOCK_SECONDS, LOAD_SECONDS, MEMORY_MB, SEARCH_SECONDS } from './limits';
import type { Pulse } from './pulse';

export const LOOK_EVERY_MS = 100;
/** A process that uses less than this share of a core is waiting for something. */
const IDLE_SHARE = 0.02;
/** An answer that has taken this much memory when its time is up is likely filling a list without end. */
const HOARD_MB = 128;
const NEW_TURN = { clockMs: 0, bot: 0, ghosts: 0, hasSearch: false };

/** What the game's process has used. */
export interface Usage {
  readonly processorMs: number;
  readonly megabytes: number;
}

export function outOfMemory(side: Side): Fault {
  return { side, cause: `It ran out of memory. A game may take ${MEMORY_MB} MB.` };
}

/** Clock time is counted in looks, so the time that the machine or the process is suspended is left out. */
export class Watchdog {
  private processorMs = 0;
  /** The game's present call to a module, with the memory at its start and each side's processor time. */
  private turn = { id: -1, megabytes: 0, ...NEW_TURN };
  /** The latest call, which a bot's search may have made. */
  private call = { id: -1, processorMs: 0 };
  /** The latest stretch in which next to no work was done. */
  private lull = { clockMs: 0, processorMs: 0 };

  constructor(
    private readonly pulse: Pulse,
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
    const { pulse, sides } = this;
    if (sides.length > 1 && megabytes > MEMORY_MB / 3) pulse.weigh();
    if (megabytes <= MEMORY_MB) return undefined;
    const runningFirst = sortBy(sides, (one) => one !== pulse.side);
    const side = maxBy(runningFirst, (one) => pulse.kilobytesTakenBy(one));
    return side && outOfMemory(side);
  }

  private checkTime(spentMs: number, megabytes: number): Fault | undefined {
    const { side, isLoading } = this.pulse;
    if (side === undefined) return undefined;
    const limitMs = (isLoading ? LOAD_SECONDS : ANSWER_SECONDS) * 1000;
    this.count(side, spentMs, megabytes);
    if (this.lull.processorMs > limitMs * IDLE_SHARE) this.lull = { clockMs: 0, processorMs: 0 };

    const { turn, call, lull } = this;
    const ownMs = side === 'bot' ? turn.bot : call.processorMs;
    if (Math.max(ownMs, lull.clockMs) >= limitMs) {
      if (isLoading || megabytes - turn.megabytes < HOARD_MB) return hung(side, isLoading);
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
    const { turn, call, isPrinting } = this.pulse;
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
      this.lull.processorMs += spentMs;
      this.lull.clockMs += clockMs;
    } else {
      this.call = { id: call, processorMs: 0 };
      this.lull = { clockMs: 0, processorMs: 0 };
    }
  }
}

function hung(side: Side, isLoading: boolean): Fault {
  const cause = isLoading
    ? `It hung while loading, which may take ${LOAD_SECONDS} seconds.`
    : `It hung. An answer may take ${ANSWER_SECONDS} seconds.`;
  return { side, cause };
}
