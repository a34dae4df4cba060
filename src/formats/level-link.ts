// A link holds a version byte, the settings as shortened JSON, a zero, and the map's bytes.
// A map that `fitsBytes` refuses stays in the JSON instead.
import type { Level } from '../engine/level';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { problem } from '../maze/problem';
import { isObject } from './checks';
import { settingsOf } from './level-export';
import { fitsBytes, mapFromBytes, mapToBytes } from './map-bytes';
import { BadLink, fromLinkText, toLinkText } from './link-text';
import { type LevelReading, readLevelObject } from './level';

export const MAP_MARK = '#map=';
const LINK_VERSION = 1;

/** Each is written as one of the characters 1 to 31, which JSON never holds. Links fix the order. */
const PHRASES = [
  ...['{"version":1', ',"name":"', ',"rules":"', 'classic"', ',"energizerSeconds":'],
  ...[',"colors":{"wall":"#', '","dot":"#', ',"ghosts":[{"id":"', '},{"id":"', '","personality":"'],
  ...['","corner":"', ',"lookAhead":', ',"speed":0.', ',"speed":1', ',"noUp":[{"x":', '},{"x":'],
  ...[',"y":', ',"behaviours":{"', 'chaser"', 'ambusher"', 'flanker"', 'wanderer"', 'orange'],
  ...['pink', 'cyan', 'top-', 'bottom-', 'left"', 'right"', 'frightened', 'shy"'],
];

/** `#map=…`, to put after the site's address. */
export async function levelHash(level: Level): Promise<string> {
  const cells = fitsBytes(level.map) ? mapToBytes(level.map) : [];
  const map = cells.length > 0 ? undefined : level.map;
  const json = JSON.stringify({ ...Object.fromEntries(settingsOf(level)), map });
  const short = PHRASES.reduce((text, phrase, i) => text.replaceAll(phrase, phraseCode(i)), json);
  const bytes = [LINK_VERSION, ...new TextEncoder().encode(short), 0, ...cells];
  return MAP_MARK + (await toLinkText(Uint8Array.from(bytes)));
}

/** Reads the level in any text that holds `#map=…`. It never rejects. */
export async function readLevelHash(hash: string): Promise<LevelReading> {
  try {
    const start = hash.indexOf(MAP_MARK);
    if (start < 0) throw notALevel();
    const bytes = await fromLinkText(hash.slice(start + MAP_MARK.length), MAX_TEXT_BYTES);
    return readLevelObject(levelIn(bytes));
  } catch (error) {
    const { fault, message } = error instanceof BadLink ? error : notALevel();
    return { level: null, rows: [], problems: [problem('error', `${fault}-link`, message)] };
  }
}

function levelIn(bytes: Uint8Array): object {
  if (bytes[0] > LINK_VERSION && bytes[0] < ' '.charCodeAt(0)) {
    throw new BadLink('newer', 'The link is from a newer Gridchomp. Update Gridchomp to open it.');
  }
  const end = bytes.indexOf(0);
  if (bytes[0] !== LINK_VERSION || end < 0) throw notALevel();
  const short = new TextDecoder().decode(bytes.subarray(1, end));
  const settings: unknown = JSON.parse(
    PHRASES.reduce((text, phrase, i) => text.replaceAll(phraseCode(i), phrase), short),
  );
  if (!isObject(settings)) throw notALevel();
  const cells = bytes.subarray(end + 1);
  return cells.length > 0 ? { ...settings, map: mapFromBytes(cells) } : settings;
}

function phraseCode(index: number): string {
  return String.fromCharCode(index + 1);
}

function notALevel(): BadLink {
  return new BadLink('damaged', 'The link holds no level. Copy the whole link, with its #map=.');
}
