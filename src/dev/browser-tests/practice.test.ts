import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { RULE_SETS } from '../../rules/rule-sets';
import { runTicks, until } from './fake-clock';
import { idleGame, loseFocus, PHONE, useFrozenSite } from './frozen-site';
import type { VisitOptions } from './harness';
import { appears, closeGallery, onShelf, openGallery, pickGame, practise } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { overlapsAtEverySize } from './overlaps';
import { playUntil, seededGame } from './paths';

const open = useFrozenSite();

async function startPractice(options?: VisitOptions) {
  const { page } = await open('?seed=1', options);
  await practise(page);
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
  await appears(page, '#end');
  expect(await page.innerText('#end-remark')).toContain('Practice');
  expect(await page.evaluate(() => localStorage.getItem('gridchomp.scores'))).toBeNull();
  await rewind(page, 10);
  expect(await onShow(page)).toMatchObject({ phase: 'playing', lives: 1 });
  expect(await page.isHidden('#end')).toBe(true);
});

test('rewinding works after the replay, at the end and in the pause that leaving a game makes', async () => {
  const page = await startPractice();
  const phaseIs = (phase: string) => until(page, `document.body.dataset.phase === '${phase}'`);
  await runTicks(page, idleGame().state.tick + 1);
  await until(page, `document.getElementById('watch-replay') !== null`);
  await page.locator('#watch-replay').press('Enter');
  await phaseIs('replay');
  await page.goBack();
  await phaseIs('lost');
  await rewind(page, 10);
  expect(await onShow(page)).toMatchObject({ phase: 'playing', lives: 1 });

  await page.goForward();
  await phaseIs('replay');
  await page.goBack();
  await phaseIs('paused');
  await rewind(page, idleGame().state.tick);
  expect(await onShow(page)).toMatchObject({ phase: 'paused', lives: 3 });
});

test('the bar keeps clear of the board, the pause and the end, and rewinds a lost game on a phone', async () => {
  const page = await startPractice(PHONE);
  expect(await overlapsAtEverySize(page)).toEqual([]);
  await page.keyboard.press('p');
  expect(await overlapsAtEverySize(page)).toEqual([]);
  await page.keyboard.press('p');
  await runTicks(page, idleGame().state.tick + 60);
  await until(page, `document.getElementById('end') !== null`);
  expect(await overlapsAtEverySize(page)).toEqual([]);

  const { x, y } = (await page.getByRole('button', { name: 'Rewind' }).boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 9, y: y + 9 }];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await runTicks(page, 10);
  expect(await onShow(page)).toMatchObject({ phase: 'playing', lives: 1 });
});

test.each([
  ['the browser tells', `navigator.keyboard.getLayoutMap = async () => new Map([['KeyS', 'r']])`],
  ['a press shows', 'delete Navigator.prototype.keyboard'],
])(
  'once %s that R steers, as on Colemak, the bar names a key that rewinds',
  async (how, script) => {
    const page = await startPractice({ before: (page) => page.addInitScript(script) });
    await runTicks(page, 60);
    if (how === 'a press shows') {
      await page.evaluate(
        `dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyS', key: 'r' }))`,
      );
    }
    expect(await page.textContent('#rewind kbd')).toBe('Z');
    await page.keyboard.down('z');
    await runTicks(page, 60);
    expect((await onShow(page)).score).toBe(0);
  },
);

test('the gallery offers every rule set, and the title screen takes the one that is picked', async () => {
  const { page } = await open();
  await openGallery(page);
  const names = RULE_SETS.map(({ name }) => name);
  expect(await page.locator('#rules-picker option').allTextContents()).toEqual(names);
  expect(await onShelf(page, 'Modes')).toEqual(['Blitz', 'Arcade', 'More modes']);
  await page.click('#more-modes');
  expect((await onShelf(page, 'Modes')).sort()).toEqual(names.slice(1).sort());
  await pickGame(page, 'Arcade');
  await closeGallery(page);
  expect(await page.innerText('#rules-summary')).toContain('1980');
});

test("the bot plays the title screen's demo for no score", async () => {
  const { page } = await open('?seed=1&rules=arcade');
  const before = await onShow(page);
  await runTicks(page, 160);
  for (let tries = 0; tries < 100 && (await onShow(page)).remaining === before.remaining; tries++) {
    await runTicks(page, 30);
  }
  const demo = await onShow(page);
  expect(demo).toMatchObject({ phase: 'title', score: 0 });
  expect(demo.remaining).toBeLessThan(before.remaining);
});
