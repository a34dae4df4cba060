import { decode } from '../decode';
import { checkSize } from './faults';
import type { Replay } from './replay';
import { readingReplayText } from './replay-file';
import { LINK_MARK, readReplayLink } from './replay-link';
import { atOnce, type Runner } from '../work';

/** Reads a file that holds a replay, or a link to one. Throws `BadReplay`. */
export async function readReplay(bytes: Uint8Array, run: Runner = atOnce): Promise<Replay> {
  checkSize({ bytes: bytes.length });
  const text = decode(bytes);
  const isLink = !text.trimStart().startsWith('{') && text.includes(LINK_MARK);
  return isLink ? readReplayLink(text, run) : run(readingReplayText(text));
}
