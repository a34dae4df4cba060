// A game as HTML: code to paste into a page, and a whole page.
import { escape } from 'lodash-es';
import { levelsOf } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { isLight, paletteOf } from '../engine/palette';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { site } from '../site';
import { gameJson } from './game-export';
import { asPack, titleOf } from './pack-of-one';
import { printable, replaceUnprintable, unicodeEscape } from './printable';

/** The element shows the title, so the page's heading is only for a screen reader. */
const PAGE_STYLE = `
html { height: 100%; background: var(--ground); color: var(--quiet); }
body { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); height: 100%; margin: 0;
  overflow: hidden; overscroll-behavior: none; font: 500 14px/1.35 ui-rounded, 'Segoe UI', system-ui, sans-serif; }
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); }
grid-chomp { height: 100%; }
grid-chomp:not(:defined) { display: none; }
footer { display: flex; flex-wrap: wrap; gap: 0 1.2em; align-items: baseline; justify-content: center; padding: 0.6em 1em; }
kbd { padding: 0.05em 0.4em; border: 1px solid var(--edge); border-radius: 0.35em; color: var(--text); font: inherit; }
.touch { display: none; }
@media (pointer: coarse) { footer > * { display: none; } .touch { display: inline; } }
@media (max-height: 420px) { footer { display: none; } }
`;

const KEY_HINTS = `
<span><kbd>Enter</kbd> start</span>
<span><kbd>Arrows</kbd> or <kbd>WASD</kbd> steer</span>
<span><kbd>P</kbd> pause</span>
<span><kbd>M</kbd> mute</span>
<span class="touch">Swipe on the maze to steer</span>
`;

/** The element never takes the focus by itself. Here it is the whole page, so the page hands it over. */
const GIVE_FOCUS = `
const game = document.querySelector('grid-chomp');
game.focus();
addEventListener('click', () => game.matches(':focus-within') || game.focus());
`;

/** The element never styles its page, so the page follows the levels itself. An endless game's go round. */
const followLevels = (colors: readonly PageColors[]): string => `
const colors = ${JSON.stringify(colors)};
for (const name of ['gridchomp-start', 'gridchomp-level']) {
  addEventListener(name, ({ detail }) => {
    const { ground, style } = colors[(detail.level - 1) % colors.length];
    document.documentElement.style.cssText = style;
    document.querySelector('[name=theme-color]').content = ground;
  });
}
`;

/** The page's colours on one level. They are all worked out here, so none is a pack's own text. */
interface PageColors {
  readonly ground: string;
  readonly style: string;
}

function pageColors({ colors }: Level): PageColors {
  const { background = site.colors.background } = colors ?? {};
  const { ground, edge, text, quiet } = paletteOf({ ...site.colors, background });
  const scheme = isLight(ground) ? 'light' : 'dark';
  const style = `--ground:${ground};--edge:${edge};--text:${text};--quiet:${quiet};color-scheme:${scheme}`;
  return { ground, style };
}

/** Code to paste into any page. `scriptUrl` is the address of a site's embed.js. */
export function elementCode(game: Level | Pack, scriptUrl: string): string {
  return `<script src="${escape(scriptUrl)}"></script>\n${element(game)}\n`;
}

/** A page that plays the game and needs no other file. `embedScript` is the text of embed.js. */
export function gamePage(game: Level | Pack, embedScript: string): string {
  const pack = asPack(game);
  const title = asHtml(titleOf(pack));
  const colors = levelsOf(pack).map(pageColors);
  // Without an icon of its own, a browser would ask the page's host for one.
  return `<!doctype html>
<html lang="en" style="${colors[0].style}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="${colors[0].ground}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${PAGE_STYLE}</style>
</head>
<body>
<main>
<h1 dir="auto">${title}</h1>
<noscript>This game needs JavaScript.</noscript>
${element(game)}
</main>
<footer>${KEY_HINTS}</footer>
<script>${inlined(embedScript)}</script>
<script>${GIVE_FOCUS}${followLevels(colors)}</script>
</body>
</html>
`;
}

function element(game: Level | Pack): string {
  const laidOut = gameJson(game);
  const compact = printable(JSON.stringify(JSON.parse(laidOut)));
  // The element reads at most 1 MB. If the layout or the escapes would take a game past that, they
  // are left out.
  const json =
    [laidOut, compact].map(inAscii).find(({ length }) => length < MAX_TEXT_BYTES) ?? compact;
  return `<grid-chomp>\n${json.replace(/[&<>]/g, (mark) => escape(mark))}</grid-chomp>`;
}

/** Escapes all that is not ASCII, because the code may be pasted into a page in any encoding. */
function inAscii(json: string): string {
  return json.replace(/[^\n -~]/g, unicodeEscape);
}

/** Escapes text for HTML. Control characters become spaces, and direction marks become references. */
function asHtml(text: string): string {
  return replaceUnprintable(
    escape(text).replace(/\p{Cc}/gu, ' '),
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
}

/** Escapes `</script` and `<!--`, which HTML looks for inside a script. They can occur only in its strings. */
function inlined(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3C');
}
