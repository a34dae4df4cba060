import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';
import { times } from 'lodash-es';
import { causeOf, isStackOverflow, placeOf } from './explain-error';
import type { Job, Reply, Side } from './job';
import { loadFunction } from './load-module';
import type { Match } from './match';
import type { ThreadStatus } from './thread-status';
import { sleep } from './sleep';

/** If the stack had room for this many calls when the ghosts were asked, an overflow is their fault. */
const AMPLE_CALLS = 5000;
/** Matches Node's names for work that ends by itself, such as `FSReqPromise` for reading a file. */
const UNDER_WAY = /Req|^Immediate$/;

/**
 * Makes every call to a module, and ends the game at the first fault. It does so on the spot, so a
 * bot whose search meets an error of the ghosts' can neither catch it nor be blamed for it.
 */
export class Referee {
  /** Knows which side started a timer, since that may fire while the other side is loading. */
  private readonly starter = new AsyncLocalStorage<Side>();

  constructor(
    private readonly job: Job,
    private readonly match: Match,
    private readonly status: ThreadStatus,
    private readonly replyPort: MessagePort,
  ) {
    // An error deep in a library must still show the module's line.
    Error.stackTraceLimit = 30;
    process.exit = () => this.fail('It called process.exit().', new Error());
    process.on('uncaughtException', (error) => this.fail(causeOf(error), error));
    process.on('unhandledRejection', (error) => this.fail(causeOf(error), error));
    process.on('beforeExit', () =>
      this.fail('It hung while loading: a top-level await never ends.'),
    );
  }

  /** Gives the function of a side's module, or nothing for the built-in side. */
  async load<Agent>(side: Side): Promise<Agent | undefined> {
    const file = this.job.modules[side];
    if (file === undefined) return undefined;
    this.match.noteCall(side);
    this.status.isLoading = true;
    this.status.enter(side);
    const agent = await this.starter
      .run(side, () => loadFunction(file, side))
      .catch((error) => this.fail(causeOf(error), error));
    // Wait for work that the module didn't await, or the game would depend on how fast that was.
    do await setImmediate();
    while (process.getActiveResourcesInfo().some((kind) => UNDER_WAY.test(kind)));
    this.status.returnTo(undefined);
    this.status.isLoading = false;
    return agent as Agent;
  }

  ask<Answer>(side: Side, question: () => Answer): Answer {
    const { status, job } = this;
    const caller = status.side;
    if (!caller || job.isSecondTry) this.match.noteCall(side);
    try {
      this.collectGarbage();
      status.enter(side);
      const answer = question();
      this.collectGarbage();
      return answer;
    } catch (error) {
      // A search that recurses without end may happen to run out of stack inside the ghosts.
      if (caller && isStackOverflow(error) && !hasRoomFor(AMPLE_CALLS)) throw error;
      return this.fail(causeOf(error), error);
    } finally {
      status.returnTo(caller);
      if (caller && job.isSecondTry) this.match.noteCall(caller);
    }
  }

  /** Tells the host how the game ended, and runs nothing more until the host stops this thread. */
  finish(reply: Reply): never {
    this.replyPort.postMessage(reply);
    for (;;) sleep(Infinity);
  }

  /**
   * The heap grows when a new object has survived two collections. Without these, the side that makes
   * more garbage would cause the collections, and be charged for what the other side keeps.
   */
  private collectGarbage(): void {
    if (!this.job.isSecondTry || !this.status.isChargingMemory) return;
    times(2, () => gc?.({ type: 'minor' }));
  }

  /** Blames the side that started the running code. The stack of `error` gives the place. */
  private fail(cause: string, error?: unknown): never {
    const side = this.starter.getStore() ?? this.status.side;
    return this.finish(side ? { fault: { side, cause, place: placeOf(error) } } : { error: cause });
  }
}

function hasRoomFor(calls: number): boolean {
  const descend = (left: number): number => (left === 0 ? 0 : descend(left - 1) + 1);
  try {
    return descend(calls) === calls;
  } catch {
    return false;
  }
}
