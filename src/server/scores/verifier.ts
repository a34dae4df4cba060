import type { Refusal } from '../protocol/api';
import { JobThread, TooCostly } from '../job-thread';
import type { Limits } from '../limits';
import { Refused } from '../refused';
import type { Verdict } from './judge';

export interface VerifyJob {
  readonly bytes: Uint8Array;
  readonly now: number;
}
export type VerifyResult = Verdict | Refusal;

/** Checks replays in a worker thread. */
export class Verifier {
  private readonly thread: JobThread<VerifyJob, VerifyResult>;

  constructor(
    workerFile: string,
    limits: Pick<Limits, 'replaysWaiting' | 'verifyMs' | 'verifyHeapMb'>,
  ) {
    const { replaysWaiting: waiting, verifyMs: ms, verifyHeapMb: heapMb } = limits;
    this.thread = new JobThread(workerFile, { waiting, ms, heapMb });
  }

  /** Plays a replay again and judges it, or throws `Refused`. */
  async verify(job: VerifyJob): Promise<Verdict> {
    const result = await this.thread.run(job).catch(refuseIfTooCostly);
    if ('code' in result) throw new Refused(result.code, result.message);
    return result;
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}

/** A replay that passes a limit is refused as too large, because a page retries after a server fault. */
function refuseIfTooCostly(error: unknown): never {
  if (!(error instanceof TooCostly)) throw error;
  throw new Refused('too-large', `The replay is too large: checking it took over ${error.limit}.`);
}
