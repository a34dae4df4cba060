// Working the account and leaderboard screens by keyboard, on a page whose time is frozen.
import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { PASSWORD } from '../testing/served';
import { freezeTime, runTicks, until } from './fake-clock';
import { idleGame } from './frozen-site';
import { useBrowser, type VisitOptions } from './harness';
import { appears } from './menus';

/** Nothing here needs an exact tick, and a slow timer makes a whole game cheap to play. */
const TIMER_MS = 200;
const TICKS_PER_TIMER = 12;

interface OnlineOptions extends VisitOptions {
  /** The page starts with this session stored, as after signing in. */
  session?: { name: string; token: string };
}

/** Works like `useBrowser`, and opens the seeded game's title screen with time frozen. */
export function useOnlinePages() {
  const openPage = useBrowser();
  return (url: string, { session, before, ...options }: OnlineOptions = {}) =>
    openPage(`${url}?seed=1`, {
      viewport: { width: 800, height: 600 },
      ...options,
      before: async (page) => {
        await freezeTime(page, TIMER_MS);
        const stored = JSON.stringify({ version: 1, data: { [url]: { ...session, expires: 0 } } });
        if (session) {
          await page.addInitScript((text) => (localStorage['gridchomp.sessions'] ??= text), stored);
        }
        await before?.(page);
      },
    });
}

/** Waits until the online code has loaded, which More shows by offering the account. */
export async function waitForOnline(page: Page) {
  await page.press('#open-more', 'Enter');
  await appears(page, '#open-account');
  await page.keyboard.press('Escape');
  await page.focus('#play');
}

/** Plays the title screen's game to its end without steering. */
export async function loseGame(page: Page) {
  await waitForOnline(page);
  await page.keyboard.press('Enter');
  await runTicks(page, OPENING_TICKS + idleGame().state.tick + 2 * TICKS_PER_TIMER);
  await appears(page, '#end');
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
  await page.press('#open-more', 'Enter');
  await appears(page, selector);
  await page.press(selector, 'Enter');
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
}

/** The ids of the screen's fields and lists whose text is small enough for iOS to zoom in on. */
export const smallFields = (page: Page) =>
  page.$$eval('.screen :is(input, select)', (fields) =>
    fields.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map(({ id }) => id),
  );

/** A page whose clock runs in real time costs far less when it is small and nothing glides. */
export const LIGHT: VisitOptions = {
  viewport: { width: 640, height: 560 },
  reducedMotion: 'reduce',
};
