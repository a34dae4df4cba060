// Working the account and leaderboard screens by keyboard, on a page whose time is frozen.
import type { Page } from 'playwright-core';
import { PASSWORD } from '../testing/served';
import { freezeTime, until } from './fake-clock';
import { useBrowser, type VisitOptions } from './harness';
import { appears, openMore } from './menus';

/** As `useBrowser`. Gives the page on its title screen, once its online part has loaded. */
export function useOnlinePages() {
  const openPage = useBrowser();
  return async (url: string, options: VisitOptions = {}) => {
    const visit = await openPage(`${url}?seed=1`, {
      ...options,
      before: async (page) => {
        await freezeTime(page);
        await options.before?.(page);
      },
    });
    await openMore(visit.page);
    await sees(visit.page, '#open-account', 'Sign in');
    await visit.page.click('#close-more');
    return visit;
  };
}

export const sees = (page: Page, selector: string, words: string) =>
  until(
    page,
    `document.querySelector('${selector}')?.innerText.includes(${JSON.stringify(words)})`,
  );

/** Tabs to a control, as a player with only a keyboard would, and presses it. */
export async function press(page: Page, selector: string) {
  for (let tabs = 0; !(await page.locator(`${selector}:focus-visible`).count()); tabs++) {
    if (tabs === 40) throw new Error(`Tab never reaches ${selector}`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

export async function pressUnderMore(page: Page, selector: string) {
  await press(page, '#open-more');
  await appears(page, selector);
  await press(page, selector);
}

/** Fills in the form from the field that has the focus. */
export async function type(page: Page, ...texts: string[]) {
  for (const [index, text] of texts.entries()) {
    if (index > 0) await page.keyboard.press('Tab');
    await page.keyboard.insertText(text);
  }
  await page.keyboard.press('Enter');
}

export async function signIn(page: Page, name: string) {
  await pressUnderMore(page, '#open-account');
  await type(page, name, PASSWORD);
  await sees(page, '#account-holder', name);
  await page.keyboard.press('Escape');
  await page.focus('#play');
}
