// `#map=` holds a level and `#pack=` a pack, as JSON that `link-text.ts` deflates.
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { problem } from '../maze/problem';
import { gameObject } from './game-export';
import { readLevelObject } from './level';
import { BadLink, fromLinkText, toLinkText, versionOf } from './link-text';
import { levelInVersion1 } from './map-link-v1/read';
import { asPackReading, type PackReading, packRefusal, readingPack } from './pack';
import { parse } from './parse';
import { atOnce, type Runner } from './work';

const MAP_MARK = '#map=';
const PACK_MARK = '#pack=';
const LINK_VERSION = 2;

/** Gives `#map=…` or `#pack=…`, to put after the site's address. */
export function gameHash(game: Level | Pack): string {
  const bytes = new TextEncoder().encode(JSON.stringify(gameObject(game)));
  return ('levels' in game ? PACK_MARK : MAP_MARK) + toLinkText(bytes, LINK_VERSION);
}

/** Reads any text that holds `#pack=…`, or `#map=…` as a pack of one. It rejects only if `run` does. */
export async function readGameHash(hash: string, run: Runner = atOnce): Promise<PackReading> {
  const found = new RegExp(`${MAP_MARK}|${PACK_MARK}`).exec(hash);
  if (!found) return linkRefusal();
  const isPack = found[0] === PACK_MARK;
  const text = hash.slice(found.index + found[0].length);
  let value: unknown;
  try {
    const bytes = await fromLinkText(text, MAX_TEXT_BYTES, LINK_VERSION);
    const isVersion1 = !isPack && versionOf(text) === 1;
    value = isVersion1 ? levelInVersion1(bytes) : parse(new TextDecoder().decode(bytes)).value;
  } catch (error) {
    return linkRefusal(error);
  }
  if (value === undefined) return linkRefusal();
  return isPack ? run(readingPack(value)) : asPackReading(readLevelObject(value));
}

function linkRefusal(error?: unknown): PackReading {
  if (error instanceof BadLink) {
    return packRefusal([problem('error', `${error.fault}-link`, error.message)]);
  }
  const message = 'The link holds no maze. Copy the whole link, with its #map= or #pack=.';
  return packRefusal([problem('error', 'damaged-link', message)]);
}
