// Makes out what it can of a text whose syntax may be broken: what it was meant to be, and its rows.
// A parameter named `code` is a text whose comments have been blanked.

export interface TypedRow {
  readonly row: string;
  readonly isQuoted: boolean;
  /** The offsets in the text of its start and its end, quotes included. */
  readonly start: number;
  readonly end: number;
}

export const DECLARED = String.raw`(?:(?:export +)?(?:const|let|var) [^=\n]{1,80}=|export default)\s*`;
/** An object starts with a brace, or with a key if the brace is lost. */
export const OBJECT_START = new RegExp(String.raw`^\s*(?:(?:${DECLARED})?\{|['"]?\w+['"]?:)`);
const LEVEL_FILE_START = /^\s*(?:[/*]|(?:import|export|const|let|var)\b)/;
const LEVEL_TYPE =
  /\b(?:const|let|var) [^\s:]{1,80}(?:: ?| )(?:Level|Pack) *[={]|\bsatisfies (?:Level|Pack)\b/;
const STATEMENT =
  /^(?:export )?(?:const|let|var|function|class|type|interface) |^[a-z][\w.]+(?:\(| =)/gm;
const LEVELS_KEY = /\blevels['"]?[\s:]*[[{]/;
const TEXT_VALUE = /:\s*(?:"[^"\n]*"|'[^'\n]*')/g;

/** A row that has lost one of its quotes counts as a string too, since `/*` in it may be two tiles. */
const STRING_OR_COMMENT =
  /"[^"\n]*"|'[^'\n]*'|^[ \t]*(?:['"][^'"\n]*|[^\s'"/][^'"\n]*['"],?)$|(\/\/.*|\/\*[^]*?(?:\*\/|(?![^])))/gm;
/** Either quote may be missing, so a row also ends at a comma or at the end of its line. */
const ROW = /['"]([^'",\n]*)['"]?|[^\s'",][^'",\n]*['"]?/g;

/** A string ends where a value or a key may end. */
const WHOLE_STRING = /(?:"[^"\n]*"|'[^'\n]*')(?=[ \t]*(?:[,:\]}]|$))/;
/** These two match a row that has a line to itself, and has lost one of its quotes. */
const UNCLOSED_ROW = /['"](?<=^[ \t]{0,40}.)[^'"\n]*(?:(?=,$)|(?<![\]};,])$)/;
const UNOPENED_ROW = /[^\s'"[](?<=^[ \t]{0,40}.)[^'"\n]*['"](?=,?$)/;
const STRING_OR_ROW = new RegExp(
  [WHOLE_STRING, UNCLOSED_ROW, UNOPENED_ROW].map(({ source }) => source).join('|'),
  'gm',
);

/** Hides the marks inside strings that would pass for syntax. A legend may make any of them a tile. */
function masked(text: string): string {
  return text.replace(STRING_OR_ROW, (row) => row.replace(/[,[\]{}]/g, '?'));
}

/** The text with spaces in place of its comments, so that offsets stay the same. */
export function blankComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (all, comment?: string) =>
    comment ? ' '.repeat(all.length) : all,
  );
}

export function commentsIn(text: string): string[] {
  return [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, comment]) => comment ?? []);
}

/** The rows between two offsets. `mask` is the masked code. */
function rowsBetween(code: string, mask: string, from: number, to: number): TypedRow[] {
  return Array.from(mask.slice(from, to).matchAll(ROW), ({ 0: all, 1: quoted, index }) => {
    const [start, end] = [from + index, from + index + all.length];
    const row = code.slice(start, end).replace(/^['"]|['"]$/g, '');
    return { row, isQuoted: quoted !== undefined, start, end };
  });
}

/** The rows of each `map` in a level or a pack. */
export function mapsIn(code: string): TypedRow[][] {
  const mask = masked(code);
  const maps = mask.matchAll(/(\bmap['"]?\s*(?::\s*\[?|\[))((?:(?!\bmap\b)[^\]}])*)/g);
  return Array.from(maps, ({ 0: all, 1: key, index }) =>
    rowsBetween(code, mask, index + key.length, index + all.length),
  );
}

/** The rows of an array, either of whose brackets may be lost, and the text around it. */
export function arrayIn(code: string): { before: string; rows: TypedRow[]; after: string } {
  const mask = masked(code);
  // Brackets with nothing between them are part of a type, as in `string[]`.
  const open = mask.search(/\[(?!\])/);
  const close = mask.indexOf(']', open + 1);
  const end = close < 0 ? code.length : close;
  return {
    before: code.slice(0, Math.max(open, 0)),
    rows: rowsBetween(code, mask, open + 1, end),
    after: code.slice(end + 1),
  };
}

/** Whether a text is a pack's. Names and messages are passed over, since they may say anything. */
export function hasLevelsKey(code: string): boolean {
  return LEVELS_KEY.test(code.replace(TEXT_VALUE, ':'));
}

/** Whether a text is like a file in `src/levels/`: one statement, which has our type and a map. */
export function isLevelFile(text: string): boolean {
  const hasMap = /\bmap\b/.test(text);
  return LEVEL_FILE_START.test(text) && LEVEL_TYPE.test(text) && hasMap && isOneStatement(text);
}

export function isOneStatement(text: string): boolean {
  return (text.match(STATEMENT) ?? []).length <= 1;
}
