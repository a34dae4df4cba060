// Other games' files have keys such as `walls`, `palette` and `art` too. This tells our look from
// theirs, and our pictures from mazes.
import { GHOST_ART, WALL_STYLES } from '../engine/art';
import { isObject } from '../formats/checks';
import { parse } from '../formats/parse';
import { MAX_PICTURE_SIDE } from '../formats/schema/limits';
import { artNames, PIXEL_KEYS } from '../formats/schema/pictures';
import { nearestName } from '../formats/suggestion';
import { isEmoji, NO_PIXEL } from '../maze/picture';
import type { RawMap } from './raw-map';

const IMAGE_FILE = String.raw`\.(?:png|svg|gif|jpe?g|webp)`;
/** The start of a list of rows or of frames, or of an emoji. */
const PICTURE_START = String.raw`(?:\[[\s[]*['"](?![^'"]{0,80}${IMAGE_FILE}['"])|['"]\p{Extended_Pictographic})`;
const ART_ENTRY = new RegExp(
  String.raw`(?<![\w-])([\w-]{1,40})['"]?\s*(?::\s*)?${PICTURE_START}`,
  'gu',
);
const ART_TABLE = /\bart['"]?\s*(?::\s*\{?|\{)([^{}]{0,600})/gi;
const ART_FIELD = new RegExp(String.raw`\bart['"]?\s*:\s*${PICTURE_START}`, 'u');
/** An `art` field counts if one of these settings opens shortly before it. */
const HOLDS_ROWS = /\b(?:legend|cast|ghosts)['"]?\s*:[^{]{0,20}\{/;
const MOST_LOOKED_BACK = 600;
const PALETTE_TABLE = /\bpalette['"]?\s*[:=]\s*\{((?:['"]\}['"]|[^}]){0,2000})/g;
const PALETTE_KEY = /(?:['"](.)['"]|(?<![\w'"])([\w$]))\s*:/g;
/** The key `art` with a list, a table or an emoji after it. A stray character may stand between them. */
const ART_KEY = /\bart(?:\W{0,4}\w)?\W{0,5}[{[\p{Extended_Pictographic}]/u;
/** The key `art` with one character lost or added. */
const MISSPELT_ART = /\b(?:rt|at|ar|[^\s'"]art|a\Srt|ar\St|art\w)(?=['"]?\s*:)/g;
const EMOJI_VALUE = /['":].{0,2}\p{Emoji_Presentation}.{0,2}['",}]/u;
const MAP_OF_ROWS = /\bmap['"]?\s*:\s*\[\s*['"]/;
const JSON_WITH_MAP = /^\s*\{[^]*"map"\s*:/;
const EMOJI = /\p{Extended_Pictographic}/u;
/** A picture that starts within so many characters of a slip is taken to be where the slip is. */
const [BEFORE_SLIP, AFTER_SLIP] = [8, 56];
const FOREIGN_LEGEND = /\blegend['"]?\s*:\s*\{\s*['"][#.]['"]/;
const OWN_WALLS = new RegExp(String.raw`\bwalls['"\s:]+(?:${WALL_STYLES.join('|')})\b`, 'i');

/** Whether a value is like our `art`: it has a picture under one of our names. */
export function isOwnArt(art: unknown): boolean {
  const entries = isObject(art) ? Object.entries(art) : [];
  return entries.some(([name, value]) => isArtName(name) && isLikePicture(value));
}

/** Our palette colours pixels. Another game's colours its walls and dots. */
export function isOwnPalette(palette: unknown): boolean {
  const isOwn = ([key, color]: [string, unknown]): boolean =>
    PIXEL_KEYS.includes(key) && key !== '#' && typeof color === 'string' && /^#?\w+$/.test(color);
  return isObject(palette) && Object.entries(palette).every(isOwn);
}

export function isOwnWalls(walls: unknown): boolean {
  return typeof walls === 'string' && nearestName(walls, WALL_STYLES) !== undefined;
}

/** Whether a level or a pack has a picture, in `art` or on a tile or a ghost. */
export function hasOwnPictures(game: Record<string, unknown>): boolean {
  const { legend, cast, ghosts } = game;
  const hasArt = Object.keys(game).some((key) => nearestName(key, ['art']) && isOwnArt(game[key]));
  const isForeignLegend = isObject(legend) && ('#' in legend || '.' in legend);
  const rows = [isForeignLegend ? {} : legend, cast, ghosts].flatMap((table) =>
    isObject(table) || Array.isArray(table) ? Object.values(table) : [],
  );
  return hasArt || rows.filter(isObject).some(hasPicture);
}

/**
 * Whether a level or a pack in JSON breaks just where a picture starts. The key `art` may then be
 * damaged past knowing, so this doesn't look for it.
 */
function breaksAtPicture(code: string): boolean {
  if (!JSON_WITH_MAP.test(code)) return false;
  const { slip } = parse(code);
  if (!slip) return false;
  const rest = code.slice(Math.max(0, slip.offset - BEFORE_SLIP));
  const near = rest.replace(/\s/g, '').slice(0, BEFORE_SLIP + AFTER_SLIP);
  const keys = paletteKeys(code);
  const isRow = (text: string): boolean =>
    text !== '' && [...text].every((pixel) => pixel === NO_PIXEL || keys.includes(pixel));
  return EMOJI.test(near) || (keys.length > 0 && near.split('"').some(isRow));
}

/** Does as `hasOwnPictures` does, for a text whose syntax is broken. */
export function showsOwnPictures(code: string): boolean {
  for (const [, table] of code.matchAll(ART_TABLE)) {
    if ([...table.matchAll(ART_ENTRY)].some(([, name]) => isArtName(name))) return true;
  }
  const field = code.search(ART_FIELD);
  const before = code.slice(Math.max(0, field - MOST_LOOKED_BACK), Math.max(0, field));
  return HOLDS_ROWS.test(before) && before.lastIndexOf('{') > before.lastIndexOf('}');
}

/**
 * Whether a text has pictures of ours, even with a slip in the very place where they start. The slip
 * is either in the key `art`, or it leaves that key beside a palette or an emoji.
 */
export function mayHaveOwnPictures(code: string): boolean {
  if (FOREIGN_LEGEND.test(code)) return false;
  if (showsOwnPictures(code)) return true;
  if (!MAP_OF_ROWS.test(code) || new RegExp(IMAGE_FILE).test(code)) return false;
  if (paletteKeys(code).length === 0 && !EMOJI_VALUE.test(code)) return false;
  const isMisspelt = showsOwnPictures(code.replace(MISSPELT_ART, 'art'));
  return isMisspelt || ART_KEY.test(code) || breaksAtPicture(code);
}

export function showsOwnWalls(code: string): boolean {
  return OWN_WALLS.test(code);
}

/**
 * Gives a test for the grids that are pictures. It serves a program that builds a game of ours from
 * several constants, which only the importer can read.
 */
export function pictureTest(text: string): (grid: RawMap) => boolean {
  const keys = paletteKeys(text);
  const isOurs = keys.length > 0 && /\bart['"]?\s*[:=]\s*\{/.test(text);
  const pixels = new Set([NO_PIXEL, ...keys]);
  const isRow = (row: readonly string[]): boolean =>
    row.length <= MAX_PICTURE_SIDE && row.every((cell) => pixels.has(cell));
  return ({ cells, isDrawn = false }) =>
    isOurs && isDrawn && cells.length <= MAX_PICTURE_SIDE && cells.every(isRow);
}

/** The keys of a text's palettes. One that colours the empty pixel is another game's, and gives none. */
function paletteKeys(text: string): string[] {
  const keys = [...text.matchAll(PALETTE_TABLE)].flatMap(([, table]) =>
    Array.from(table.matchAll(PALETTE_KEY), ([, quoted, bare]) => quoted ?? bare),
  );
  return keys.includes(NO_PIXEL) ? [] : keys;
}

function isArtName(name: string): boolean {
  const small = name.toLowerCase();
  return small.startsWith(GHOST_ART) || artNames().includes(small);
}

/** Short words such as `at` and `start` are near to `art` too, so their values must be plainly pictures. */
function hasPicture(row: Record<string, unknown>): boolean {
  const isPlainPicture = (value: unknown): boolean => {
    const parts = [value].flat(2);
    const isSameWidth = (part: unknown): boolean =>
      typeof part === 'string' && part.length === String(parts[0]).length;
    return parts.every(isEmoji) || (parts.length > 2 && parts.every(isSameWidth));
  };
  return Object.entries(row).some(
    ([key, value]) =>
      isLikePicture(value) &&
      (key === 'art' || (nearestName(key, ['art']) && isPlainPicture(value))),
  );
}

function isLikePicture(value: unknown): boolean {
  if (!Array.isArray(value)) return isEmoji(value);
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && !new RegExp(`${IMAGE_FILE}$`).test(row);
  return value.length > 0 && value.flat().every(isRow);
}
