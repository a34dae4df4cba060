/** Control characters, line separators, and the marks that turn text round. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029\ufeff]/gu;

/** Writes as `\uXXXX` each character that a terminal would obey and not show. One line of JSON keeps its meaning. */
export function printable(line: string): string {
  return replaceUnprintable(line, unicodeEscape);
}

export function replaceUnprintable(line: string, replace: (character: string) => string): string {
  return line.replace(UNPRINTABLE, replace);
}

/** As JSON and JavaScript write one UTF-16 unit. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
