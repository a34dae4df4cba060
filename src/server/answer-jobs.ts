import { parentPort } from 'node:worker_threads';

/** The worker's side of a `JobThread`. An error that `work` throws fails the job and ends the thread. */
export function answerJobs<Job, Result>(work: (job: Job) => Result | Promise<Result>): void {
  parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await work(job)));
}
