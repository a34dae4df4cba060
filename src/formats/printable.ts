/** Matches control characters, line separators, and the marks that change the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029\ufeff]/gu;

/**
 * Writes as `\uXXXX` each character that a terminal would obey instead of showing. A line of JSON
 * means the same afterwards.
 */
export function printable(line: string): string {
  return replaceUnprintable(line, unicodeEscape);
}

export function replaceUnprintable(line: string, replace: (character: string) => string): string {
  return line.replace(UNPRINTABLE, replace);
}

/** Escapes one UTF-16 unit, as JSON and JavaScript do. */
export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
