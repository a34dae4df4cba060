// A parser for JSON and for the plain data of a TypeScript file. Nothing is ever evaluated.

/** The first place at which a text is not what the parser allows. */
export interface Slip {
  readonly offset: number;
  readonly cause: string;
}

export type Parsed = { readonly value: unknown } | { readonly slip: Slip };

const MAX_DEPTH = 64;

const SPACE = /\s+|\/\/.*|\/\*[^]*?\*\//y;
const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.|\$(?!\{))*`/sy;
const NUMBER = /-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?![\w.])/iy;
const NAME = /[\p{L}_$][\p{L}\d_$]*/uy;
const KEYWORD = /(?:true|false|null|undefined)\b/y;
const IMPORT = /import\b[\w\s{},*]+(['"])[^'"\n]+\1/y;
const DECLARATION =
  /(?:export\s+)?(?:const|let|var)\s+[\p{L}\d_$]+\s*(?::[\w [\]<>]+)?=|export\s+default\b/uy;
const CAST = /(?:as|satisfies)\s+\w+(?:\[\])?/y;
const DEFAULT_EXPORT = /export\s+default\s+\w+/y;

const ESCAPE = /\\(?:u\{([\da-f]{1,5}|10[\da-f]{4})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
// prettier-ignore
const ESCAPED: Readonly<Record<string, string>> = {
  n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0', '\n': '',
};

/** Reads one value, which may have imports and a declaration before it, or finds the first slip. */
export function parseLiteral(text: string): Parsed {
  try {
    return { value: new Parser(text).file() };
  } catch (error) {
    if (error instanceof SlipError) return { slip: { offset: error.offset, cause: error.message } };
    throw error;
  }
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

  constructor(private readonly text: string) {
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
    if (this.takeMark('[')) return this.items(']', () => this.value(depth + 1));
    if (this.takeMark('{')) return Object.fromEntries(this.items('}', () => this.entry(depth)));
    const word = this.take(NUMBER) ?? this.take(KEYWORD);
    if (word === 'undefined') return undefined;
    if (word) return /\d/.test(word) ? Number(word) : JSON.parse(word);
    return this.string() ?? this.fail('value expected, with any text in quotes');
  }

  private entry(depth: number): [string, unknown] {
    const key = this.string() ?? this.take(NAME) ?? this.fail('property name expected');
    if (!this.takeMark(':')) this.fail('colon expected', this.lastEnd);
    return [key, this.value(depth + 1)];
  }

  private items<Item>(closer: string, readItem: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.takeMark(closer)) {
      if (this.isAtAnEnd()) this.fail(`closing ${closer} expected`);
      items.push(readItem());
      if (this.takeMark(',') || this.isAtAnEnd()) continue;
      // A comma is missed at the end of a line, so that line is the one to name.
      const isNewLine = this.text.slice(this.lastEnd, this.at).includes('\n');
      this.fail('comma expected', isNewLine ? this.lastEnd : this.at);
    }
    return items;
  }

  /** A string, or several that are joined with +. */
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
    token.lastIndex = this.at;
    const found = token.exec(this.text)?.[0];
    if (found) this.advance(found.length);
    return found;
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
