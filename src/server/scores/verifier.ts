import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Refusal } from '../../protocol/api';
import type { Limits } from '../limits';
import { Queue } from '../queue';
import { busy, Refused } from '../refused';
import type { Verdict } from './judge';

export interface VerifyJob {
  readonly bytes: Uint8Array;
  readonly now: number;
}
export type VerifyResult = Verdict | Refusal;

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

  /** Plays a replay again and judges it, or throws `Refused`. */
  async verify(job: VerifyJob): Promise<Verdict> {
    const result = await this.queue.run(() => this.runJob(job));
    if ('code' in result) throw new Refused(result.code, result.message);
    return result;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.stopWorker();
  }

  private async runJob(job: VerifyJob): Promise<VerifyResult> {
    if (this.closing.signal.aborted) throw busy();
    const worker = (this.worker ??= this.startWorker());
    const overdue = AbortSignal.timeout(this.limits.verifyMs);
    worker.postMessage(job);
    try {
      const signal = AbortSignal.any([overdue, this.closing.signal]);
      const [result] = await once(worker, 'message', { signal });
      return result as VerifyResult;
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
    // `runJob` reports errors. One that comes after it has given up must not end the process.
    return new Worker(this.workerFile, { resourceLimits }).on('error', () => undefined);
  }

  private async stopWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}

/** Refuses a replay as too large. After a server fault, the page would keep sending it. */
function tooCostly(limit: string): Refused {
  return new Refused('too-large', `The replay is too large: checking it took over ${limit}.`);
}
