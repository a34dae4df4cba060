// A game as HTML: code to paste into a page, and a whole page.
import { escape } from 'lodash-es';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { site } from '../site';
import { gameJson } from './game-export';
import { asPack, titleOf } from './pack-of-one';
import { isLight, type Palette, paletteOf } from '../engine/palette';
import { printable, replaceUnprintable, unicodeEscape } from './printable';

const pageStyle = ({ ground, edge, text, quiet, gold }: Palette): string => `
html { height: 100%; background: ${ground}; color: ${quiet}; color-scheme: ${isLight(ground) ? 'light' : 'dark'}; }
body { display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); height: 100%; margin: 0;
  overflow: hidden; overscroll-behavior: none; font: 500 14px/1.35 ui-rounded, 'Segoe UI', system-ui, sans-serif; }
header, footer { display: flex; gap: 0 1.2em; align-items: baseline; justify-content: center; padding: 0.6em 1em; }
header { flex-wrap: wrap; gap: 0 0.6em; padding-bottom: 0; }
header > * { margin: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
h1 { color: ${gold}; font-size: 1.4em; font-weight: 800; }
grid-chomp { height: 100%; }
grid-chomp:not(:defined) { display: none; }
footer { flex-wrap: wrap; }
kbd { padding: 0.05em 0.4em; border: 1px solid ${edge}; border-radius: 0.35em; color: ${text}; font: inherit; }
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

/** Code to paste into any page. `scriptUrl` is the address of a site's embed.js. */
export function elementCode(game: Level | Pack, scriptUrl: string): string {
  return `<script src="${escape(scriptUrl)}"></script>\n${element(game)}\n`;
}

/** A page that plays the game and needs no other file. `embedScript` is the text of embed.js. */
export function gamePage(game: Level | Pack, embedScript: string): string {
  const pack = asPack(game);
  const title = asHtml(titleOf(pack));
  const author = pack.author?.trim() ? `<p>by <bdi>${asHtml(pack.author)}</bdi></p>` : '';
  // Without an icon of its own, a browser would ask the page's host for one.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${pageStyle(paletteOf(site.colors))}</style>
</head>
<body>
<header><h1 dir="auto">${title}</h1>${author}</header>
<main>
<noscript>This game needs JavaScript.</noscript>
${element(game)}
</main>
<footer>${KEY_HINTS}</footer>
<script>${inlined(embedScript)}</script>
<script>${GIVE_FOCUS}</script>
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
