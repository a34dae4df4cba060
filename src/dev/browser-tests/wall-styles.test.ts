import type { Page } from 'playwright-core';
import { range } from 'lodash-es';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { gameHash } from '../../formats/game-link';
import { axeViolations, holdClock, wind } from './audit';
import { useSite } from './harness';
import { photograph } from './pixels';

const open = useSite();

const WIDTH = 21;
const WALLS = '#'.repeat(WIDTH);
/** With no press, he takes the energizer and then clears it. Its thick wall spans two patches. */
const map = [WALLS, '#F.............o   P#', WALLS, WALLS, WALLS, WALLS];
const cellAt = (x: number, y: number) => y * WIDTH + x;

async function openPack(pack: Pack, options?: Parameters<typeof open>[1]) {
  const { page } = await open(`?seed=1${gameHash(pack)}`, { before: holdClock, ...options });
  await page.waitForSelector(`#board[data-width="${WIDTH}"]`);
  return page;
}

/** Runs the game until something is on the page. */
const windUntil = (page: Page, selector: string) =>
  page.evaluate(
    `for (let ticks = 0; !document.querySelector(${JSON.stringify(selector)}); ticks++) {
      if (ticks > 3000) throw new Error('It never appeared.');
      tick();
    }`,
  );

test('each style fills its walls with no seam, leaves the floor clear, and lights up', async () => {
  const colors = { wall: '#20a040', background: '#101010' };
  const looks: Partial<Level>[] = [
    { walls: 'outline' },
    { walls: 'solid' },
    { walls: 'brick' },
    { walls: 'hedge' },
    { art: { wall: ['aa', 'aa'] }, palette: { a: '#c03030' } },
    { art: { wall: '🌲' } },
  ];
  const levels = looks.map((look) => ({ map, ghosts: [], ...look }));
  const page = await openPack({ colors, levels }, { reducedMotion: 'reduce' });
  await page.addStyleTag({ content: '#clear, #banner { display: none }' });
  await page.keyboard.press('Enter');
  const thickWall = async () => {
    const { x, y, width } = (await page.locator('#board').boundingBox())!;
    const cell = width / WIDTH;
    return page.screenshot({ clip: { x: x + cell, y: y + 3 * cell, width: cell, height: cell } });
  };
  for (const look of looks) {
    await windUntil(page, '[data-phase=playing]');
    const { share } = await photograph(page);
    const bare = (x: number, y: number) => share(cellAt(x, y), colors.background);
    expect([look, bare(8, 3) < 0.05, bare(16, 1) > 0.6]).toEqual([look, true, true]);
    if (look.walls === 'solid') {
      expect(range(14, 18).map((x) => share(cellAt(x, 3), '#1b8137'))).toEqual([1, 1, 1, 1]);
    }
    if (look.palette) expect(share(cellAt(8, 3), '#c03030')).toBe(1);
    const plain = await thickWall();
    await windUntil(page, '[data-game=cleared]');
    expect([look, plain.equals(await thickWall())]).toEqual([look, false]);
  }
});

const groundOf = (page: Page) =>
  page.evaluate(() => [
    getComputedStyle(document.body).backgroundColor,
    document.querySelector('[name=theme-color]')!.getAttribute('content'),
  ]);
const unreadable = (page: Page) => axeViolations(page, { runOnly: ['color-contrast'] });

test.each([
  ['#777', '#777777', 'rgb(119, 119, 119)'],
  ['red', '#ff0000', 'rgb(255, 0, 0)'],
  ['#fff8', '#ffffff', 'rgb(255, 255, 255)'],
])('the whole page takes %s, and every screen is readable', async (background, hex, rgb) => {
  const ghosts = [{ id: 'red', speed: 0.1 }];
  const page = await openPack({ title: 'Own', colors: { background }, levels: [{ map, ghosts }] });
  const expectReadable = async (screen: string) => {
    await page.waitForSelector(screen);
    expect([screen, await groundOf(page), await unreadable(page)]).toEqual([
      screen,
      [rgb, hex],
      [],
    ]);
  };
  await expectReadable('#title');
  await page.keyboard.press('Enter');
  await wind(page, 5);
  await expectReadable('#banner.shown');
  await page.keyboard.press('p');
  await expectReadable('#pause');
  await page.keyboard.press('p');
  await windUntil(page, '#end');
  await expectReadable('#end');
});

test("the gallery and the editor have the site's background, and a card has its game's look", async () => {
  const page = await openPack({
    blurb: 'Mind the hedge.',
    colors: { background: '#204060' },
    walls: 'hedge',
    art: { pacman: '🐭', dot: '🧀' },
    levels: [{ map, ghosts: [] }],
  });
  const [own, sites] = [
    ['rgb(32, 64, 96)', '#204060'],
    ['rgb(7, 8, 23)', '#070817'],
  ];
  await page.click('#open-mazes');
  await page.waitForSelector('#gallery');
  expect(await groundOf(page)).toEqual(sites);
  expect(await page.innerText('#shelves [aria-current]')).toContain('Mind the hedge.');
  expect(await page.innerText('#picked-heading')).toContain('Mind the hedge.');
  const card = page.locator('#maze-1 .thumbnail');
  expect(await card.evaluate((one) => getComputedStyle(one).backgroundColor)).toBe(own[0]);
  expect(await card.locator('[data-finish=hedge] .wall-leaves').count()).toBe(1);
  expect(await card.locator('image').count()).toBe(2);
  await page.click('#edit-picked');
  await page.waitForSelector('#map');
  expect(await groundOf(page)).toEqual(sites);
  await page.goBack();
  await page.click('#close-gallery');
  await page.waitForSelector('#title');
  expect(await groundOf(page)).toEqual(own);
});
