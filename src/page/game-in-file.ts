import type { Pack } from '../engine/pack';
import { decode } from '../formats/decode';
import { MAX_PAGE_BYTES, withoutPage } from '../formats/exported-page';
import { readGameHash } from '../formats/game-link';
import { parseJson } from '../formats/json';
import { isOwnText, readOwnPack } from '../formats/own-text';
import { isPackObject, readingPack } from '../formats/pack';
import type { Runner } from '../formats/work';
import { MAX_TEXT_BYTES } from '../maze/limits';

const REPLAY = /"format"\s*:\s*"gridchomp-replay"/;
const REPLAY_LINK = /^(?!\s*\{)[^]*#replay=/;
const GAME_LINK = /^\s*\S*#(map|pack)=/;
const LEVELS_KEY = /\blevels['"]?\s*:/;

/** Gives a game of ours that can be played, or says who should read the file instead. */
export async function gameInFile(
  file: File,
  run: Runner,
): Promise<{ readonly pack: Pack } | { readonly isFor: 'replay' | 'editor' }> {
  const bytes = await file
    .slice(0, MAX_PAGE_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const text = withoutPage(decode(new Uint8Array(bytes)));
  if (REPLAY.test(text)) return { isFor: 'replay' };
  const pack = await packInText(text, run);
  if (!pack) return { isFor: REPLAY_LINK.test(text) ? 'replay' : 'editor' };
  return { pack };
}

async function packInText(text: string, run: Runner): Promise<Pack | null> {
  if (text.length > MAX_TEXT_BYTES) return null;
  const { value } = parseJson(text);
  if (isPackObject(value)) return (await run(readingPack(value))).pack;
  const isOwn = isOwnText(text);
  if (GAME_LINK.test(text.slice(0, 2000)) && !isOwn) return (await readGameHash(text, run)).pack;
  return isOwn || LEVELS_KEY.test(text) ? readOwnPack(text).pack : null;
}
