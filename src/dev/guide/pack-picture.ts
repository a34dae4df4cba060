// The README's picture: the text of a small pack, beside the game that this very text makes.
import { escape } from 'lodash-es';
import type { Page } from 'playwright-core';
import { toTicks } from '../../engine/units';
import { gameHash } from '../../formats/game-link';
import { readOwnGame } from '../../formats/own-text';
import { DOWN, RIGHT } from '../../maze/direction';
import { freezeTime } from '../browser-tests/fake-clock';
import { playPresses } from '../browser-tests/play-presses';

export const PACK_PICTURE = 'docs/pictures/pack.png';

const TEXT = `{
  "version": 1, "title": "Shark Bay", "walls": "brick",
  "colors": { "wall": "#c9973a", "background": "#0f3a57" },
  "cast": { "fin": { "sight": 4, "speed": 0.5, "art": "🦈" },
            "nip": { "asleep": 2, "art": "🦀" } },
  "legend": { "S": { "ghost": "fin" }, "N": { "ghost": "nip" },
              "k": { "blocks": "ghosts", "art": "🌿" },
              "E": { "name": "Duck", "exit": true, "art": "🦆" } },
  "palette": { "r": "#f5483d", "w": "white", "y": "gold" },
  "art": { "dot": "🐚", "pacman": [".....ww...",
                                   ".....w....",
                                   "....www...",
                                   "y.rrrrrrr.",
                                   "yrrwrwrwrr",
                                   "y.rrrrrrr."] },
  "levels": [{ "goal": "exit", "map": ["###########",
                                       "#P..k...S.#",
                                       "#.###.###.#",
                                       "#.....#E#.#",
                                       "#.###.# #.#",
                                       "#..N......#",
                                       "###########"] }]
}`;

const VIEWPORT = { width: 1600, height: 1000 };
/** The pixels of background that show round the maze. */
const MARGIN = 32;
const PRESSES = [
  { tick: 0, direction: DOWN },
  { tick: toTicks(0.2), direction: RIGHT },
] as const;
const PICTURE_TICK = toTicks(0.55);

const STYLE = `
  body { margin: 0; display: flex; width: max-content; align-items: center; background: #0f3a57 }
  pre { margin: 0; padding: 24px 28px; background: #0b1220; color: #e8eefc; font: 15px/22px 'DejaVu Sans Mono', monospace }
  b { color: #7cc8ff; font-weight: normal }`;

export async function photographPack(page: Page, url: string): Promise<Buffer> {
  const { pack } = readOwnGame(TEXT);
  if (!pack) throw new Error("The pack in the README's picture has errors.");
  await page.setViewportSize(VIEWPORT);
  await freezeTime(page);
  await page.goto(`${url}?seed=1${gameHash(pack)}`, { waitUntil: 'networkidle' });
  await playPresses(page, PRESSES, PICTURE_TICK);
  // Animations are frozen, so a sprite is only where it should be once the game is paused.
  await page.keyboard.press('p');
  await page.addStyleTag({ content: '#pause, #popups { opacity: 0 }' });
  const board = await page.locator('#board').boundingBox();
  if (!board) throw new Error("The pack in the README's picture didn't start.");
  const { x, y, width, height } = board;
  const clip = {
    x: x - MARGIN,
    y: y - MARGIN,
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
  };
  const game = (await page.screenshot({ clip })).toString('base64');

  const code = escape(TEXT).replace(/&quot;\w+&quot;(?=:)/g, '<b>$&</b>');
  await page.goto('about:blank');
  await page.setContent(
    `<!doctype html><style>${STYLE}</style><pre>${code}</pre><img src="data:image/png;base64,${game}">`,
  );
  return page.locator('body').screenshot();
}
