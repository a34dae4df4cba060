// `#map=` holds a level and `#pack=` a pack, as JSON that `link-text.ts` deflates.
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { problem } from '../maze/problem';
import { readLevelObject } from './level';
import { levelObject } from './level-export';
import { BadLink, fromLinkText, toLinkText, versionOf } from './link-text';
import { levelInVersion1 } from './map-link-v1/read';
import { asPackReading, type PackReading, packRefusal, readingPack } from './pack';
import { packObject } from './pack-export';
import { parse } from './parse';
import { atOnce, type Runner } from './work';

const MAP_MARK = '#map=';
const PACK_MARK = '#pack=';
const LINK_VERSION = 2;

/** Gives `#map=…`, to put after the site's address. */
export function levelHash(level: Level): string {
  return hashOf(MAP_MARK, levelObject(level));
}

/** Gives `#pack=…`, to put after the site's address. */
export function packHash(pack: Pack): string {
  return hashOf(PACK_MARK, packObject(pack));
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

function hashOf(mark: string, game: object): string {
  return mark + toLinkText(new TextEncoder().encode(JSON.stringify(game)), LINK_VERSION);
}

function linkRefusal(error?: unknown): PackReading {
  if (error instanceof BadLink) {
    return packRefusal([problem('error', `${error.fault}-link`, error.message)]);
  }
  const message = 'The link holds no maze. Copy the whole link, with its #map= or #pack=.';
  return packRefusal([problem('error', 'damaged-link', message)]);
}
