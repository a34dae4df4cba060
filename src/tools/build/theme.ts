// Puts the title and colours of src/site.ts into the stylesheet, the page and the manifest.
import { escape } from 'lodash-es';
import { isLight, paletteOf } from '../../formats/palette';
import type { Site } from '../../formats/site';

/** White doesn't show on a light ground: walls flash dark, and eyes keep a faint body. */
const ON_LIGHT = 'color-scheme:light;--flash:var(--text);--recovering:#a9aecb;--eaten:#8886';

/** High contrast and the system's forced colours have palettes of their own. */
export function themeStyles({ colors }: Site): string {
  const palette = paletteOf(colors);
  const tokens = Object.entries(palette).map(([name, color]) => `--${name}:${color};`);
  const body = tokens.join('') + (isLight(palette.ground) ? ON_LIGHT : '');
  return `@media not (forced-colors:active){:root:not(.high-contrast),:host{${body}}}`;
}

/** Fills in `{{title}}` and the palette's names, such as `{{ground}}`, which leave out their `#`. */
export function themedPage(html: string, { title, colors }: Site): string {
  const palette: Record<string, string> = paletteOf(colors);
  return html.replace(/\{\{\s*([\w-]+)\s*\}\}/g, (whole, name: string) =>
    name === 'title' ? escape(title) : (palette[name]?.slice(1) ?? whole),
  );
}

/** It has no `id`, so browsers tell apps apart by `start_url`, which is each site's own folder. */
export function themedManifest(json: string, { title, colors }: Site): string {
  const { ground } = paletteOf(colors);
  const own = { name: title, background_color: ground, theme_color: ground };
  return JSON.stringify({ ...JSON.parse(json), ...own });
}
