import type { Pack } from '../engine/pack';
import { decode } from '../formats/decode';
import { readGameHash } from '../formats/game-link';
import { readingOwnGame } from '../formats/own-text';
import type { Runner } from '../formats/work';
import { kindOfText, MAX_FILE_BYTES } from '../import/kind-of-text';

/** Gives a game of ours that can be played, or says who should read the file instead. */
export async function gameInFile(
  file: File,
  run: Runner,
): Promise<{ readonly pack: Pack } | { readonly isFor: 'replay' | 'backup' | 'editor' }> {
  // A file that can't be read counts as empty. The editor then tries it, and says what went wrong.
  const bytes = await file
    .slice(0, MAX_FILE_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const { kind, text } = kindOfText(decode(new Uint8Array(bytes)));
  if (kind === 'replay' || kind === 'backup') return { isFor: kind };
  const { pack, lone } = await (kind === 'link'
    ? readGameHash(text, run)
    : run(readingOwnGame(text)));
  // Someone else's lone maze may happen to read as ours, but its symbols may mean other things.
  return pack && !(kind === 'foreign' && lone) ? { pack } : { isFor: 'editor' };
}
