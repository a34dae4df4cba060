// Reads the games that aren't built in. Each function gives the game, or the reason why there is none.
import type { Pack } from '../../engine/pack';
import { isObject } from '../../formats/checks';
import { decode } from '../../formats/decode';
import { withoutPage } from '../../formats/exported-page';
import { readGameHash } from '../../formats/game-link';
import { isOwnText, readOwnPack } from '../../formats/own-text';
import { type PackReading, readPackObject } from '../../formats/pack';
import { digest } from '../../formats/replay/fingerprint';
import { MAX_TEXT_BYTES } from '../../maze/limits';
import { describeFirstError } from '../../maze/problem';
import { collect, collection } from '../../storage/collection';
import { myLevels } from '../../storage/my-levels';
import { todaysGame } from '../daily/todays-game';
import { DAILY, LINK, RECEIVED } from '../sources';
import type { OpenedGame } from './selection';

/** Room for a page that holds the game's script and a pack at its limit, escaped. */
const MOST_FILE_BYTES = 8 * MAX_TEXT_BYTES;
const REPLAY = /"format"\s*:\s*"gridchomp-replay"/;
const GAME_LINK = /^\s*\S*#(map|pack)=/;
const LEVELS_KEY = /\blevels['"]?\s*:/;

/** Gives null for a game that is no longer stored. Drafts are read by the editor, which is loaded for them. */
export async function openGame(
  source: string,
  link: string,
  readDraft: (id: string) => Promise<Pick<PackReading, 'pack' | 'problems'>>,
): Promise<OpenedGame | string | null> {
  if (source === DAILY) return todaysGame();
  if (source === LINK) return receive(await readGameHash(link));
  if (source in myLevels.get()) return gameOrReason(source, await readDraft(source));
  const kept = collection.get()[source];
  return kept ? gameOrReason(source, readPackObject(kept.pack)) : null;
}

/** Gives null for a file that holds no game of ours, and so may be a replay. */
export async function gameInFile(file: File): Promise<OpenedGame | string | null> {
  const bytes = await file
    .slice(0, MOST_FILE_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const text = withoutPage(decode(new Uint8Array(bytes)));
  if (REPLAY.test(text)) return null;
  if (GAME_LINK.test(text.slice(0, 2000)) && !isOwnText(text)) {
    return receive(await readGameHash(text));
  }
  return isOwnText(text) || LEVELS_KEY.test(text) ? receive(readOwnPack(text)) : null;
}

function gameOrReason(
  source: string,
  { pack, problems }: Pick<PackReading, 'pack' | 'problems'>,
): OpenedGame | string {
  return pack ? { source, pack } : `That game can't be played. ${describeFirstError(problems)}`;
}

/** Adds a game to the collection. */
function receive(reading: PackReading): OpenedGame | string {
  const { pack } = reading;
  if (!pack) return gameOrReason(LINK, reading);
  const source = sourceOf(pack);
  return { source, pack, notice: collect(source, pack) };
}

/** The same game has the same source, in whatever order its settings are written. */
function sourceOf(pack: Pack): string {
  const inOrder = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return RECEIVED + digest(JSON.stringify(pack, inOrder));
}
