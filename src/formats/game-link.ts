// `#map=` holds a level and `#pack=` a pack, as JSON that `link-text.ts` deflates.
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { problem } from '../maze/problem';
import { parseJson } from './json';
import { readLevelObject } from './level';
import { settingsOf } from './level-export';
import { BadLink, fromLinkText, toLinkText, versionOf } from './link-text';
import { levelInVersion1 } from './map-link-v1/read';
import { asPackReading, type PackReading, packRefusal, readingPack } from './pack';
import { packObject } from './pack-export';
import { atOnce, type Runner } from './work';

export const MAP_MARK = '#map=';
export const PACK_MARK = '#pack=';
const LINK_VERSION = 2;

/** What a link holds, before it has been checked. */
type LinkedGame = { readonly pack: unknown } | { readonly level: unknown };

/** `#map=…`, to put after the site's address. */
export function levelHash(level: Level): string {
  return hashOf(MAP_MARK, { ...Object.fromEntries(settingsOf(level)), map: level.map });
}

/** `#pack=…`, to put after the site's address. */
export function packHash(pack: Pack): string {
  return hashOf(PACK_MARK, packObject(pack));
}

/** Reads any text that holds `#pack=…`, or `#map=…` as a pack of one. It rejects only if `run` does. */
export async function readGameHash(hash: string, run: Runner = atOnce): Promise<PackReading> {
  let game: LinkedGame;
  try {
    game = await gameIn(hash);
  } catch (error) {
    const { fault, message } = error instanceof BadLink ? error : noGame();
    return packRefusal([problem('error', `${fault}-link`, message)]);
  }
  return 'pack' in game ? run(readingPack(game.pack)) : asPackReading(readLevelObject(game.level));
}

async function gameIn(hash: string): Promise<LinkedGame> {
  const found = new RegExp(`${MAP_MARK}|${PACK_MARK}`).exec(hash);
  if (!found) throw noGame();
  const text = hash.slice(found.index + found[0].length);
  const bytes = await fromLinkText(text, MAX_TEXT_BYTES, LINK_VERSION);
  if (found[0] === PACK_MARK) return { pack: jsonIn(bytes) };
  return { level: versionOf(text) === 1 ? levelInVersion1(bytes) : jsonIn(bytes) };
}

function hashOf(mark: string, game: object): string {
  return mark + toLinkText(new TextEncoder().encode(JSON.stringify(game)), LINK_VERSION);
}

function jsonIn(bytes: Uint8Array): unknown {
  const { value, problems } = parseJson(new TextDecoder().decode(bytes));
  if (problems.length > 0) throw noGame();
  return value;
}

function noGame(): BadLink {
  const message = 'The link holds no maze. Copy the whole link, with its #map= or #pack=.';
  return new BadLink('damaged', message);
}

/** Whether a text starts with such a link, with or without a site's address. */
export function isGameLink(text: string): boolean {
  return new RegExp(`^\\s*(https?://\\S*)?(${MAP_MARK}|${PACK_MARK})`).test(text);
}
