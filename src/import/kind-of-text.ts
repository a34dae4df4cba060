// Works out what a text is, wherever it came from: a file, the clipboard or standard input.
import { unescape } from 'lodash-es';
import { isReplayFile } from '../formats/replay/replay-file';
import { isOwnText } from './is-own-text';

/** `ours` is a map, a level or a pack in our own formats. `foreign` may be someone else's maze, or nothing at all. */
export type TextKind = 'backup' | 'replay' | 'link' | 'ours' | 'foreign';

/** An exported page may be this large. The game in a page is still held to 1 MB. */
export const MAX_FILE_BYTES = 10_000_000;

const BACKUP = /"format"\s*:\s*"gridchomp-backup"/;
const BACKUP_OF_LEVELS = /^[^[]{0,200}"myLevels"\s*:/;
/** A link to a replay may stand anywhere in a note. */
const REPLAY_LINK = /^(?!\s*\{)[^]*#replay=/;
/** A link to a game is the first word of its text, with or without an address. */
const GAME_LINK = /^\s*(?:https?:\/\/\S*|[^\s{,]*)#(?:map|pack)=/;

/** Gives the kind of a text, and the part of it to read. Of an exported page, that is the game inside. */
export function kindOfText(whole: string): { kind: TextKind; text: string } {
  const text = withoutPage(whole);
  if (BACKUP.test(text) || BACKUP_OF_LEVELS.test(text)) return { kind: 'backup', text };
  if (isReplayFile(text)) return { kind: 'replay', text };
  if (GAME_LINK.test(text)) return { kind: 'link', text };
  if (isOwnText(text)) return { kind: 'ours', text };
  return { kind: REPLAY_LINK.test(text) ? 'replay' : 'foreign', text };
}

/** Whether a text starts as HTML does. */
export function mayBePage(text: string): boolean {
  return /^\s*</.test(text);
}

/** Takes the game out of an exported page, or out of the element's code. Other text stays as it is. */
export function withoutPage(text: string): string {
  const inside = mayBePage(text) ? text.split(/<grid-chomp\b[^<>]*>/, 2).at(1) : undefined;
  return inside === undefined ? text : unescape(inside.split('</grid-chomp>', 1)[0]);
}
