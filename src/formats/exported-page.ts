import { unescape } from 'lodash-es';

/** A page also holds the element's script and sounds, so only the game in it is held to 1 MB. */
export const MAX_PAGE_BYTES = 10_000_000;

/** The start of a text is enough to tell. */
export function mayBePage(text: string): boolean {
  return /^\s*</.test(text);
}

/** Takes the game out of an exported page, or out of the element's code. Other text stays as it is. */
export function withoutPage(text: string): string {
  const inside = mayBePage(text) ? text.split(/<grid-chomp\b[^<>]*>/, 2).at(1) : undefined;
  return inside === undefined ? text : unescape(inside.split('</grid-chomp>', 1)[0]);
}
