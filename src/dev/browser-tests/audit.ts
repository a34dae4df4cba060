import { readFileSync } from 'node:fs';
import type Axe from 'axe-core';
import type { Page } from 'playwright-core';
import { TICK_MS } from '../../engine/units';
import { freezeAnimations } from './fake-clock';
import { findOverlaps, overlapsAtEverySize } from './overlaps';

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
/** These are the rules of axe whose results change with the size of the window. */
const LAYOUT_RULES = ['target-size', 'scrollable-region-focusable'];

/**
 * Pass this as `before`. It stops the game's clock until `wind` moves it on. Unlike `freezeTime`,
 * it leaves `setTimeout` running, which axe needs.
 */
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

/**
 * Waits for a screen, and then checks that axe finds nothing, that each control shows its focus,
 * and that nothing overlaps.
 */
export async function audit(page: Page, selector: string, waived: string[] = []) {
  await page.waitForSelector(selector);
  const rules = Object.fromEntries(waived.map((id) => [id, { enabled: false }]));
  const found = [
    ...(await axeViolations(page, { runOnly: TAGS, rules })),
    ...(await page.evaluate(unmarkedFocus)),
    ...(await overlapsAtEverySize(page)),
  ];
  expect({ [selector]: found }).toEqual({ [selector]: [] });
}

/** Checks only what depends on the window's size, on a screen that `audit` sees at another size. */
export async function auditLayout(page: Page, selector: string) {
  await page.waitForSelector(selector);
  const found = [
    ...(await axeViolations(page, { runOnly: LAYOUT_RULES })),
    ...(await page.evaluate(findOverlaps)),
  ];
  expect({ [selector]: found }).toEqual({ [selector]: [] });
}

export async function axeViolations(page: Page, options: Axe.RunOptions = {}): Promise<string[]> {
  if (await page.evaluate(() => typeof axe === 'undefined')) {
    await page.evaluate(`${readFileSync(require.resolve('axe-core/axe.min.js'))};undefined`);
  }
  return page.evaluate(async (options) => {
    const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, options);
}

/**
 * Runs in the page. Lists the controls whose focus draws no outline on them, their parent or a
 * child.
 */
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

/** Returns what Chromium gives a screen reader, with one line for each node. */
export async function accessibilityTree(page: Page): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  return nodes
    .filter(({ ignored, role }) => !ignored && role?.value !== 'InlineTextBox')
    .map(({ role, name }) => `${role?.value}: ${name?.value}`);
}
