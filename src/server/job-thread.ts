import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Queue } from './queue';
import { busy } from './refused';

/** Runs a CommonJS source as if it were loaded from its file. */
const LOADER = `
  const { file, source } = require('node:worker_threads').workerData;
  const run = require('node:vm').compileFunction(source, ['require'], { filename: file });
  run(require('node:module').createRequire(file));`;

/** A limit that is left out doesn't apply. */
export interface JobLimits {
  /** How many jobs may be running or waiting. More are refused as busy. */
  readonly waiting?: number;
  /** How long one job may take, once its turn has come. */
  readonly ms?: number;
  readonly heapMb?: number;
}

/** A job was stopped because it passed a limit. */
export class TooCostly extends Error {
  /** @param limit The limit in words, such as "60 s" or "256 MB". */
  constructor(readonly limit: string) {
    super(`The job took over ${limit}.`);
  }
}

/**
 * Hands jobs to one worker thread in turn, and replaces the thread if it fails or ends.
 * The build turns `src/server/NAME.worker.ts`, which calls `answerJobs`, into `cli/NAME.worker.cjs`.
 */
export class JobThread<Job, Result> {
  private readonly source: string;
  private readonly queue: Queue;
  private isClosed = false;
  private running?: AbortController;
  private worker?: Worker;

  constructor(
    private readonly file: string,
    private readonly limits: JobLimits = {},
  ) {
    // The file is read now, so that a thread started after a rebuild still runs this server's version.
    this.source = readFileSync(file, 'utf8');
    this.queue = new Queue(limits.waiting ?? Infinity);
  }

  /** Throws `TooCostly`, `busy()` if the queue is full or closed, or what the worker threw. */
  run(job: Job): Promise<Result> {
    return this.queue.run(() => this.runNow(job));
  }

  /** Closes once the jobs that it has been given are done. */
  finish(): Promise<void> {
    return this.queue.whenDone().then(() => this.close());
  }

  /** Stops the running job, and refuses those that wait. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.running?.abort(busy());
    await this.stopWorker();
  }

  private async runNow(job: Job): Promise<Result> {
    if (this.isClosed) throw busy();
    const { ms, heapMb } = this.limits;
    const worker = (this.worker ??= this.startWorker());
    const running = (this.running = new AbortController());
    const timer = ms && setTimeout(() => running.abort(new TooCostly(`${ms / 1000} s`)), ms);
    try {
      worker.postMessage(job);
      const [result] = await once(worker, 'message', { signal: running.signal });
      return result as Result;
    } catch (error) {
      await this.stopWorker();
      const cause: NodeJS.ErrnoException = running.signal.reason ?? error;
      throw cause.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new TooCostly(`${heapMb} MB`) : cause;
    } finally {
      this.running = undefined;
      clearTimeout(timer);
    }
  }

  private startWorker(): Worker {
    const worker = new Worker(LOADER, {
      eval: true,
      workerData: { file: this.file, source: this.source },
      resourceLimits: { maxOldGenerationSizeMb: this.limits.heapMb },
    });
    return worker
      .on('error', (error) => this.loseWorker(worker, error))
      .on('exit', (code) =>
        this.loseWorker(worker, new Error(`The thread exited with code ${code}.`)),
      );
  }

  /** Fails the job of a thread that has ended by itself. The next job starts a new thread. */
  private loseWorker(worker: Worker, cause: Error): void {
    if (worker !== this.worker) return;
    this.worker = undefined;
    if (this.running) this.running.abort(cause);
    else console.error(`Lost the idle thread of ${basename(this.file)}: ${cause.message}`);
  }

  private async stopWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }
}
