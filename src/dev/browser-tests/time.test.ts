import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { runTicks, until } from './fake-clock';
import { loseFocus, useFrozenSite } from './frozen-site';
import { onShow, phaseOf, showOf } from './on-show';
import { playPresses, RETRY_OPENING_TICKS } from './play-presses';
import { playUntil, routeToClear, seededGame, toEnergizer } from './paths';

const open = useFrozenSite();

const RESUME_TICKS = 36;
const idleAt = (tick: number) => showOf(playUntil([], ({ state }) => state.tick === tick));

test('10 s are the same game whether the timer fires every 4, 16, 33 or 100 ms', async () => {
  const last = 600 - 1 - OPENING_TICKS;
  const playFor10s = async (timerMs: number) => {
    const { page } = await open('?seed=1', { timerMs, reducedMotion: 'reduce' });
    await page.keyboard.press('Enter');
    await page.clock.runFor(10_000);
    expect([last - 1, last, last + 1].map(idleAt)).toContainEqual(await onShow(page));
  };
  await Promise.all([4, 16, 33, 100].map(playFor10s));
});

test('five restarts and 50 pauses add no interval, no listener and no speed', async () => {
  const countCalls = () => {
    const calls = (window.calls = { setInterval: [], clearInterval: [], addEventListener: [] });
    for (const [owner, name] of [
      [window, 'setInterval'],
      [window, 'clearInterval'],
      [EventTarget.prototype, 'addEventListener'],
    ]) {
      const original = owner[name];
      owner[name] = function (...given) {
        calls[name].push({ target: this, signal: given[2]?.signal });
        return original.apply(this, given);
      };
    }
  };
  const { page } = await open('?seed=1', { before: (page) => page.addInitScript(countCalls) });
  /** Counts with the pause screen open. A listener is gone once its element or its signal is. */
  const countWhilePaused = async () => {
    await page.keyboard.press('p');
    const counts = await page.evaluate(() => {
      const { setInterval, clearInterval, addEventListener } = window.calls;
      const lasting = addEventListener.filter(
        ({ target, signal }) => target?.isConnected !== false && !signal?.aborted,
      );
      return { intervals: setInterval.length - clearInterval.length, listeners: lasting.length };
    });
    await page.keyboard.press('p');
    return counts;
  };
  await page.click('#play');
  const { listeners } = await countWhilePaused();
  for (let restarts = 0; restarts < 5; restarts++) {
    for (const key of ['p', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  }
  await page.keyboard.type('p'.repeat(50));
  await runTicks(page, RETRY_OPENING_TICKS + 100);
  expect(await onShow(page)).toEqual(idleAt(99));
  expect(await countWhilePaused()).toEqual({ intervals: 1, listeners });
});

test.each([
  ['the ready pause', [], () => true, -40, 0],
  ['an energizer', toEnergizer(), ({ state }) => state.energizerTicks > 0, 5, RESUME_TICKS],
  ['the death animation', [], ({ state }) => state.phase === 'dying', 5, 0],
])('nothing advances in a 10 s pause during %s', async (_, presses, hasBegun, later, beat) => {
  const pausedAt = playUntil(presses, hasBegun).state.tick + later;
  const { page } = await open();
  await playPresses(page, presses, pausedAt);
  await page.keyboard.press('p');
  const board = await page.innerHTML('#board');
  await runTicks(page, 600);
  expect(await phaseOf(page)).toBe('paused');
  expect(await page.innerHTML('#board')).toBe(board);
  const running = await page.$eval(
    '#maze',
    (maze) =>
      maze.getAnimations({ subtree: true }).filter(({ playState }) => playState === 'running')
        .length,
  );
  expect(running).toBe(0);

  await page.keyboard.press('p');
  await runTicks(page, beat + 100);
  const unpaused = playUntil(presses, ({ state }) => state.tick === pausedAt + 100);
  expect(await onShow(page)).toEqual(showOf(unpaused));
});

test('a fruit outlasts a pause, and then goes on the tick that it would have', async () => {
  const presses = routeToClear(seededGame());
  const { tick: out, fruit } = playUntil(presses, ({ state }) => state.fruit).state;
  // With no more presses, the fruit is left uneaten.
  const untilOut = presses.filter(({ tick }) => tick <= out);
  const gone = playUntil(untilOut, ({ state }) => state.tick > out && !state.fruit);
  const { page } = await open('?seed=1', { reducedMotion: 'reduce' });
  await playPresses(page, untilOut, out);
  await page.keyboard.press('p');
  await runTicks(page, fruit!.ticksLeft + 60);
  await page.keyboard.press('p');
  await runTicks(page, RESUME_TICKS + gone.state.tick - out - 1);
  expect((await onShow(page)).fruit).toHaveLength(1);
  await runTicks(page, 1);
  expect(await onShow(page)).toEqual(showOf(gone));
});

test('a paused game wakes the page five times a second, unless it is rewound or has a gamepad', async () => {
  const notePeriod = () => {
    const repeat = window.setInterval;
    window.setInterval = (run, period) => repeat(run, (window.period = period));
  };
  const { page } = await open('?seed=1', {
    before: (page) => page.addInitScript(notePeriod),
  });
  const rateAfter = async (ticks: number) => {
    await runTicks(page, ticks);
    return page.evaluate('Math.round(1000 / period)');
  };
  for (const button of ['#open-more', '#practice']) await page.click(button);
  await until(page, 'document.body.dataset.phase === "ready"');
  await page.keyboard.press('p');
  expect(await rateAfter(1)).toBe(5);
  await page.keyboard.down('r');
  expect([await rateAfter(0), await rateAfter(5)]).toEqual([60, 60]);
  await page.keyboard.up('r');
  expect(await rateAfter(1)).toBe(5);
  await page.evaluate('navigator.getGamepads = () => [{ index: 0, buttons: [], axes: [] }]');
  expect(await rateAfter(12)).toBe(60);
});

async function hideTab(page: Page) {
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
}

test.each([
  ['the window loses focus', loseFocus, /focus/],
  ['the tab is hidden', hideTab, /hidden/],
  ['the machine sleeps', async () => {}, /asleep/],
])('when %s it pauses, says so, waits, and gives a beat', async (_, leave, reason) => {
  const { page } = await open();
  await playPresses(page, [], 20);
  await leave(page);
  await page.clock.fastForward(60_000);
  await page.evaluate(() => {
    document.dispatchEvent(new Event('visibilitychange'));
    dispatchEvent(new Event('focus'));
  });
  await runTicks(page, 30);
  expect(await onShow(page)).toEqual({ ...idleAt(20), phase: 'paused' });
  expect(await page.innerText('#pause-reason')).toMatch(reason);

  await page.keyboard.press('Enter');
  await runTicks(page, RESUME_TICKS - 1);
  expect(await onShow(page)).toEqual(idleAt(20));
  expect(await page.isVisible('#banner')).toBe(true);
  await runTicks(page, 31);
  expect(await onShow(page)).toEqual(idleAt(50));
});
