import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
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
    // The parser is recursive, and runs out of stack on thousands of open brackets.
    if (error !== stop) return ': its brackets are nested too deeply';
  }
  return fault;
}
