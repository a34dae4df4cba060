import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game, HOLD_TICKS } from '../../engine/game';
import type { Level } from '../../engine/level';
import { repeated } from '../../engine/setup';
import { gameHash } from '../../formats/game-link';
import { classic } from '../../rules/classic';
import { audit, holdClock, wind } from './audit';
import { runTicks } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { useSite } from './harness';
import { practise } from './menus';
import { onShow, phaseOf } from './on-show';
import { playUntil } from './paths';
import { photograph } from './pixels';
import { playPresses } from './play-presses';

const open = useFrozenSite();
const openLive = useSite();

const WALLS = '###############';
/** Cleared with no press, in under two seconds. */
const STROLL = { ghosts: [], map: [WALLS, '#F...........P#', WALLS] };
/** Never cleared without a press. */
const STUCK = { ghosts: [], map: [WALLS, '#P...........F#', WALLS] };
const MARKUP = '<img src=x onerror=alert(1)> & "so" on';

const clearedOn = (level: Level) => {
  const game = new Game({ rules: classic, pack: repeated(level), startLevel: 1, seed: 1 });
  return playUntil([], ({ state }) => state.phase === 'cleared', game).state.tick;
};

async function openPack(levels: Level[], options?: Parameters<typeof open>[1], site = open) {
  const { page } = await site(`?seed=1${gameHash({ levels })}`, options);
  await page.waitForSelector(`#board[data-width="${WALLS.length}"]`);
  return page;
}

const messageOn = async (page: Page) =>
  (await page.isVisible('#message')) ? page.innerText('#message-text') : null;

describe('a message', () => {
  test('stays text, waits for a fresh key, and costs no ticks', async () => {
    const page = await openPack([{ ...STROLL, message: MARKUP, timeLimit: 5 }]);
    await page.keyboard.down('Enter');
    for (const key of ['Enter', 'Shift', 'm']) await page.keyboard.down(key);
    await runTicks(page, 600);
    expect(await messageOn(page)).toBe(MARKUP);
    expect(await page.textContent('#announcer')).toContain(MARKUP);
    expect([await phaseOf(page), await page.innerText('#clock')]).toEqual(['ready', '0:05']);

    await page.keyboard.press('x');
    expect(await messageOn(page)).toBeNull();
    await runTicks(page, OPENING_TICKS + clearedOn(STROLL));
    expect(await phaseOf(page)).toBe('playing');
    await runTicks(page, 1);
    expect(await phaseOf(page)).toBe('cleared');
  });

  test('shows once for each level, outlasts a pause, and ignores a key held from the last', async () => {
    const page = await openPack([
      { ...STROLL, message: 'One' },
      { ...STUCK, message: 'Two', timeLimit: 1 },
    ]);
    await page.keyboard.press('Enter');
    await page.keyboard.down('ArrowLeft');
    await runTicks(page, OPENING_TICKS + clearedOn(STROLL) + HOLD_TICKS.cleared! + 300);
    await page.keyboard.down('ArrowLeft');
    expect(await messageOn(page)).toBe('Two');
    await page.keyboard.press('p');
    expect([await phaseOf(page), await messageOn(page)]).toEqual(['paused', null]);
    await page.keyboard.press('p');
    expect(await messageOn(page)).toBe('Two');

    await page.keyboard.press('Space');
    await runTicks(page, HOLD_TICKS.ready! + 60 + HOLD_TICKS.dying! + 5);
    expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 2, lives: 2 });
    expect(await messageOn(page)).toBeNull();
  });

  test.each([
    ['upright', PHONE.viewport],
    ['on its side', { width: 640, height: 360 }],
  ])('of 200 letters fits a phone %s, and goes at a tap', async (_, viewport) => {
    const level = { ...STROLL, name: 'Long', message: 'W'.repeat(200), parSeconds: 9 };
    const page = await openPack([level], { ...PHONE, viewport });
    await page.keyboard.press('Enter');
    const isWhole = await page.$eval('#message', (card) => {
      const { left, top, right, bottom } = card.getBoundingClientRect();
      const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return isOnScreen && card.scrollHeight <= card.clientHeight;
    });
    expect(isWhole).toBe(true);
    await page.touchscreen.tap(viewport.width / 2, viewport.height / 2);
    expect(await messageOn(page)).toBeNull();
  });

  test("doesn't hold up the title screen's demo", async () => {
    const page = await openPack([{ ...STROLL, message: 'Hello' }]);
    const { remaining } = await onShow(page);
    await runTicks(page, 160);
    // The bot loads meanwhile.
    for (let tries = 0; (await onShow(page)).remaining === remaining; tries++) {
      expect(tries).toBeLessThan(1000);
      await runTicks(page, 10);
    }
    expect([await phaseOf(page), await messageOn(page)]).toEqual(['title', null]);
  });
});

