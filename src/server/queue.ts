import { busy } from './refused';

/** Runs costly jobs one at a time, and refuses more when too many wait. */
export class Queue {
  private length = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly maxLength: number) {}

  async run<Result>(job: () => Promise<Result>): Promise<Result> {
    if (this.length >= this.maxLength) throw busy();
    this.length++;
    const result = this.last.then(job, job).finally(() => this.length--);
    this.last = result;
    return result;
  }

  /** Waits for the jobs that it holds now, however they end. */
  async whenDone(): Promise<void> {
    await Promise.allSettled([this.last]);
  }
}
