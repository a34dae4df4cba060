// The ways from the title screen to what is one step from it.
import type { Page } from 'playwright-core';
import { until } from './fake-clock';

/** Waits for something that is loaded on demand, with the page's clock frozen or not. */
export const appears = (page: Page, selector: string) =>
  until(page, `document.querySelector(${JSON.stringify(selector)})?.checkVisibility()`);

/** Presses one of the buttons under More. */
export async function fromMore(page: Page, button: string) {
  await openMore(page);
  await page.click(button);
}

/** Starts a practice game on what the title screen shows. */
export async function practise(page: Page) {
  await fromMore(page, '#practice');
  await until(page, `document.body.dataset.phase === 'ready'`);
}

export async function openMore(page: Page) {
  await page.click('#open-more');
  await appears(page, '#more');
}

export async function openGallery(page: Page) {
  await page.click('#open-mazes');
  await appears(page, '#gallery');
}

export async function closeGallery(page: Page) {
  await page.click('#close-gallery');
  await appears(page, '#title');
}

/** In the gallery, picks a game by the name that its list shows. */
export async function pickGame(page: Page, name: string) {
  const button = page.locator('#shelves button', { has: page.getByText(name, { exact: true }) });
  const isFolded = (await page.locator('#more-modes', { hasText: name }).count()) > 0;
  if (isFolded) await page.click('#more-modes');
  await button.click();
  await until(
    page,
    `document.querySelector('#picked-title').textContent.startsWith(${JSON.stringify(name)})`,
  );
}

/** Picks a game in the gallery, and returns to the title screen with it. */
export async function chooseGame(page: Page, name: string) {
  await openGallery(page);
  await pickGame(page, name);
  await closeGallery(page);
}

/** Waits for the title screen to name a game, which may take a moment to read. */
export const titleNames = (page: Page, name: string) =>
  until(
    page,
    `document.querySelector('#title #pack-title')?.textContent === ${JSON.stringify(name)}`,
  );

/** The names of the games under one of the gallery's headings. */
export const onShelf = (page: Page, heading: string) =>
  page.locator(`#shelves h3:text-is("${heading}") + ul b`).allTextContents();

/** The names of the picked game's mazes that aren't locked. */
export const openMazes = (page: Page) => page.locator('.maze-card:enabled b').allTextContents();

export async function openScores(page: Page) {
  await page.click('#open-scores');
  await appears(page, '#scores');
}
