import { BadReplay, MAX_REPLAY_BYTES } from '../../../formats/replay/faults';
import { readReplay } from '../../../formats/replay/read-replay';
import type { Replay } from '../../../formats/replay/replay';
import { readingReplayText } from '../../../formats/replay/replay-file';
import { readReplayLink } from '../../../formats/replay/replay-link';
import type { Runner } from '../../../formats/work';

// Each function here gives the replay, or the reason why it can't be watched.

export function replayInLink(hash: string, run: Runner): Promise<Replay | string> {
  return orReason(() => readReplayLink(hash, run));
}

export function replayInText(text: string, run: Runner): Promise<Replay | string> {
  return orReason(() => run(readingReplayText(text)));
}

export function replayInFile(file: File, run: Runner): Promise<Replay | string> {
  const start = file.slice(0, MAX_REPLAY_BYTES + 1);
  return orReason(async () => readReplay(new Uint8Array(await start.arrayBuffer()), run));
}

export async function orReason<Read>(read: () => Read | Promise<Read>): Promise<Read | string> {
  try {
    return await read();
  } catch (error) {
    // The browser refuses to read a folder, or a file that has gone.
    if (error instanceof DOMException) return "That file can't be read.";
    if (error instanceof BadReplay) return error.message;
    throw error;
  }
}
