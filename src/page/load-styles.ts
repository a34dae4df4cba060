import { fetchText } from './ui/fetch-text';

const added = new Set<string>();

/**
 * Adds a stylesheet to the page, once. After a failure the next call tries again. It uses no
 * `<link>`, since WebKit draws no new element while one is loading.
 */
export async function loadStyles(href: string): Promise<void> {
  if (added.has(href)) return;
  const css = await fetchText(href);
  if (css === null) throw new Error(`${href} didn't load`);
  const sheet = await new CSSStyleSheet().replace(css);
  if (added.has(href)) return;
  added.add(href);
  // It goes before the sheets of a game's pictures, whichever came first.
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
}