test('a time limit counts down, costs a life, and leaves with its level', async () => {
  const page = await openPack([STROLL, { ...STUCK, timeLimit: 65 }]);
  const playTo = await playPresses(page, [], 0);
  expect(await page.isVisible('#clock')).toBe(false);
  const start = clearedOn(STROLL) + HOLD_TICKS.cleared! + HOLD_TICKS.ready!;
  const clockAfter = async (ticks: number) => {
    await playTo(start + ticks);
    return page.innerText('#clock');
  };
  expect([await clockAfter(0), await clockAfter(6 * 60)]).toEqual(['1:05', '0:59']);
  expect(await clockAfter(55 * 60)).toBe('0:10');
  expect(await page.textContent('#announcer')).toBe('10 seconds left.');
  expect(await clockAfter(65 * 60)).toBe('0:00');
  expect(await page.getByText('Time up', { exact: true }).isVisible()).toBe(true);
  expect(await onShow(page)).toMatchObject({ phase: 'dying', lives: 2 });
  expect(await clockAfter(65 * 60 + HOLD_TICKS.dying!)).toBe('1:05');
});

test.each([
  [2, true],
  [1, false],
])('a par of %i s shows in play, and at the clear with its medal: %s', async (par, hasMedal) => {
  const page = await openPack([{ ...STROLL, parSeconds: par }]);
  const playTo = await playPresses(page, [], 30);
  expect(await page.innerText('#par')).toBe(`0:01 · PAR 0:0${par}`);
  await playTo(clearedOn(STROLL));
  expect(await page.innerText('#clear')).toContain(`0:02\nPAR 0:0${par}`);
  expect(await page.isVisible('#clear .quick.won')).toBe(hasMedal);
});

test('nine lives, a name and a par fit a phone', async () => {
  const levels = [{ ...STROLL, name: 'A long name for a maze', parSeconds: 90 }];
  const { page } = await open(gameHash({ lives: 9, levels }), PHONE);
  await page.waitForSelector(`#board[data-width="${WALLS.length}"]`);
  await playPresses(page, [], 0);
  expect(await page.$eval('#status', (bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
  expect(await page.$eval('#lives', (row) => getComputedStyle(row, '::after').content)).toBe(
    '"×9"',
  );
});

test('a par that follows from the maze shows in play, where it can win a medal, and at the clear', async () => {
  const page = await openPack([STROLL]);
  const playTo = await playPresses(page, [], 30);
  expect(await page.innerText('#par')).toBe('0:01 · PAR 0:05');
  await playTo(clearedOn(STROLL));
  expect(await page.innerText('#clear')).toContain('0:02\nPAR 0:05');
  await page.goBack();
  await practise(page);
  expect(await page.isVisible('#par')).toBe(false);
});

test.each([
  ['no-preference', '#fffff0', '#000000'],
  ['more', '#000000', '#ffffff'],
] as const)('with contrast at %s, ivory is %s, under dots of %s', async (contrast, ground, dot) => {
  const page = await openPack([{ ...STROLL, colors: { background: 'ivory' } }, STUCK], {
    contrast,
  });
  const playTo = await playPresses(page, [], 0);
  const { share } = await photograph(page);
  expect(share(18, ground)).toBeGreaterThan(0.3);
  expect(share(18, dot)).toBeGreaterThan(0.02);
  await playTo(clearedOn(STROLL) + HOLD_TICKS.cleared! + HOLD_TICKS.ready!);
  expect((await photograph(page)).share(20, '#fffff0')).toBeLessThan(0.1);
});

test.each([
  ['as it comes', {}, {}],
  ['on a light background', { background: 'ivory' }, {}],
  ['in high contrast, on a phone', {}, { ...PHONE, contrast: 'more' }],
] as const)('axe finds nothing in a message, a clock and a par, %s', async (_, colors, device) => {
  const level = { ...STROLL, name: 'Tour', message: 'Hello', timeLimit: 2, parSeconds: 2, colors };
  const page = await openPack([level], { ...device, before: holdClock }, openLive);
  await page.keyboard.press('Enter');
  await audit(page, '#message');
  await page.keyboard.press('x');
  await wind(page, OPENING_TICKS + 70);
  await audit(page, '#clock.urgent');
  await wind(page, 40);
  await audit(page, '#clear .quick.won');
});
