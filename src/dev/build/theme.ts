// Puts the title and colours of src/site.ts into the stylesheet, the page and the manifest.
import { escape } from 'lodash-es';
import { isLight, paletteOf } from '../../formats/palette';
import type { Site } from '../../formats/site';

const ROOT = ':root:not(.high-contrast),:host';
/**
 * A site with a light background needs these rules too, because the art was drawn for a dark one.
 */
const ON_LIGHT = [
  // White wouldn't show, so walls flash dark and an eaten ghost keeps a faint body.
  `${ROOT}{color-scheme:light;--flash:var(--text);--recovering:#a9aecb;--eaten:#8886}`,
  '#ghost-list b:not(.high-contrast *){color:color-mix(in srgb,var(--tint,var(--text)) 35%,#000)}',
  // The site's dark text wouldn't show on a level's own dark ground. See styles/game/ground.css.
  '.own-ground:not(.bright-ground,.high-contrast *) :is(#hud,#stage,#status,#message){--default-dot:var(--text);--points:var(--text);--flash:var(--text);--gold:color-mix(in srgb,var(--site-gold) 45%,#fff)}',
].join('');

/**
 * Returns the site's palette as CSS. It doesn't apply in high contrast or in forced colours, which
 * have palettes of their own.
 */
export function themeStyles({ colors }: Site): string {
  const palette = paletteOf(colors);
  const tokens = Object.entries(palette).map(([name, color]) => `--${name}:${color};`);
  const light = isLight(palette.ground) ? `${ROOT}{--site-gold:${palette.gold}}${ON_LIGHT}` : '';
  return `@media not (forced-colors:active){${ROOT}{${tokens.join('')}}${light}}`;
}

/**
 * Returns the element's default colours. They are set on its frame, where no rule of the
 * surrounding page can reach them.
 */
export function elementDefaults({ colors }: Site): string {
  const { ground, text, gold } = paletteOf(colors);
  return `#frame{--site-ground:${ground};--site-text:${text};--site-gold:${gold}}`;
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
