// Text in our own formats. It is recognised even with a slip in it, so that the slip is reported
// with its line and the importer never guesses around it.
import { countBy } from 'lodash-es';
import { MIN_SIDE } from '../maze/limits';
import { tidyRows } from '../maze/rows';
import { BASIC_SYMBOLS, SYMBOLS } from '../maze/tiles';
import { isObject } from './checks';
import { type LevelReading, NO_MAP, readLevelObject, refusal, type TextProblem } from './level';
import { parseLiteral, type Slip } from './literal';
import {
  asPackReading,
  isPackObject,
  PACK_VERSION,
  type PackReading,
  packRefusal,
  readPackObject,
} from './pack';
import { isLikeSetting, isMapRows, isNestedSetting, LEVEL_VERSION } from './settings';
import { drawnRows, textProblem, tidyText } from './text';
import {
  areOwnSymbols,
  blankComments,
  commentsIn,
  isOtherStyle,
  mapsIn,
  rowsBetween,
  type TypedRow,
} from './typed-rows';

const IS_A_PACK = 'This is a pack of levels, and one level is needed here. Copy a level out of it.';

const DECLARED = String.raw`(?:(?:export +)?(?:const|let|var) [^=\n]{1,80}=|export default)\s*`;
/** An object starts with a brace, or with a key if the brace is lost. */
const OBJECT_START = new RegExp(String.raw`^\s*(?:(?:${DECLARED})?\{|['"]?\w+['"]?:)`);
const DECLARATION = new RegExp(String.raw`^\s*${DECLARED}$`);
const PYTHON_COMMENT = /[,[] *#[^'",[\n]*$/m;
const LEVEL_FILE_START = /^\s*(?:[/*]|(?:import|export|const|let|var)\b)/;
const LEVEL_TYPE =
  /\b(?:const|let|var) [^\s:]{1,80}(?:: ?| )(?:Level|Pack) *[={]|\bsatisfies (?:Level|Pack)\b/;
const STATEMENT =
  /^(?:export )?(?:const|let|var|function|class|type|interface) |^[a-z][\w.]+(?:\(| =)/gm;
const KEY = /[{,]\s*['"]?(\w+)['"]?\s*:/g;
const VERSION_KEY = /\bversion['"\s:]+\d/;
const LEVELS_KEY = /\blevels['"]?[\s:]*[[{]/;
const TEXT_VALUE = /:\s*(?:"[^"\n]*"|'[^'\n]*')/g;

/** Whether a text is a map in our symbols, a level or a pack, even one with a slip in it. */
export function isOwnText(typed: string): boolean {
  if (textProblem(typed)) return false;
  const text = unwrap(typed);
  const code = blankComments(text);
  if (isLevelFile(text)) return true;
  if (OBJECT_START.test(code)) return isOwnObject(text, code);
  return /['"]/.test(code) ? isOwnArray(text, code) : isOwnDrawing(text) || isOwnNumbers(text);
}

/** Reads a map or a level strictly, and refuses a pack. It never throws. */
export function readOwnLevel(text: string): LevelReading {
  const reading = readOwnText(text);
  if ('level' in reading) return reading;
  const slips = reading.problems.filter(({ line }: TextProblem) => line !== undefined);
  return slips.length > 0
    ? { level: null, rows: [], problems: slips }
    : refusal('not-a-level', IS_A_PACK);
}

/** Reads a pack strictly, and a map or a level as a pack of one. It never throws. */
export function readOwnPack(text: string): PackReading {
  const reading = readOwnText(text);
  return 'level' in reading ? asPackReading(reading) : reading;
}

/** Reads a map, a level or a pack strictly. It never throws. */
export function readOwnText(typed: string): LevelReading | PackReading {
  const fault = textProblem(typed);
  if (fault) return refusal(fault.code, fault.message);
  const text = unwrap(typed);
  if (!/[[\]{}]/.test(text) || isOwnDrawing(text)) return readMapAlone(drawnRows(text));

  const parsed = parseLiteral(text);
  if ('slip' in parsed) return readBroken(text, parsed.slip);
  const { value } = parsed;
  if (Array.isArray(value)) return readMapAlone(value);
  // Files in src/levels/ state no version.
  const isSource = isObject(value) && !isJson(text);
  if (isPackObject(value)) {
    return readPackObject(isSource ? { version: PACK_VERSION, ...value } : value);
  }
  return readLevelObject(isSource ? { version: LEVEL_VERSION, ...value } : value);
}

/** Blanks the lines of a Markdown fence, as a chat puts around code. */
export function unwrap(text: string): string {
  return tidyText(text).replace(/^```.*$/gm, '');
}

function isJson(text: string): boolean {
  return /^\s*(?:\{\s*)?(?:"\w|\w+":)/.test(text);
}

function readMapAlone(map: unknown[]): LevelReading {
  if (map.length === 0) return refusal('no-map', NO_MAP);
  const { level, rows, problems } = readLevelObject({ version: LEVEL_VERSION, map });
  return { level, rows, problems };
}

/** Reports a slip, with the rows that can still be made out. */
function readBroken(text: string, { offset, cause }: Slip): LevelReading | PackReading {
  const code = blankComments(text);
  const isArray = !OBJECT_START.test(code) && !isLevelFile(text);
  const linesBefore = text.slice(0, offset).split('\n');
  const [line, column] = [linesBefore.length, linesBefore[linesBefore.length - 1].length + 1];
  const isPack = hasLevelsKey(code);
  const [what, errorCode] = isArray
    ? ['array', 'bad-source']
    : isJson(text)
      ? ['JSON', 'bad-json']
      : [isPack ? 'pack' : 'level', 'bad-source'];
  const slip: TextProblem = {
    severity: 'error',
    code: errorCode,
    line,
    message: `The ${what} is broken at line ${line}, column ${column} of the file: ${cause}.`,
  };
  if (isPack) return packRefusal([slip]);

  const typed = isArray ? arrayIn(code).rows : (mapsIn(code).at(-1) ?? []);
  const isDrawn = typed.some(({ isQuoted }) => isQuoted);
  const y = isDrawn
    ? typed.findLastIndex(({ start, end }) => start <= offset && offset <= end)
    : -1;
  const rows = isDrawn ? tidyRows(typed.map(({ row }) => row)).rows : [];
  return { level: null, rows, problems: [y < 0 ? slip : { ...slip, row: y + 1 }] };
}

/** A file like those in `src/levels/`: one statement, which has our type and a map. */
function isLevelFile(text: string): boolean {
  const isAlone = (text.match(STATEMENT) ?? []).length <= 1;
  return LEVEL_FILE_START.test(text) && LEVEL_TYPE.test(text) && /\bmap\b/.test(text) && isAlone;
}

/** Any two of these make an object ours: a version, our keys only, and a map in our symbols. */
function isOwnObject(text: string, code: string): boolean {
  if ((code.match(STATEMENT) ?? []).length > 1) return false;
  const parsed = parseLiteral(text);
  const signs = 'slip' in parsed ? signsInBrokenObject(code) : signsInObject(parsed.value);
  return signs.filter(Boolean).length >= 2;
}

function signsInObject(value: unknown): boolean[] {
  if (!isObject(value)) return [];
  const { version, map } = value;
  const hasVersion = version !== undefined;
  const hasOwnKeys = Object.keys(value).every(isLikeSetting);
  if (isPackObject(value)) {
    // Other games' files have `levels` too, but ours are objects with a `map`.
    const levels = Object.values(value).filter(Array.isArray).flat();
    return [hasVersion, levels.length === 0 || levels.some((one) => isObject(one) && 'map' in one)];
  }
  const rows = isMapRows(map) ? map.filter((row) => typeof row === 'string') : [];
  return [hasVersion, hasOwnKeys, areOwnSymbols(rows)];
}

function signsInBrokenObject(code: string): boolean[] {
  const maps = mapsIn(code);
  const hasVersion = VERSION_KEY.test(code);
  if (hasLevelsKey(code)) return [hasVersion, maps.length > 0];
  const keys = [...new Set(Array.from(code.matchAll(KEY), ([, key]) => key))];
  const hasOwnKeys =
    keys.length > 0 && keys.every((key) => isNestedSetting(key) || isLikeSetting(key));
  return [hasVersion, hasOwnKeys, maps.some(areOwnRows)];
}

/** Names and messages are left out, since they may say anything. */
function hasLevelsKey(code: string): boolean {
  return LEVELS_KEY.test(code.replace(TEXT_VALUE, ':'));
}

/** The rows of an array, either of whose brackets may be lost, and the text around it. */
function arrayIn(code: string): { before: string; rows: TypedRow[]; after: string } {
  // Brackets with nothing between them are part of a type, as in `string[]`.
  const open = code.search(/\[(?!\])/);
  const close = code.indexOf(']', open + 1);
  const end = close < 0 ? code.length : close;
  return {
    before: code.slice(0, Math.max(open, 0)),
    rows: rowsBetween(code, open + 1, end),
    after: code.slice(end + 1),
  };
}

function isOwnArray(text: string, code: string): boolean {
  if (!/[[\]]/.test(code) || PYTHON_COMMENT.test(code)) return false;
  const { before, rows, after } = arrayIn(code);
  if (!DECLARATION.test(before) && !hasOnlyRows(before)) return false;
  if (!hasOnlyRows(after.replace(/^ as const|;/g, '')) || !areOwnRows(rows)) return false;
  if (isOtherStyle(rows.map(({ row }) => row))) return false;
  // A name or a legend marks an array out of another program. If it is whole, it is imported.
  const isBorrowed =
    /const|let|var/.test(before) || commentsIn(text).some((one) => /[=:]/.test(one));
  return !isBorrowed || 'slip' in parseLiteral(text);
}

/** Rows outside an array's brackets are a slip. Unquoted, a twist is more likely a name, as in `a =`. */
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

/** Bare rows of our numbers, whose top starts with walls and whose floor is mostly dots. */
function isOwnNumbers(text: string): boolean {
  if (!/^\s*\[\s*\[\s*2\s*,/.test(text) || /[^0-3\s,[\]]|\d\d/.test(text)) return false;
  const { 0: empty = 0, 1: dots = 0 } = countBy(text);
  return dots > empty;
}

/** A bare map with nothing around it. One with a title, notes or gaps is left to the importer. */
function isOwnDrawing(text: string): boolean {
  const rows = drawnRows(text);
  if (rows.length < MIN_SIDE || rows.includes('')) return false;
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const hasEdges = top.length === bottom.length && areOwnSymbols([top]) && areOwnSymbols([bottom]);
  const isCode = rows.some((row) => /^\s*['"[]/.test(row));
  return hasEdges && !isCode && areOwnSymbols(rows) && !isOtherStyle(rows);
}
