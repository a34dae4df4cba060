import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Refusal } from '../../protocol/api';
import type { Limits } from '../limits';
import { Queue } from '../queue';
import { busy, Refused } from '../refused';
import type { Verdict } from './judge';

export interface Question {
  readonly bytes: Uint8Array;
  readonly now: number;
}
export type Answer = Verdict | Refusal;

/** Hands replays to one worker thread in turn, and replaces the thread if it fails. */
export class Verifier {
  private readonly queue: Queue;
  private readonly closing = new AbortController();
  private worker?: Worker;

  constructor(
    private readonly workerFile: string,
    private readonly limits: Pick<Limits, 'replaysWaiting' | 'verifyMs' | 'verifyHeapMb'>,
  ) {
    this.queue = new Queue(limits.replaysWaiting);
  }

  /** Throws `Refused`. */
  async verify(question: Question): Promise<Verdict> {
    const answer = await this.queue.run(() => this.ask(question));
    if ('code' in answer) throw new Refused(answer.code, answer.message);
    return answer;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.stopWorker();
  }

  private async ask(question: Question): Promise<Answer> {
    if (this.closing.signal.aborted) throw busy();
    const worker = (this.worker ??= this.startWorker());
    const overdue = AbortSignal.timeout(this.limits.verifyMs);
    worker.postMessage(question);
    try {
      const signal = AbortSignal.any([overdue, this.closing.signal]);
      const [answer] = await once(worker, 'message', { signal });
      return answer as Answer;
    } catch (error) {
      await this.stopWorker();
      if (this.closing.signal.aborted) throw busy();
      if (overdue.aborted) throw tooCostly(`${this.limits.verifyMs / 1000} s`);
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw isOutOfMemory ? tooCostly(`${this.limits.verifyHeapMb} MB`) : error;
    }
  }

  private startWorker(): Worker {
    const resourceLimits = { maxOldGenerationSizeMb: this.limits.verifyHeapMb };
    // `ask` reports errors. One that comes after it has given up must not end the process.
    return new Worker(this.workerFile, { resourceLimits }).on('error', () => undefined);
  }

  private async stopWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}

/** Not a fault of the server's, which the page would take as a reason to send it again. */
function tooCostly(limit: string): Refused {
  return new Refused('too-large', `The replay is too large: checking it took over ${limit}.`);
}
