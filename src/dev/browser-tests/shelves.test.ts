import { times } from 'lodash-es';
import type { Page } from 'playwright-core';
import { RULE_SETS } from '../../rules/rule-sets';
import { auditLayout, audit, holdClock } from './audit';
import { useSite } from './harness';
import { onShelf, openGallery, pickGame } from './menus';

const open = useSite();
const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1280, height: 720 },
];

const map = ['######', '#P..G#', '######'];
const many = (entry: (index: number) => [string, object]) =>
  JSON.stringify({ version: 1, data: Object.fromEntries(times(12, entry)) });
const STORED = {
  'gridchomp.levels': many((n) => [
    `d${n}`,
    { level: { version: 1, name: `Mine ${n}`, map }, savedAt: 99 - n },
  ]),
  'gridchomp.collection': many((n) => [
    `received:${n}`,
    { pack: { title: `Gift ${n}`, levels: [{ map }] }, addedAt: 99 - n },
  ]),
};

/** The names of the games whose buttons show whole, without any scrolling. */
const inView = (page: Page) =>
  page.$$eval('#shelves button', async (buttons) => {
    const seen = await new Promise<IntersectionObserverEntry[]>((done) => {
      const observer = new IntersectionObserver(
        (entries) => (observer.disconnect(), done(entries)),
      );
      for (const button of buttons) observer.observe(button);
    });
    return seen
      .filter((one) => one.intersectionRatio > 0.95)
      .map(({ target }) => target.querySelector('b')!.textContent);
  });
const focusedName = (page: Page) => page.textContent('#shelves :focus b');

test("the player's games and the picked one are in view at every size, and each can be reached by arrows", async () => {
  const { page, errors } = await open('?rules=hunt', {
    viewport: SIZES[2],
    before: async (page) => {
      await holdClock(page);
      await page.addInitScript((stored) => void Object.assign(localStorage, stored), STORED);
    },
  });
  await openGallery(page);
  expect(await onShelf(page, 'Modes')).toEqual(['Blitz', 'Arcade', 'Hunt', 'More modes']);
  await audit(page, '#gallery');
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await auditLayout(page, '#gallery');
    expect(await inView(page)).toEqual(expect.arrayContaining(['Mine 0', 'Gift 0', 'Hunt']));
  }

  await page.focus('#game-d0');
  const passed = [];
  for (let presses = 0; presses < 25; presses++) {
    passed.push(await focusedName(page));
    await page.keyboard.press('ArrowDown');
  }
  expect(passed.slice(0, 24)).toEqual(
    ['Mine', 'Gift'].flatMap((name) => times(12, (n) => `${name} ${n}`)),
  );

  await page.press('#more-modes', 'Enter');
  expect(await focusedName(page)).toBe('Marathon');
  expect((await onShelf(page, 'Modes')).sort()).toEqual(
    RULE_SETS.slice(1)
      .map(({ name }) => name)
      .sort(),
  );
  await pickGame(page, 'Mine 11');
  await page.setViewportSize(SIZES[0]);
  await auditLayout(page, '#gallery');
  expect(await inView(page)).toEqual(expect.arrayContaining(['Mine 11']));
  expect(errors).toEqual([]);
});
