import type { Page } from 'playwright-core';
import { gameJson } from '../../formats/game-export';
import { generateMap } from '../../generator/generate';
import { tombDash } from '../../page/editor/starter-games/tomb-dash';
import { axeViolations } from './audit';
import {
  drag,
  linkOf,
  paste,
  press,
  RING,
  rowsOf,
  savedLevel,
  shows,
  useEditor,
} from './editor-page';
import { PHONE } from './frozen-site';

const open = useEditor();

const isInSight = (page: Page, selector: string) =>
  page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

const showsSizeOf = (page: Page, link: string, verdict: string) =>
  shows(page, '#link-size', `${link.length.toLocaleString('en')} chars ${verdict}`);

test('a first visitor remixes a starter, and adds a named maze, a ghost and a theme with no needless click', async () => {
  const page = await open();
  const { y } = (await page.locator('#map').boundingBox())!;
  await drag(page, [2, 1]);
  expect((await page.locator('#map').boundingBox())!.y).toBe(y);
  await page.locator('#welcome button', { hasText: 'Tomb Dash' }).click();
  expect(await savedLevel(page)).toMatchObject(tombDash);

  await page.click('#new-maze');
  await page.keyboard.type('Pit\n');
  await press(page, '5 Space');
  await page.click('#add-ghost');
  await page.keyboard.type('\nScarab');
  await page.click('#show-look');
  await page.click('#theme-castle');
  await shows(page, '#editor-notice', 'pixels stay');
  expect(await axeViolations(page)).toEqual([]);
  const { walls, art, cast, levels } = await savedLevel(page);
  expect([walls, art, cast.hunter.name]).toEqual([
    'brick',
    expect.objectContaining({ dot: '💰', pacman: tombDash.art!.pacman }),
    'Scarab',
  ]);
  const rows = await rowsOf(page);
  expect([rows[0].length, rows.length, rows.join().includes('P')]).toEqual([15, 9, true]);
  expect(levels[2]).toEqual({ name: 'Pit', goal: 'exit', ghosts: [], map: rows });
});

test("a lone maze gets a story, no text is cut without a word, and the link's size is exact", async () => {
  const page = await open();
  await paste(page, JSON.stringify({ version: 1, rules: 'hunt', map: RING }));
  await page.click('#show-story');
  await press(page, 'L o o p Tab A n n Tab');
  const fitting = `${'a'.repeat(199)}🐭`;
  await page.keyboard.insertText(`${fitting} end`);
  await shows(
    page,
    '#story-form .excess',
    'Only the first 200 characters are kept. Shorten it by 4.',
  );
  await page.fill('#pack-ending', 'The\nend');
  await page.check('#pack-interludes');
  expect(await page.inputValue('#pack-blurb')).toBe(`${fitting} end`);
  expect(await savedLevel(page)).toMatchObject({
    ...{ title: 'Loop', author: 'Ann', blurb: fitting, ending: 'The\nend' },
    ...{ interludes: true, rules: 'hunt', levels: [{ map: RING }] },
  });
  await page.focus('#pack-blurb');
  await press(page, 'Control+End Backspace Backspace Backspace Backspace');
  expect(await page.locator('.excess').count()).toBe(0);
  await showsSizeOf(page, await linkOf(page), 'fits in a chat');

  // A game of this size is measured by the worker.
  const levels = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({
    map: generateMap({ width: 45, height: 45, seed }),
  }));
  await paste(page, gameJson({ title: 'Long', levels }));
  await showsSizeOf(page, await linkOf(page), 'too long for chat');
  expect(page.workers()).toHaveLength(1);
});

test('on a phone a long palette leaves the tools in sight, and each page is one tap away', async () => {
  const page = await open('?edit', PHONE);
  expect(await isInSight(page, '#welcome-games button')).toBe(true);
  const legend = Object.fromEntries([...'defghijklmnpqrstu'].map((key) => [key, { name: key }]));
  await paste(page, gameJson({ legend, levels: [{ map: RING }, { map: RING }] }));
  await shows(page, '#link-size', 'chars');
  for (const [tab, control] of [
    ['map', '#map-source'],
    ['look', '#theme-garden'],
    ['story', '#pack-title'],
    ['rules', '#level-goals'],
    ['share', '#export-link'],
    ['draw', '#shapes'],
  ]) {
    await page.tap(`#show-${tab}`);
    const seen = [control, '#link-size', '#map'].map((selector) => isInSight(page, selector));
    expect([tab, ...(await Promise.all(seen))]).toEqual([tab, true, true, true]);
  }
  await page.tap('#unfold-actions');
  expect(await isInSight(page, '#remove-level')).toBe(true);

  // The tabs follow the focus, and a playtest comes back to the same page.
  await page.focus('#pack-author');
  await page.waitForSelector('#show-story[aria-current=true]');
  await page.tap('#playtest');
  await page.waitForSelector('#editor', { state: 'hidden' });
  await page.goBack();
  await page.waitForSelector('#show-story[aria-current=true]');
  expect(await isInSight(page, '#pack-title')).toBe(true);
});
