import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import { BadReplay } from '../../formats/replay/faults';
import { replayText } from '../../formats/replay/replay-file';
import { replayHash } from '../../formats/replay/replay-link';
import { copyText, download, linkTo } from '../../ui/share';
import type { ShareOutcome } from '../play/end-screen';

/** Saves a finished game's replay as a file, or copies its link. Call it within the click. */
export async function shareReplay(
  way: 'file' | 'link',
  { rules, state }: Game,
  recording: Recording,
): Promise<ShareOutcome> {
  try {
    if (way === 'file') {
      const name = `gridchomp-${rules.id}-${state.score}.json`;
      download(name, replayText(recording));
      return { message: `Saving ${name}` };
    }
    const making = replayHash(recording).then(linkTo);
    const [link, copied] = await Promise.all([making, copyText(making)]);
    return copied
      ? { message: 'The link is copied.' }
      : { message: 'The browser refused to copy. Copy the link from here:', link };
  } catch (error) {
    if (error instanceof BadReplay) return { message: error.message };
    throw error;
  }
}
