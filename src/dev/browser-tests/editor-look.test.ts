import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { audit, auditLayout, holdClock, tabTo, wind } from './audit';
import {
  inPhase,
  linkOf,
  middleOf,
  paste,
  press,
  RING,
  rowsOf,
  save,
  savedLevel,
  shows,
  useEditor,
} from './editor-page';
import { PHONE } from './frozen-site';
import { useBrowser } from './harness';
import { GOLD, photograph } from './pixels';

const open = useEditor();
const openElsewhere = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-look-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** "Ready!" lies over the fruit's cell, so that is far from what is photographed. */
const HALL = {
  version: 1,
  ghosts: [],
  map: ['#######', '#... P#', '##### #', '##### #', '#  F  #', '#######'],
};
const [DOT_CELL, HERO_CELL] = [9, 12];
const [RED, MIXED] = ['#e5404e', '#00e0ff'];

/** Where the middle of a pixel of an 8 by 8 grid is on the screen. */
async function pixelAt(page: Page, column: number, row: number) {
  const { x, y, width } = (await page.locator('#pixel-grid').boundingBox())!;
  return { x: x + ((column + 0.5) * width) / 8, y: y + ((row + 0.5) * width) / 8 };
}

/** Drags with one move from each pixel to the next, as a fast hand does. */
async function stroke(page: Page, ...pixels: [number, number][]) {
  await page.locator('#pixel-grid').scrollIntoViewIfNeeded();
  for (const [index, pixel] of pixels.entries()) {
    const { x, y } = await pixelAt(page, ...pixel);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** The rows of pixels in the text pane. */
const typedPixels = async (page: Page) =>
  [...(await page.inputValue('#legend-source')).matchAll(/'([.a-z]{8})'/g)].map(([, row]) => row);

/** How much of a square round a point is painted in colours that pass a test, from 0 to 1. */
async function shareAround(page: Page, { x, y }, isWanted: (rgb: number[]) => boolean) {
  const clip = { x: x - 10, y: y - 10, width: 20, height: 20 };
  const { data } = PNG.sync.read(await page.screenshot({ clip }));
  const pixels = Array.from({ length: data.length / 4 }, (_, at) =>
    data.subarray(at * 4, at * 4 + 3),
  );
  return pixels.filter((rgb) => isWanted([...rgb])).length / pixels.length;
}

const isRed = ([red, green, blue]: number[]) => red > 200 && green < 90 && blue < 100;
const isLeafy = ([red, green, blue]: number[]) => green > red + 30 && green > blue + 30;

/** Checks the drawn hero and the clover, where ours would be a gold eater and a pale dot. */
async function expectOwnArt(page: Page) {
  const { share } = await photograph(page);
  expect(share(HERO_CELL, RED)).toBeGreaterThan(0.25);
  expect(share(HERO_CELL, MIXED)).toBeGreaterThan(0.1);
  expect(share(HERO_CELL, GOLD)).toBe(0);
  const { x, y, width, height } = (await page.locator('#board .cell').nth(DOT_CELL).boundingBox())!;
  const middle = { x: x + width / 2, y: y + height / 2 };
  expect(await shareAround(page, middle, isLeafy)).toBeGreaterThan(0.4);
}

test('a drawn hero, an emoji for the dots, a blurb and an ending reach a friend by link and by file', async () => {
  const page = await open();
  await paste(page, JSON.stringify(HALL));
  await page.click('#show-look');
  await page.getByRole('button', { name: 'The eater' }).click();
  await page.getByRole('radio', { name: 'Pixels' }).click();
  await page.getByRole('radio', { name: 'Red', exact: true }).click();
  await page.click('#pixel-mirror');
  await stroke(page, [3, 1], [1, 1], [1, 6], [3, 6]);
  await page.getByRole('radio', { name: 'Fill' }).last().click();
  await stroke(page, [3, 3]);
  expect(await shareAround(page, await middleOf(page, 5, 1), isRed)).toBe(1);
  await page.getByRole('radio', { name: 'Pen' }).last().click();
  await page.getByLabel('New colour', { exact: true }).fill('#0000ff');
  await stroke(page, [0, 3], [3, 3]);
  await page.getByLabel('Change it in every picture', { exact: true }).fill(MIXED);
  await stroke(page, [0, 0], [7, 7]);
  await page.click('#undo');
  await page.click('#close-studio');
  await page.getByRole('button', { name: 'Dot', exact: true }).click();
  await page.getByRole('radio', { name: 'Emoji' }).click();
  await page.getByRole('radio', { name: '🍀' }).click();
  await page.fill('#pack-blurb', 'Gather <the> clover.');
  await page.fill('#pack-ending', 'Lucky you & yours.');

  const ring = '.rrrrrr.';
  const pacman = ['........', ring, ring, 'xxxxxxxx', ring, ring, ring, '........'];
  const { art, palette } = await savedLevel(page);
  expect([art, palette]).toEqual([
    { dot: '🍀', pacman },
    { r: RED, x: MIXED },
  ]);
  const file = join(folder, 'game.html');
  writeFileSync(file, await save(page, '#export-page'));
  for (const address of [await linkOf(page), pathToFileURL(file).href]) {
    const { page: friend, errors } = await openElsewhere(address, {
      reducedMotion: 'reduce',
      before: holdClock,
    });
    await shows(friend, '.blurb', 'Gather <the> clover.');
    await friend.keyboard.press('Enter');
    await friend.waitForSelector('[data-phase=ready]');
    await expectOwnArt(friend);
    await wind(friend, 900);
    await shows(friend, '#ending', 'Lucky you & yours.');
    expect(errors).toEqual([]);
  }
});

test('a picture is drawn with the keyboard alone, is text as well, and passes the audit', async () => {
  const page = await open();
  await paste(page, JSON.stringify({ version: 1, title: 'Two', levels: [{ map: RING }, HALL] }));
  await page.click('#show-look');
  await page.click('#more-pictures summary');
  await audit(page, '[data-slot=frightened]');
  await page.click('#add-tile');
  await page.click('#offers button');
  await tabTo(page, '#edit-picture');
  await page.fill('#any-emoji', 'ab');
  await shows(page, '#emoji-hint', 'Only a single emoji fits here');
  await page.fill('#any-emoji', '🦩');
  await audit(page, '#emoji-set');
  await page.focus('#picture-kind :checked');
  await press(page, 'ArrowRight Tab');
  await press(page, 'Space ArrowDown c Shift+ArrowRight Shift+ArrowRight Delete 3 t r h');
  await shows(page, '#pixel-place', 'Row 2, column 3: Empty');
  expect((await typedPixels(page)).slice(0, 2)).toEqual(['.......y', '......oo']);
  await inPhase(page, 'editing');
  expect(await rowsOf(page)).toEqual(RING);
  await press(page, 'Control+z');
  await tabTo(page, '#add-frame');
  await audit(page, '#pixel-grid');

  const text = await page.inputValue('#legend-source');
  await page.fill('#legend-source', text.replace("'oo......'", "'oo.....'"));
  const line = text.split('\n').findIndex((one) => one.includes('oo......')) + 1;
  await shows(page, '#legend-mistake', new RegExp(`line ${line}\\b.*7 pixels`, 'i'));
  await page.click('#show-look');
  await stroke(page, [7, 0]);
  await page.fill('#legend-source', text.replace("'oo......'", "'ooy.....'"));
  const rows = await typedPixels(page);
  expect([rows[1], rows[8]]).toEqual(['ooy.....', 'y......o']);
  await page.focus('#pixel-grid');
  await press(page, 'Escape');
  await page.waitForSelector('[data-slot^=tile]:focus');
});

test('a finger draws without scrolling, with the eater in view, for one maze or for all', async () => {
  const page = await open('?edit', PHONE);
  await page.locator('#show-story').tap();
  await page.fill('#pack-title', 'Mine');
  await page.locator('#show-look').tap();
  await page.getByRole('radio', { name: 'Brick' }).tap();
  await page.waitForSelector('#map [data-finish=brick]', { state: 'attached' });
  await page.getByRole('button', { name: 'The eater' }).tap();
  await page.getByRole('radio', { name: 'Pixels' }).tap();
  await page.getByRole('radio', { name: 'Red', exact: true }).tap();
  const before = await page.locator('#pixel-grid').boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type, ...pixels: [number, number][]) => {
    const points = await Promise.all(pixels.map((pixel) => pixelAt(page, ...pixel)));
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', [3, 7]);
  await touch('touchMove', [3, 0]);
  await touch('touchMove', [7, 0]);
  await touch('touchEnd');
  // A second finger takes back what the first has drawn.
  await touch('touchStart', [0, 4]);
  await touch('touchStart', [0, 4], [6, 6]);
  await touch('touchEnd');
  const drawn = ['...rrrrr', ...Array(7).fill('...r....')];
  expect(await typedPixels(page)).toEqual(drawn);
  expect(await page.locator('#pixel-grid').boundingBox()).toEqual(before);
  const { x, y, width, height } = (await page.locator('#map .pacman').boundingBox())!;
  const middle = { x: x + width / 2, y: y + height / 2 };
  expect([width >= 16, middle.y < before!.y]).toEqual([true, true]);
  expect(await shareAround(page, middle, isRed)).toBeGreaterThan(0.1);
  await auditLayout(page, '#pixel-grid');
  await page.getByRole('radio', { name: 'Only this maze' }).tap();
  await page.getByRole('button', { name: 'Copy Gem' }).tap();
  const { art, levels } = await savedLevel(page);
  expect([art.pacman, levels[0].art.pacman[1]]).toEqual([drawn, '..cccc..']);
});

test("a wall's own picture lies over the walls, a mistake comes into sight, and a key enters a tab's page", async () => {
  const page = await open();
  const own = { palette: { r: RED }, legend: { x: { blocks: 'all', art: ['rr', 'rr'] } } };
  const map = RING.with(2, '#.#x#.#');
  await paste(page, JSON.stringify({ version: 1, walls: 'solid', ...own, map }));
  await page.waitForSelector('#map [data-symbol=x]');
  expect(await shareAround(page, await middleOf(page, 3, 2), isRed)).toBe(1);

  await page.setViewportSize({ width: 1280, height: 480 });
  await page.fill('#legend-source', (await page.inputValue('#legend-source')).replace('rr', 'rz'));
  await shows(page, '#legend-mistake', 'the pixel "z"');
  await page.waitForFunction(
    () => document.querySelector('#legend-mistake')!.getBoundingClientRect().bottom <= innerHeight,
  );

  await page.focus('#show-look');
  await press(page, 'Enter Tab');
  await page.waitForSelector('#theme-stock:focus');
});
