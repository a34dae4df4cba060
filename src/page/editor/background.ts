/** Gives jobs to check.worker.ts, which answers them in order. It starts with the first job. */
export class Background {
  /** The worker's script may fail to load, for example when the connection has dropped. */
  isBroken = false;
  private worker?: Worker;
  private readonly waiting: ((answer?: unknown) => void)[] = [];

  constructor(private readonly workerUrl: string) {}

  /** Gives no answer if the worker is broken. */
  ask<Answer>(job: object): Promise<Answer | undefined> {
    if (this.isBroken) return Promise.resolve(undefined);
    this.worker ??= this.start();
    this.worker.postMessage(job);
    return new Promise((answer) => this.waiting.push(answer as (answer?: unknown) => void));
  }

  private start(): Worker {
    const worker = new Worker(this.workerUrl);
    worker.onmessage = ({ data }) => this.waiting.shift()?.(data);
    worker.onerror = () => {
      this.isBroken = true;
      for (const answer of this.waiting.splice(0)) answer();
    };
    return worker;
  }
}
