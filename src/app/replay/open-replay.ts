import { BadReplay, MAX_REPLAY_BYTES } from '../../formats/replay/faults';
import { readReplay } from '../../formats/replay/read-replay';
import type { Replay } from '../../formats/replay/replay';
import { readReplayText } from '../../formats/replay/replay-file';
import { readReplayLink } from '../../formats/replay/replay-link';

// Each of these gives the replay, or the reason why it can't be watched.

export function replayInLink(hash: string): Promise<Replay | string> {
  return orReason(() => readReplayLink(hash));
}

export function replayInText(text: string): Promise<Replay | string> {
  return orReason(() => readReplayText(text));
}

export function replayInFile(file: File): Promise<Replay | string> {
  const start = file.slice(0, MAX_REPLAY_BYTES + 1);
  return orReason(async () => readReplay(new Uint8Array(await start.arrayBuffer())));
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
