import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { type Problem, problem } from '../maze/problem';

// No file of ours comes near these, and parsing megabytes of brackets takes seconds.
const MAX_DEPTH = 1000;
const MAX_BRACKETS = 700_000;

/** Parses JSON, or says on which line it goes wrong, which `JSON.parse` often doesn't. */
export function parseJson(text: string): { value: unknown; problems: Problem[] } {
  const broken = (fault: string): ReturnType<typeof parseJson> => ({
    value: undefined,
    problems: [problem('error', 'bad-json', `The JSON is broken${fault}.`)],
  });
  const excess = excessIn(text);
  if (excess) return broken(excess);
  try {
    return { value: JSON.parse(text), problems: [] };
  } catch {
    return broken(faultIn(text));
  }
}

function excessIn(text: string): string | undefined {
  let [depth, opened, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '\\') at++;
    else if (mark === '"') inString = !inString;
    else if (inString) continue;
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === '[' || mark === '{') {
      if (++depth > MAX_DEPTH) return ': its brackets are nested too deeply';
      if (++opened > MAX_BRACKETS) return ': it has too many brackets';
    }
  }
  return undefined;
}

function faultIn(text: string): string {
  let fault = '';
  const stop = new Error('The first fault is enough');
  const onError: JSONVisitor['onError'] = (code, _offset, _length, line, column) => {
    const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
    fault = ` at line ${line + 1}, column ${column + 1} of the file: ${cause.toLowerCase()}`;
    throw stop;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    // The parser is recursive, and a lost quote can hide open brackets from `excessIn`.
    if (error !== stop) return ': its brackets are nested too deeply';
  }
  return fault;
}
