export interface Token {
  /** A word is a name or a number, and a mark is any other character. */
  readonly kind: 'string' | 'open-string' | 'word' | 'mark';
  /** For a string, what it holds. */
  readonly text: string;
  readonly line: number;
}

// Every alternative runs to the end of the line or the text if it isn't closed, so none backtracks.
const TOKEN = new RegExp(
  [
    String.raw`(\s+)`,
    String.raw`(/\*[^]*?(?:\*/|$)|//.*|(?<!\.)#(?!\w{1,40} = \[).*|-- .*)`,
    String.raw`("""|'''|\x60)([^]*?)(?:\3|$)`,
    String.raw`("|(?<!\p{L}{3})')((?:(?!\5)[^\\\n]|\\[^])*)(\5)?`,
    String.raw`([“‘])([^”’\n]*)([”’])?`,
    String.raw`(-?[\p{L}\p{N}_$]+(?:(?:\.|::)[\p{L}\p{N}_$]+)*)`,
    '=>|[^]',
  ].join('|'),
  'uy',
);

/** These marks make up most of a large file, so they are read without the slower pattern. */
const PLAIN_MARKS = ',[]{}():';
const NUMBER = /\d+(?=[,\]} ])/y;

const ESCAPE = /\\(?:u\{([\da-f]{1,5}|10[\da-f]{4})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\n': '' };

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, long?: string, short?: string, byte?: string, letter = '') => {
    const code = long ?? short ?? byte;
    return code ? String.fromCodePoint(parseInt(code, 16)) : (ESCAPED[letter] ?? letter);
  });
}

/** Splits code into what JavaScript, Python, Java, C and their kin have in common. */
export function tokenize(source: string): { tokens: Token[]; comments: string[] } {
  const tokens: Token[] = [];
  const comments: string[] = [];
  // Equal tokens on one line are one object, which saves most of the memory.
  const latest = new Map<string, Token>();
  let line = 1;
  for (let at = 0; at < source.length;) {
    const next = source[at];
    NUMBER.lastIndex = TOKEN.lastIndex = at;
    if (next === ' ' || next === '\n') {
      if (next === '\n') line++;
      at++;
      continue;
    }
    const isMark = PLAIN_MARKS.includes(next);
    if (isMark || NUMBER.test(source)) {
      const text = isMark ? next : source.slice(at, NUMBER.lastIndex);
      let token = latest.get(text);
      if (token?.line !== line) {
        latest.set(text, (token = { kind: isMark ? 'mark' : 'word', text, line }));
      }
      tokens.push(token);
      at += text.length;
      continue;
    }
    const match = TOKEN.exec(source) ?? [next];
    const [all, space, comment, , long, , plain, plainEnd, , curly, curlyEnd, word] = match;
    const string = long ?? plain ?? curly;
    if (comment !== undefined) comments.push(comment);
    else if (string !== undefined) {
      const isClosed = (long ?? plainEnd ?? curlyEnd) !== undefined;
      tokens.push({ kind: isClosed ? 'string' : 'open-string', text: unescaped(string), line });
    } else if (space === undefined) tokens.push({ kind: word ? 'word' : 'mark', text: all, line });
    for (let end = all.indexOf('\n'); end >= 0; end = all.indexOf('\n', end + 1)) line++;
    at += all.length;
  }
  return { tokens, comments };
}
