// Recognises text in our own formats, even with a slip in it. The slip is then reported with its
// line, and the importer never guesses its way around it.
import { countBy } from 'lodash-es';
import { MIN_SIDE } from '../maze/limits';
import { BASIC_SYMBOLS, SYMBOLS, WALL } from '../maze/tiles';
import { isObject } from '../formats/checks';
import { hasOwnPictures, mayHaveOwnPictures, showsOwnWalls } from './own-look';
import { hasOwnRules, isOwnSetting, showsOwnRules } from './own-rules';
import { areOwnSymbols, isOtherStyle } from './own-symbols';
import { isPackObject } from '../formats/pack';
import { parse } from '../formats/parse';
import { isMapRows, isNestedSetting, settingLike } from '../formats/settings';
import { drawnRows, textProblem, withoutFence } from '../formats/text';
import {
  arrayIn,
  blankComments,
  commentsIn,
  DECLARED,
  hasLevelsKey,
  isLevelFile,
  isOneStatement,
  mapsIn,
  OBJECT_START,
  type TypedRow,
} from '../formats/typed-rows';

const DECLARATION = new RegExp(String.raw`^\s*${DECLARED}$`);
const PYTHON_COMMENT = /[,[] *#[^'",[\n]*$/m;
const KEY = /[{,]\s*['"]?(\w+)['"]?\s*:/g;
const TABLE_KEY = /\b(?:legend|cast)['"]?\s*(?::|\{)/;
const VERSION_KEY = /\bversion['"\s:]+\d/;

/** Whether a text is a map in our symbols, a level or a pack, even one with a slip in it. */
export function isOwnText(typed: string): boolean {
  if (textProblem(typed)) return false;
  const text = withoutFence(typed);
  const code = blankComments(text);
  if (isLevelFile(text)) return true;
  // The importer would get past a slip or a word processor's quotes, but it would lose the pictures.
  if (isOneStatement(code) && mayHaveOwnPictures(code.replace(/[“”„‘’]/g, '"'))) return true;
  if (OBJECT_START.test(code)) return isOwnObject(text, code);
  return /['"]/.test(code) ? isOwnArray(text, code) : isOwnDrawing(text) || isOwnNumbers(text);
}

/**
 * An object is ours if it shows two of four signs: a version, only our keys, a map in our symbols,
 * and a legend, a cast, a goal or a picture like ours.
 */
function isOwnObject(text: string, code: string): boolean {
  if (!isOneStatement(code)) return false;
  const { value, slip } = parse(text);
  const signs = slip ? signsInBrokenObject(code) : signsInObject(value);
  return signs.filter(Boolean).length >= 2;
}

function signsInObject(value: unknown): boolean[] {
  if (!isObject(value)) return [];
  const { version, map, legend } = value;
  const hasVersion = version !== undefined;
  if (isPackObject(value)) {
    // Other games' files have `levels` too, but ours are objects with a `map`.
    const items = Object.values(value).filter(Array.isArray).flat();
    const levels = items.filter((one) => isObject(one) && 'map' in one);
    const hasRules = [value, ...levels].some(hasOwnRules);
    return [hasVersion, items.length === 0 || levels.length > 0, hasRules];
  }
  const rows = isMapRows(map) ? map.filter((row) => typeof row === 'string') : [];
  const tiles = isOwnSetting('legend', legend) ? Object.keys(legend as object) : [];
  const hasOwnMap = areOwnSymbols(withoutTiles(rows, tiles));
  // With no pictures, a palette may be for the values in another game's map.
  const hasOwnKeys = Object.entries(value).every(([key, field]) =>
    settingLike(key) === 'palette'
      ? hasOwnPictures(value) || (hasOwnMap && isOwnSetting(key, field))
      : isOwnSetting(key, field),
  );
  return [hasVersion, hasOwnKeys, hasOwnMap, hasOwnRules(value)];
}

function signsInBrokenObject(code: string): boolean[] {
  const maps = mapsIn(code);
  const hasVersion = VERSION_KEY.test(code);
  const hasRules = showsOwnRules(code);
  // The keys of a legend or a cast are the designer's, and so are the symbols of its map.
  if (hasLevelsKey(code) || hasRules || (hasVersion && TABLE_KEY.test(code))) {
    return [hasVersion, maps.length > 0, hasRules];
  }
  const keys = [...new Set(Array.from(code.matchAll(KEY), ([, key]) => key))];
  const isOwnKey = (key: string): boolean =>
    key === 'walls'
      ? showsOwnWalls(code)
      : key !== 'art' && (isNestedSetting(key) || isOwnSetting(key, undefined));
  return [hasVersion, keys.length > 0 && keys.every(isOwnKey), maps.some(areOwnRows)];
}

/** Rows with a wall in place of each of a legend's symbols. */
function withoutTiles(rows: readonly string[], symbols: readonly string[]): string[] {
  const tiles = new Set(symbols);
  return rows.map((row) => Array.from(row, (cell) => (tiles.has(cell) ? WALL : cell)).join(''));
}

function isOwnArray(text: string, code: string): boolean {
  if (!/[[\]]/.test(code) || PYTHON_COMMENT.test(code)) return false;
  const { before, rows, after } = arrayIn(code);
  if (!DECLARATION.test(before) && !hasOnlyRows(before)) return false;
  if (!hasOnlyRows(after.replace(/^ as const|;/g, '')) || !areOwnRows(rows)) return false;
  if (isOtherStyle(rows.map(({ row }) => row))) return false;
  // An array with a name or a legend comes from another program, so it is imported unless it is broken.
  const isBorrowed =
    /const|let|var/.test(before) || commentsIn(text).some((one) => /[=:]/.test(one));
  return !isBorrowed || parse(text).slip !== undefined;
}

/**
 * Whether the text around an array is nothing but rows that slipped outside its brackets. A letter
 * counts as a tile only on a line with quotes. Elsewhere it is more likely a name, as in `a =`.
 */
function hasOnlyRows(text: string): boolean {
  return text.split('\n').every((line) => {
    const symbols = /['"]/.test(line) ? SYMBOLS : BASIC_SYMBOLS;
    return [...line.replace(/[\s'",]/g, '')].every((symbol) => symbols.includes(symbol));
  });
}

/** Whether the items of a list are strings in our symbols, and not cells or code that makes rows. */
function areOwnRows(typed: readonly TypedRow[]): boolean {
  const rows = typed.filter(({ isQuoted }) => isQuoted).map(({ row }) => row);
  const code = typed.filter(({ row }) => /[[(){}+\\]/.test(row));
  const wide = rows.filter((row) => row.length > 1);
  return wide.length >= 2 && code.length <= typed.length / 3 && areOwnSymbols(rows);
}

/** Whether a text is bare rows of our numbers: it starts with a wall, and its floor is mostly dots. */
function isOwnNumbers(text: string): boolean {
  if (!/^\s*\[\s*\[\s*2\s*,/.test(text) || /[^0-3\s,[\]]|\d\d/.test(text)) return false;
  const { 0: empty = 0, 1: dots = 0 } = countBy(text);
  return dots > empty;
}

/** Whether a text is a drawn map and nothing else. A map with a title, notes or gaps is left to the importer. */
function isOwnDrawing(text: string): boolean {
  const rows = drawnRows(text);
  if (rows.length < MIN_SIDE || rows.includes('')) return false;
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const hasEdges = top.length === bottom.length && areOwnSymbols([top]) && areOwnSymbols([bottom]);
  const isCode = rows.some((row) => /^\s*['"[]/.test(row));
  return hasEdges && !isCode && areOwnSymbols(rows) && !isOtherStyle(rows);
}
