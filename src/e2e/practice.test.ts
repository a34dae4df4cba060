import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../engine/fresh-state';
import { runTicks, until } from './fake-clock';
import { idleGame, loseFocus, useFrozenSite } from './frozen-site';
import { onShow, phaseOf, showOf } from './on-show';
import { playUntil, seededGame } from './paths';

const open = useFrozenSite();

async function startPractice(address?: string) {
  const { page } = await open(address);
  await page.evaluate(() => document.getElementById('practice')!.click());
  await page.keyboard.press('Enter');
  await until(page, 'document.body.dataset.phase === "ready"');
  await runTicks(page, OPENING_TICKS);
  return page;
}

async function rewind(page: Page, ticks: number) {
  await page.keyboard.down('r');
  await runTicks(page, ticks);
  await page.keyboard.up('r');
}

const idleAt = (tick: number) => playUntil([], ({ state }) => state.tick === tick);

test("each ghost's target is marked, and its route leads where it then goes", async () => {
  const page = await startPractice();
  await runTicks(page, 60);
  const places = (selector: string) =>
    page.$$eval(`.ghost-routes .ghost-red ${selector}`, (marks) =>
      marks.map(({ style }) => ['--x', '--y'].map((name) => Number(style.getPropertyValue(name)))),
    );
  const { target } = idleAt(59).ghosts[0];
  expect(await places('.target')).toEqual([[target!.x, target!.y]]);

  const { point } = idleAt(120).ghosts[0];
  const gaps = (await places('.route')).map(([x, y]) => Math.hypot(x - point.x, y - point.y));
  expect(Math.min(...gaps)).toBeLessThanOrEqual(1);
});

test('H halves the speed', async () => {
  const page = await startPractice();
  await page.keyboard.press('h');
  await runTicks(page, 120);
  expect(await onShow(page)).toEqual(showOf(idleAt(59)));
});

test('R rewinds out of a death, dots and all, and stops when focus leaves', async () => {
  const page = await startPractice();
  const caught = playUntil([], ({ state }) => state.phase === 'dying').state.tick;
  await runTicks(page, caught + 20);
  expect(await phaseOf(page)).toBe('dying');
  await rewind(page, 10);
  expect(await onShow(page)).toMatchObject({ phase: 'playing', lives: 3 });

  await rewind(page, caught);
  expect(await onShow(page)).toEqual(showOf(seededGame().skipOpening()));

  await page.keyboard.down('r');
  await loseFocus(page);
  await page.keyboard.press('p');
  await runTicks(page, 120);
  expect((await onShow(page)).score).toBeGreaterThan(0);
});

test('a practice game stays out of the top ten, and its end can be rewound', async () => {
  const page = await startPractice();
  await runTicks(page, idleGame().state.tick + 1);
  expect(await page.innerText('#end-remark')).toContain('Practice');
  expect(await page.evaluate(() => localStorage.getItem('gridchomp.scores'))).toBeNull();
  await rewind(page, 10);
  expect(await onShow(page)).toMatchObject({ phase: 'playing', lives: 1 });
  expect(await page.isHidden('#end')).toBe(true);
});

test('the title screen offers every rule set, and the bot plays its demo for no score', async () => {
  const { page } = await open();
  expect(await page.locator('#rules-picker option').count()).toBe(7);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  expect(await page.innerText('#rules-summary')).toContain('1980');

  const before = await onShow(page);
  const botLoaded = page.waitForResponse(/\.js$/);
  await runTicks(page, 160);
  await botLoaded;
  for (let tries = 0; tries < 100 && (await onShow(page)).remaining === before.remaining; tries++) {
    await runTicks(page, 30);
  }
  const demo = await onShow(page);
  expect(demo).toMatchObject({ phase: 'title', score: 0 });
  expect(demo.remaining).toBeLessThan(before.remaining);
});
