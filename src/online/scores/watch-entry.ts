import type { App } from '../../page/app';
import { watchReplay } from '../../page/replay/replay-scene';
import { BadReplay } from '../../formats/replay/faults';
import { readReplayText } from '../../formats/replay/replay-file';

/** Plays the text of an entry's replay, or gives the reason why it can't. */
export async function watchEntry(app: App, text: string, onExit: () => void): Promise<string> {
  try {
    await watchReplay(app, readReplayText(text), onExit);
    return '';
  } catch (error) {
    if (error instanceof BadReplay) return error.message;
    throw error;
  }
}
