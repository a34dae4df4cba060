// The one way in for the text of our own formats. It reads strictly, and guesses nothing.
import type { Pack } from '../engine/pack';
import { isError, problem } from '../maze/problem';
import { tidyRows } from '../maze/rows';
import { ADVISERS, type Advisers } from './advisers';
import { isObject } from './checks';
import { type LevelReading, NO_MAP, readLevelWith, refusal } from './level';
import { withLines, withRowLines } from './lines';
import {
  asPackReading,
  isPackObject,
  PACK_VERSION,
  type PackReading,
  packRefusal,
  readingPackWith,
} from './pack';
import { type Layout, parse, type Slip, slipProblem } from './parse';
import { LEVEL_VERSION } from './settings';
import { drawnRows, textProblem, withoutFence } from './text';
import {
  arrayIn,
  blankComments,
  hasLevelsKey,
  isLevelFile,
  mapsIn,
  OBJECT_START,
} from './typed-rows';
import { atOnce, type Work } from './work';

type PackSettings = Omit<Pack, 'levels'>;

const IS_A_PACK = 'This is a pack of levels, and one level is needed here. Copy a level out of it.';
/** JSON starts with a quoted key. The brace or the quote before that key may have been lost. */
const JSON_START = /^\s*(?:\{\s*)?(?:"\w|\w+":)/;

/**
 * Reads a drawn map, an array of rows, or a level or a pack as JSON or as a source file. A lone map
 * or level becomes a pack of one. It never throws.
 */
export function readOwnGame(text: string): PackReading {
  return atOnce(readingOwnGame(text));
}

/** Does the work of `readOwnGame` in steps, with one step for each level of a pack. */
export function readingOwnGame(text: string, pack: PackSettings = {}): Work<PackReading> {
  return readingOwnGameWith(ADVISERS, text, pack);
}

export function* readingOwnGameWith(
  advisers: Advisers | null,
  typed: string,
  pack: PackSettings = {},
): Work<PackReading> {
  const fault = textProblem(typed);
  if (fault) return asPackReading(refusal(fault.code, fault.message));
  const text = withoutFence(typed);
  if (isDrawing(text, pack)) {
    const firstLine = text.slice(0, text.search(/\S/)).split('\n').length;
    const reading = readMapAlone(advisers, drawnRows(text), pack);
    return { ...reading, ...asPackReading(withRowLines(reading.levels[0], firstLine)) };
  }
  const layout: Layout = new Map();
  const { value, slip } = parse(text, layout);
  if (slip) return readBroken(text, slip, pack);
  // JSON should state its version, but a source file needn't.
  const reading = yield* readingValue(advisers, value, !JSON_START.test(text), pack);
  return withLines(reading, { text, value, layout });
}

function* readingValue(
  advisers: Advisers | null,
  value: unknown,
  isSource: boolean,
  pack: PackSettings,
): Work<PackReading> {
  if (Array.isArray(value)) return readMapAlone(advisers, value, pack);
  if (isPackObject(value)) {
    return yield* readingPackWith(advisers, isSource ? { version: PACK_VERSION, ...value } : value);
  }
  const level = isSource && isObject(value) ? { version: LEVEL_VERSION, ...value } : value;
  return { ...asPackReading(readLevelWith(advisers, level, pack)), written: { levels: [value] } };
}

/**
 * Reads a text that should hold just one level, which is judged with all that it inherits from
 * `pack`. The text of a pack gets its own errors, or else is refused.
 */
export function readOwnLevel(text: string, pack: PackSettings = {}): LevelReading {
  const { lone, problems, written } = atOnce(readingOwnGame(text, pack));
  if (lone) return lone;
  const errors = problems.filter((found) => isError(found) && !(written && found.level));
  return {
    level: null,
    rows: [],
    problems: errors.length > 0 ? errors : [problem('error', 'not-a-level', IS_A_PACK)],
  };
}

/**
 * Text without brackets is a drawing. So is text that starts as a map does, where a bracket is a
 * typo, and a map without quotes whose legend has a bracket.
 */
function isDrawing(text: string, { legend = {} }: PackSettings): boolean {
  if (!/['"]/.test(text) && /[#.P]/.test(text) && /[[\]{}]/.test(Object.keys(legend).join(''))) {
    return true;
  }
  return !/[[\]{}]/.test(text) || (/^\s*[#.]/.test(text) && !/^[ \t]*['"[]/m.test(text));
}

/** A bare map has no settings, so its reading has none either. */
function readMapAlone(advisers: Advisers | null, map: unknown[], pack: PackSettings): PackReading {
  if (map.length === 0) return asPackReading(refusal('no-map', NO_MAP));
  const { level, rows, problems } = readLevelWith(advisers, { version: LEVEL_VERSION, map }, pack);
  return { ...asPackReading({ level, rows, problems }), written: { levels: [{ map }] } };
}

/** Reports a slip. For a lone level, it also gives the rows that can still be made out. */
function readBroken(text: string, slip: Slip, pack: PackSettings): PackReading {
  const code = blankComments(text);
  const isArray = !OBJECT_START.test(code) && !isLevelFile(text);
  const isPack = hasLevelsKey(code);
  const what = isArray ? 'array' : JSON_START.test(text) ? 'JSON' : isPack ? 'pack' : 'level';
  const error = { ...slipProblem(slip, what), line: slip.line };
  if (isPack) return packRefusal([error]);

  const found = isArray ? arrayIn(code).rows : (mapsIn(code).at(-1) ?? []);
  const typed = found.some(({ isQuoted }) => isQuoted) ? found : [];
  const y = typed.findLastIndex(({ start, end }) => start <= slip.offset && slip.offset <= end);
  const { rows, problems } = tidyRows(
    typed.map(({ row }) => row),
    pack.legend,
  );
  // The level's own legend can't be read, and its map would show with holes where that is used.
  if (/\blegend\b/.test(code) && problems.some((one) => one.code === 'unknown-symbol')) {
    return asPackReading({ level: null, rows: [], problems: [error] });
  }
  return asPackReading({ level: null, rows, problems: [y < 0 ? error : { ...error, row: y + 1 }] });
}
