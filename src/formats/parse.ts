// The parser for all of our formats. It reads JSON, and the plain data of a TypeScript file. Unlike
// `JSON.parse`, it always says where a text goes wrong. Nothing is ever evaluated.
import { type Problem, problem } from '../maze/problem';

/** The first mistake in a text's syntax. Its line and column count from 1. */
export interface Slip {
  readonly offset: number;
  readonly line: number;
  readonly column: number;
  readonly cause: string;
}

/** Where each object and list of a parsed value starts in its text, and where each of its items does. */
export type Layout = Map<
  unknown,
  { start: number; items: [key: string | number, offset: number][] }
>;

// No file of ours comes near these limits, and parsing megabytes of brackets takes seconds.
const MAX_DEPTH = 64;
const MAX_BRACKETS = 700_000;

const SPACE = /\s+|\/\/.*|\/\*[^]*?\*\//y;
const STRING =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`(?:[^`\\$]|\\.|\$(?!\{))*`/sy;
const NUMBER = /-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?![\w.])/iy;
const NAME = /[\p{L}_$][\p{L}\d_$]*/uy;
const NUMBER_KEY = /(?:0|[1-9]\d*)(?=\s*:)/y;
const PROTO_KEY = /\[(['"])__proto__\1\]/y;
const KEYWORD = /(?:true|false|null|undefined)\b/y;
const IMPORT = /import\b[\w\s{},*]+(['"])[^'"\n]+\1/y;
const DECLARATION =
  /(?:export\s+)?(?:const|let|var)\s+[\p{L}\d_$]+\s*(?::[\w [\]<>]+)?=|export\s+default\b/uy;
const CAST = /(?:as|satisfies)\s+\w+(?:\[\])?/y;
const DEFAULT_EXPORT = /export\s+default\s+\w+/y;

/** A word processor's quote, where a string should open or close. */
const CURLY_QUOTE = /^(?:['"][^'"\n]*?(?=.,?[ \t]*\n))?([“”‘’„])/;
const MOST_SEARCHED = 500;

const ESCAPE = /\\(?:u\{([\da-f]{1,5}|10[\da-f]{4})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
// prettier-ignore
const ESCAPED: Readonly<Record<string, string>> = {
  n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0', '\n': '',
};

/**
 * Reads one value, which may have imports and a declaration before it, or finds the first slip. If
 * it is given a `layout`, it fills that in.
 */
export function parse(text: string, layout?: Layout): { value?: unknown; slip?: Slip } {
  try {
    return { value: new Parser(text, layout).file() };
  } catch (error) {
    if (!(error instanceof SlipError)) throw error;
    const { offset, message: cause } = error;
    const lines = text.slice(0, offset).split('\n');
    const column = lines[lines.length - 1].length + 1;
    return { slip: { offset, line: lines.length, column, cause } };
  }
}

/** The error for a slip. `what` is what the text was meant to be: JSON, or else an array, a level or a pack. */
export function slipProblem({ line, column, cause }: Slip, what = 'JSON'): Problem {
  const message = `The ${what} is broken at line ${line}, column ${column} of the file: ${cause}.`;
  return problem('error', what === 'JSON' ? 'bad-json' : 'bad-source', message);
}

class SlipError extends Error {
  constructor(
    cause: string,
    readonly offset: number,
  ) {
    super(cause);
  }
}

class Parser {
  /** Where the next token starts, and where the one before it ended. */
  private at = 0;
  private lastEnd = 0;
  private brackets = 0;

  constructor(
    private readonly text: string,
    private readonly layout?: Layout,
  ) {
    this.advance(0);
  }

  file(): unknown {
    while (this.take(IMPORT)) this.takeMark(';');
    this.take(DECLARATION);
    const value = this.value(0);
    this.takeMark(';');
    if (this.take(DEFAULT_EXPORT)) this.takeMark(';');
    return this.at === this.text.length ? value : this.fail('end of file expected');
  }

  private value(depth: number): unknown {
    const value = this.uncastValue(depth);
    while (this.take(CAST));
    return value;
  }

  private uncastValue(depth: number): unknown {
    if (depth > MAX_DEPTH) this.fail(`brackets nested more than ${MAX_DEPTH} deep`);
    const start = this.at;
    if (this.takeMark('[')) {
      const { items, offsets } = this.items(']', () => this.value(depth + 1));
      this.layout?.set(items, { start, items: [...offsets.entries()] });
      return items;
    }
    if (this.takeMark('{')) {
      const { items, offsets } = this.items('}', () => this.entry(depth));
      const object = Object.fromEntries(items);
      this.layout?.set(object, { start, items: items.map(([key], at) => [key, offsets[at]]) });
      return object;
    }
    const string = this.string();
    if (string !== undefined) return string;
    const number = this.take(NUMBER);
    if (number) return Number(number);
    const word = this.take(KEYWORD) ?? this.fail('value expected, with any text in quotes');
    return word === 'undefined' ? undefined : JSON.parse(word);
  }

  private entry(depth: number): [string, unknown] {
    const key = this.key() ?? this.fail('property name expected');
    if (/^-\w/.test(this.text.slice(this.lastEnd, this.lastEnd + 2))) {
      this.fail('a name with a hyphen needs quotes', this.lastEnd);
    }
    if (!this.takeMark(':')) this.fail('colon expected', this.lastEnd);
    return [key, this.value(depth + 1)];
  }

  /** A key is a string, a name or a whole number. Only `['__proto__']` needs brackets in source. */
  private key(): string | undefined {
    if (this.take(PROTO_KEY)) return '__proto__';
    return this.string() ?? this.take(NAME) ?? this.take(NUMBER_KEY);
  }

  private items<Item>(closer: string, readItem: () => Item): { items: Item[]; offsets: number[] } {
    if (++this.brackets > MAX_BRACKETS) this.fail('too many brackets');
    const items: Item[] = [];
    const offsets: number[] = [];
    while (!this.takeMark(closer)) {
      if (this.isAtAnEnd()) this.fail(`closing ${closer} expected`);
      offsets.push(this.at);
      items.push(readItem());
      if (this.takeMark(',') || this.isAtAnEnd()) continue;
      // If the next item is on a new line, the comma is missing from the end of the line before.
      const isNewLine = this.text.slice(this.lastEnd, this.at).includes('\n');
      this.fail('comma expected', isNewLine ? this.lastEnd : this.at);
    }
    return { items, offsets };
  }

  /** Reads a string, or several strings that are joined with +. */
  private string(): string | undefined {
    if (!/['"`]/.test(this.text.charAt(this.at))) return undefined;
    let joined = '';
    do joined += unquote(this.take(STRING) ?? this.fail('closing quote expected'));
    while (this.takeMark('+'));
    return joined;
  }

  private isAtAnEnd(): boolean {
    return this.at === this.text.length || ']};'.includes(this.text[this.at]);
  }

  private take(token: RegExp): string | undefined {
    const { text, at } = this;
    token.lastIndex = at;
    try {
      if (!token.test(text)) return undefined;
    } catch {
      // A pattern runs out of stack on a string or a name of several million characters.
      this.fail('text too long');
    }
    this.advance(token.lastIndex - at);
    return text.slice(at, this.lastEnd);
  }

  private takeMark(mark: string): boolean {
    const isNext = this.text[this.at] === mark;
    if (isNext) this.advance(1);
    return isNext;
  }

  /** Moves past a token, and past the space and comments after it. */
  private advance(length: number): void {
    this.at = this.lastEnd = SPACE.lastIndex = this.at + length;
    while (SPACE.test(this.text)) this.at = SPACE.lastIndex;
  }

  private fail(cause: string, offset = this.at): never {
    if (this.text.startsWith('/*', this.at)) throw new SlipError('closing */ expected', this.at);
    const [, curly] = CURLY_QUOTE.exec(this.text.slice(this.at, this.at + MOST_SEARCHED)) ?? [];
    if (curly) {
      throw new SlipError(
        `straight quote expected, not ${curly}`,
        this.text.indexOf(curly, this.at),
      );
    }
    throw new SlipError(cause, offset === this.text.length ? this.lastEnd : offset);
  }
}

function unquote(literal: string): string {
  return literal
    .slice(1, -1)
    .replace(ESCAPE, (_, long?: string, short?: string, byte?: string, letter = '') => {
      const code = long ?? short ?? byte;
      return code ? String.fromCodePoint(parseInt(code, 16)) : (ESCAPED[letter] ?? letter);
    });
}
