import { BadReplay } from '../formats/replay/faults';
import { readReplay } from '../formats/replay/read-replay';
import { answerJobs } from './answer-jobs';
import { Refused } from './refused';
import { judge } from './scores/judge';
import type { VerifyResult, VerifyJob } from './scores/verifier';

// The thread that reads and plays replays, so that a long one never holds up a room.

async function verify({ bytes, now }: VerifyJob): Promise<VerifyResult> {
  try {
    return judge(await readReplay(bytes), now);
  } catch (error) {
    if (error instanceof Refused) return { code: error.code, message: error.message };
    if (!(error instanceof BadReplay)) throw error;
    const code = error.fault === 'oversized' ? 'too-large' : 'bad-replay';
    return { code, message: error.message };
  }
}

answerJobs(verify);
