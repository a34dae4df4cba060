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
  await page.locator('#shelves button', { has: page.getByText(name, { exact: true }) }).click();
  await until(page, `document.querySelector('#picked-title').textContent !== ''`);
}

export async function openScores(page: Page) {
  await page.click('#open-scores');
  await appears(page, '#scores');
}
