// Turns what a module threw into one line, and finds the place in the user's own files.
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect, types } from 'node:util';
import { runInNewContext } from 'node:vm';
import { attempt, compact, takeWhile, truncate } from 'lodash-es';
import { codeOf } from '../failure';

const MAX_CAUSE_LENGTH = 300;
/** The library that was built with this command. */
const OWN_LIBRARY = join(__dirname, '../library.js');
const INSTALLED_LIBRARY = join('gridchomp', 'dist', 'library.js');
/** Matches a frame of a stack, or the `file:line` that Node puts above a syntax error. */
const PLACE = /^(?:\s+at (?:async )?(?:.*? \()?)?((?:file:|\/|[A-Z]:\\).*?):(\d+)(?::\d+\)?)?$/;

export function isStackOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.startsWith('Maximum call stack size');
}

export function causeOf(error: unknown): string {
  return truncate(
    describe(error)
      .replace(/\s*\n\s*/g, ' ')
      .trim(),
    { length: MAX_CAUSE_LENGTH },
  );
}

function describe(error: unknown): string {
  if (!isError(error)) return `It threw ${inspect(error, { depth: 1 })}.`;
  if (isStackOverflow(error)) {
    return 'It ran out of stack. A function may be calling itself without end.';
  }
  const message = withShortPaths(String(error.message).replace(/\nRequire stack:.*/s, ''));
  const advice = adviceFor(error);
  if (advice) return `${message}. ${advice}`;
  // The arena's own messages are whole sentences, which need no "TypeError" before them.
  // After bundling, `__filename` is all of the arena's code.
  const [thrower] = placesIn(error);
  const isOurs = thrower?.file === __filename && !placeOf(error) && !codeOf(error);
  return isOurs ? message : compact([String(error.name), message]).join(': ');
}

/** What to do about the errors of Node's that a newcomer meets first. */
function adviceFor(error: Error): string | undefined {
  if (codeOf(error) === 'ERR_UNKNOWN_FILE_EXTENSION') {
    return 'A module is JavaScript, in a file such as bot.mjs.';
  }
  if (/^Cannot find package 'gridchomp'/.test(error.message)) {
    return "Install it in the module's folder, or in one above that.";
  }
  // An unclosed brace in an ES module gives the same message. Node compiles only CommonJS in `wrapSafe`.
  const isCommonJs = String(error.stack).includes('at wrapSafe ');
  const isEsSyntax = /^(Unexpected token 'export'|Cannot use import statement)/.test(error.message);
  return isCommonJs && isEsSyntax ? "End the file's name with .mjs." : undefined;
}

/** The innermost place in a file of the user's, such as `bots/greedy.mjs:12`. */
export function placeOf(error: unknown): string | undefined {
  if (!isError(error)) return undefined;
  const places = placesIn(error).filter(({ file }) => !isGridchomp(file));
  const place = places.find(({ file }) => !isInPackage(file)) ?? places.at(0);
  return place && `${shortPath(place.file)}:${place.line}`;
}

function placesIn(error: Error): { file: string; line: string }[] {
  // Node keeps the place of an ES module's syntax error hidden until a script throws that error.
  if (error instanceof SyntaxError) attempt(() => runInNewContext('throw error', { error }));
  // The frames below the referee's call are left out, since they may be the other side's.
  const lines = takeWhile(
    String(error.stack).split('\n'),
    (line) => !line.includes('Referee.ask '),
  );
  return compact(lines.map((line) => PLACE.exec(line))).map(([, file, line]) => ({
    file: file.startsWith('file:') ? fileURLToPath(file) : file,
    line,
  }));
}

function isError(value: unknown): value is Error {
  return value instanceof Error || types.isNativeError(value);
}

function isGridchomp(file: string): boolean {
  return [__filename, OWN_LIBRARY].includes(file) || file.endsWith(INSTALLED_LIBRARY);
}

function isInPackage(file: string): boolean {
  return dirname(file).split(sep).includes('node_modules');
}

function shortPath(file: string): string {
  const path = relative('.', file);
  return path.startsWith(`..${sep}..`) || isAbsolute(path) ? file : path;
}

function withShortPaths(message: string): string {
  const here = process.cwd();
  return dirname(here) === here ? message : message.replaceAll(`${here}${sep}`, '');
}
