import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Level } from '../../engine/level';
import { useSite, type Visit, type VisitOptions } from './harness';

export const RING = ['#######', '#P...o#', '#.###.#', '#....G#', '#######'];
export const RING_CSV = '1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1';
export const SMALL: Level = { version: 1, name: 'Ring', map: RING };

/** Works like `useSite`, and opens the editor unless given an address. Any page error fails the test. */
export function useEditor() {
  const open = useSite();
  const visits: Visit[] = [];
  afterEach(() => expect(visits.splice(0).flatMap(({ errors }) => errors)).toEqual([]));
  return async (address = '?edit', options: VisitOptions = {}) => {
    const visit = await open(address, { reducedMotion: 'reduce', ...options });
    visits.push(visit);
    if (address.startsWith('?edit')) await inPhase(visit.page, 'editing');
    return visit.page;
  };
}

export const inPhase = (page: Page, ...phases: string[]) =>
  page.waitForFunction((wanted) => wanted.includes(document.body.dataset.phase!), phases);

export const shows = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).first().waitFor();

/** The rows in the array pane. */
export const rowsOf = async (page: Page) =>
  [...(await page.inputValue('#map-source')).matchAll(/'(.*)'/g)].map(([, row]) => row);

export const paste = (page: Page, text: string) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

export const drop = (page: Page, name: string, text: string) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document
        .getElementById('map-area')!
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );

/** Where the middle of a cell is on the screen. */
export const middleOf = (page: Page, x: number, y: number) =>
  page.$eval(`#map .rows > :nth-child(${y + 1}) > :nth-child(${x + 1})`, (cell) => {
    const { left, top, width, height } = cell.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  });

export async function drag(page: Page, from: [number, number], to = from) {
  const [start, end] = [await middleOf(page, ...from), await middleOf(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function save(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFileSync(await download.path(), 'utf8');
}

export const savedLevel = async (page: Page) => JSON.parse(await save(page, '#export-json'));

export async function linkOf(page: Page) {
  await page.click('#export-link');
  await page.waitForSelector('#level-link');
  return page.inputValue('#level-link');
}
