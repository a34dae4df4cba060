import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { times } from 'lodash-es';
import type { Locator, Page } from 'playwright-core';
import { elementCode, gamePage } from '../../formats/page-export';
import { replayText } from '../../formats/replay/replay-file';
import { finishedGame } from '../testing/finished-games';
import { freezeTime, runTicks } from './fake-clock';
import { useBrowser } from './harness';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-size-'));
afterAll(() => rmSync(folder, { recursive: true }));
const script = () => join(process.env.GRIDCHOMP_BUILD!, 'site/embed.js');

/** An empty room that clears by itself, since the eater starts by going left. */
function room(width: number, height: number, start = '#.P') {
  const row = (y: number) => `${(y === 1 ? start : '#').padEnd(width - 1)}#`;
  const map = times(height, (y) => (y % (height - 1) === 0 ? '#'.repeat(width) : row(y)));
  return { version: 1 as const, ghosts: [], map };
}

const SMALL = room(9, 3);
const LARGE = room(28, 31);
const WIDE = room(100, 9);
const TALL = room(7, 41);
const BUSY = {
  ...room(21, 5, '#E.zP'),
  message: 'Mind the gap. '.repeat(14),
  goal: ['dots', 'exit'],
  legend: { E: { exit: true }, z: { effect: 'fast', take: 'optional' } },
};

async function openHtml(html: string, viewport: { width: number; height: number }) {
  const file = join(folder, 'page.html');
  writeFileSync(file, html);
  const before = (page: Page) => freezeTime(page, 100);
  const { page } = await open(pathToFileURL(file).href, { viewport, before });
  const game = page.locator('grid-chomp');
  await game.locator('#play').click();
  return { page, game };
}

async function playUntil(page: Page, selector: string) {
  for (let turns = 0; (await page.locator(selector).count()) === 0; turns++) {
    if (turns === 40) throw new Error(`Never shown: ${selector}`);
    await runTicks(page, 60);
  }
}

/** The size of a cell, once the browser has laid out and the eater's sprite is on his cell. */
async function cellSize(game: Locator) {
  const { cell, gap } = await game.evaluate(async ({ shadowRoot }) => {
    // The page's clock is frozen, so an observer tells of the next frame.
    await new Promise((done) => new IntersectionObserver(done).observe(document.body));
    const [cell, sprite] = ['#board .pacman', '#sprites > *'].map((selector) =>
      shadowRoot!.querySelector(selector)!.getBoundingClientRect(),
    );
    const gap = Math.hypot(cell.x - sprite.x, cell.y - sprite.y, cell.width - sprite.width);
    return { cell: cell.width, gap };
  });
  expect(gap).toBeLessThan(0.5);
  return cell;
}

const heightOf = async (part: Locator) => (await part.boundingBox())!.height;
const restyle = (game: Locator, style: string) =>
  game.evaluate((element, text) => element.setAttribute('style', text), style);

test('without a height it takes the shape of each maze of a pack, and stays in view', async () => {
  const pack = { levels: [SMALL, LARGE, WIDE, TALL, BUSY] };
  const { page, game } = await openHtml(
    `<!doctype html><body style="margin: 400px 0 900px">${elementCode(pack, pathToFileURL(script()).href)}`,
    { width: 900, height: 720 },
  );
  const first = [await heightOf(game), await cellSize(game)];

  await playUntil(page, '#level[data-value="2"]');
  expect(await cellSize(game)).toBeGreaterThanOrEqual(18);
  const { y, height } = (await game.boundingBox())!;
  expect([y >= 0, y + height <= 720]).toEqual([true, true]);
  await restyle(game, 'height: 300px');
  expect([await cellSize(game), await heightOf(game)]).toEqual([7, 300]);
  await restyle(game, 'width: 240px');
  expect(await cellSize(game)).toBe(8);

  // This maze is too wide for the box, so it scrolls sideways and shows all of its rows.
  await playUntil(page, '#level[data-value="3"]');
  expect(await cellSize(game)).toBe(16);
  expect(await heightOf(game.locator('#stage'))).toBeGreaterThanOrEqual(9 * 16);
  expect(await heightOf(game)).toBeLessThan(240);

  // A reader who has scrolled away is left there.
  await page.evaluate('scrollTo(0, 500)');
  await playUntil(page, '#level[data-value="4"]');
  expect(await cellSize(game)).toBeGreaterThanOrEqual(13);
  expect((await game.boundingBox())!.y).toBeLessThan(0);

  await playUntil(page, '#message:visible');
  const card = game.locator('#message');
  expect(await card.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await restyle(game, '');
  // The rows for goals and effects take nothing from the maze, which fills the width.
  expect(await cellSize(game)).toBe(41);

  await page.keyboard.press('x');
  await playUntil(page, 'grid-chomp[data-phase=won]');
  await page.keyboard.press('Enter');
  expect([await heightOf(game), await cellSize(game)]).toEqual(first);
});

test('an exported page gives a large maze after a small one the whole window', async () => {
  const html = gamePage({ levels: [SMALL, LARGE] }, readFileSync(script(), 'utf8'));
  const { page, game } = await openHtml(html, { width: 360, height: 640 });
  const height = await heightOf(game);
  await playUntil(page, '#level[data-value="2"]');
  expect([await cellSize(game), await heightOf(game)]).toEqual([12, height]);
});

test('a replay gives it the shape of each maze too', async () => {
  const replay = replayText(finishedGame(0, { pack: { version: 1, levels: [SMALL, LARGE] } }));
  const { page, game } = await openHtml(
    `<!doctype html><script src="${pathToFileURL(script())}"></script><grid-chomp>${replay}</grid-chomp>`,
    { width: 900, height: 720 },
  );
  await playUntil(page, '#level[data-value="2"]');
  expect(await cellSize(game)).toBeGreaterThanOrEqual(18);
});
