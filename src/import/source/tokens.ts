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
    '[^]',
  ].join('|'),
  'guy',
);

const ESCAPE = /\\(?:u\{([\da-f]{1,5}|10[\da-f]{4})\}|u([\da-f]{4})|x([\da-f]{2})|([^]))/gi;
const ESCAPED: Readonly<Record<string, string>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  0: '\0',
  '\n': '',
};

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
  let line = 1;
  for (const match of source.matchAll(TOKEN)) {
    const [all, space, comment, , long, , plain, plainEnd, , curly, curlyEnd, word] = match;
    const string = long ?? plain ?? curly;
    if (comment !== undefined) comments.push(comment);
    else if (string !== undefined) {
      const isClosed = (long ?? plainEnd ?? curlyEnd) !== undefined;
      tokens.push({ kind: isClosed ? 'string' : 'open-string', text: unescaped(string), line });
    } else if (space === undefined) tokens.push({ kind: word ? 'word' : 'mark', text: all, line });
    for (let at = all.indexOf('\n'); at >= 0; at = all.indexOf('\n', at + 1)) line++;
  }
  return { tokens, comments };
}
