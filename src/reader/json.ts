import { type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { type Problem, problem } from '../maze/problem';

/** Parses JSON, or says on which line it goes wrong, which `JSON.parse` often doesn't. */
export function parseJson(text: string): { value: unknown; problems: Problem[] } {
  try {
    return { value: JSON.parse(text), problems: [] };
  } catch {
    const message = `The JSON is broken${faultIn(text)}.`;
    return { value: undefined, problems: [problem('error', 'bad-json', message)] };
  }
}

function faultIn(text: string): string {
  const errors: ParseError[] = [];
  try {
    parseTree(text, errors, { disallowComments: true });
  } catch {
    // The parser is recursive, and runs out of stack on thousands of open brackets.
    if (errors.length === 0) return ': its brackets are nested too deeply';
  }
  if (errors.length === 0) return '';
  const before = text.slice(0, errors[0].offset).split(/\r\n?|\n/);
  const column = before[before.length - 1].length + 1;
  const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  return ` at line ${before.length}, column ${column} of the file: ${cause.toLowerCase()}`;
}
