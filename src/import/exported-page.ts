import { unescape } from 'lodash-es';

/** Takes the game out of an exported page, or out of the element's code. Other text stays as it is. */
export function withoutPage(text: string): string {
  const inside = /^\s*</.test(text) ? text.split(/<grid-chomp\b[^<>]*>/, 2).at(1) : undefined;
  return inside === undefined ? text : unescape(inside.split('</grid-chomp>', 1)[0]);
}
