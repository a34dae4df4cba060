// Puts the title and colours of src/site.ts into the stylesheet, the page and the manifest.
import { escape } from 'lodash-es';
import { groundTokens, paletteOf, toHex } from '../../engine/palette';
import type { Site } from '../../formats/site';

const ROOT = ':root:not(.high-contrast),:host';

/**
 * Returns the site's palette as CSS. It doesn't apply in high contrast or in forced colours, which
 * have palettes of their own.
 */
export function themeStyles({ colors }: Site): string {
  const palette = paletteOf(colors);
  const tokens = Object.entries(groundTokens(palette)).map(
    ([name, value]) => `--${name}:${value};`,
  );
  const theme = `${ROOT}{${tokens.join('')}}`;
  return `:root{${siteColors(colors)}}@media not (forced-colors:active){${theme}}`;
}

/** src/play/view/ground.ts fits these colours to a level's own background. */
function siteColors({ wall, dot, accent }: Site['colors']): string {
  return `--site-colors:${[wall, dot, accent].map(toHex).join(' ')}`;
}

/**
 * Returns the element's default colours. They are set on its frame, where no rule of the
 * surrounding page can reach them.
 */
export function elementDefaults({ colors }: Site): string {
  const { ground, text, gold } = paletteOf(colors);
  return `#frame{--site-ground:${ground};--site-text:${text};--site-gold:${gold};${siteColors(colors)}}`;
}

/**
 * Fills in `{{title}}` and the palette's names, such as `{{ground}}`. A colour is
 * written without its `#`.
 */
export function themedPage(html: string, { title, colors }: Site): string {
  const palette: Record<string, string> = paletteOf(colors);
  return html.replace(/\{\{\s*([\w-]+)\s*\}\}/g, (whole, name: string) =>
    name === 'title' ? escape(title) : (palette[name]?.slice(1) ?? whole),
  );
}

/**
 * Puts the title and colours into the manifest. The manifest has no `id`, so browsers tell apps
 * apart by `start_url`, which is each site's own folder.
 */
export function themedManifest(json: string, { title, colors }: Site): string {
  const { ground } = paletteOf(colors);
  const own = { name: title, background_color: ground, theme_color: ground };
  return JSON.stringify({ ...JSON.parse(json), ...own });
}
