import { readFileSync } from 'node:fs';
import type Axe from 'axe-core';
import type { Page } from 'playwright-core';
import { TICK_MS } from '../../engine/units';
import { freezeAnimations } from './fake-clock';
import { overlapsAtEverySize } from './overlaps';

/** This global exists in a page once `axeViolations` has loaded axe into it. */
declare const axe: typeof Axe;

/** Together these tags take in all of axe's current rules, even those that are off by default. */
const TAGS = [
  'wcag2a',
  'wcag2aa',
  'wcag2aaa',
  'wcag21a',
  'wcag21aa',
  'wcag22aa',
  'best-practice',
  'experimental',
];

/** For `before`: stops the game's clock until `wind` moves it on, and leaves axe its timers. */
export async function holdClock(page: Page) {
  await freezeAnimations(page);
  await page.addInitScript((tickMs) => {
    const start = Date.now();
    let now = 0;
    performance.now = () => now;
    Date.now = () => start + Math.round(now);
    const setInterval = (fire: () => void) =>
      Object.assign(window, { tick: () => ((now += tickMs), fire()) });
    Object.assign(window, { setInterval });
  }, TICK_MS);
}

export const wind = (page: Page, ticks: number) =>
  page.evaluate(`for (let done = 0; done < ${ticks}; done++) tick()`);

/** Tabs to a control, as a player with only a keyboard would, and presses it. */
export async function tabTo(page: Page, selector: string, key = 'Enter') {
  await page.waitForSelector(selector);
  for (let tabs = 0; !(await page.locator(`${selector}:focus-visible`).count()); tabs++) {
    if (tabs === 90) throw new Error(`Tab never reaches ${selector}`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press(key);
}

/** Waits for a screen, and expects axe to find nothing, each control to show its focus, and no overlap. */
export async function audit(page: Page, selector: string, waived: string[] = []) {
  await page.waitForSelector(selector);
  const found = [
    ...(await axeViolations(page, waived)),
    ...(await page.evaluate(unmarkedFocus)),
    ...(await overlapsAtEverySize(page)),
  ];
  expect({ [selector]: found }).toEqual({ [selector]: [] });
}

async function axeViolations(page: Page, waived: string[]): Promise<string[]> {
  if (await page.evaluate(() => typeof axe === 'undefined')) {
    await page.evaluate(`${readFileSync(require.resolve('axe-core/axe.min.js'))};undefined`);
  }
  const rules = Object.fromEntries(waived.map((id) => [id, { enabled: false }]));
  return page.evaluate(
    async (options) => {
      const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
    },
    { runOnly: TAGS, rules },
  );
}

/** The controls on which focus draws no outline: on them, their frame or their picture. */
function unmarkedFocus(): string[] {
  const focused = document.activeElement as HTMLElement;
  const controls = document.querySelectorAll<HTMLElement>(
    'button, input, select, textarea, [tabindex="0"]',
  );
  const unmarked = [...controls].filter((control) => {
    const outlines = () =>
      [control, control.parentElement!, ...control.children]
        .map((part) => getComputedStyle(part).outline)
        .join();
    control.blur();
    const before = outlines();
    control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
    return document.activeElement === control && outlines() === before;
  });
  (document.activeElement as HTMLElement).blur();
  focused.focus();
  return unmarked.map((control) => `No visible focus on ${control.outerHTML}`);
}

/** What Chromium gives a screen reader, a node a line. */
export async function accessibilityTree(page: Page): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  return nodes
    .filter(({ ignored, role }) => !ignored && role?.value !== 'InlineTextBox')
    .map(({ role, name }) => `${role?.value}: ${name?.value}`);
}
