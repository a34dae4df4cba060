import type { Page } from 'playwright-core';
import { TICK_MS } from '../../engine/units';

const ticksRun = new WeakMap<Page, number>();

/**
 * Pass this as `before`. Timers and animations stand still until `runTicks` moves the timers on.
 * The game's timer fires every `everyMs`, which must be under half a tick for `runTicks` to be exact.
 */
export async function freezeTime(page: Page, everyMs = 7) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addInitScript(speedUpInterval, everyMs);
  await freezeAnimations(page);
}

/**
 * Runs in the page. Playwright's clock lets the browser draw after each timer that it fires, which
 * takes most of a long game's time. This skips that pause after the game's own timer. Playwright
 * has no setting for it, so the test's page throws here if an upgrade moves `postTask`.
 */
function speedUpInterval(period: number) {
  const embedder = Reflect.get(globalThis, '__pwClock').controller._embedder;
  const postTask = embedder.postTask.bind(embedder);
  let intervalJustFired = false;
  embedder.postTask = (task: () => void) => {
    (intervalJustFired ? queueMicrotask : postTask)(task);
    intervalJustFired = false;
  };
  const { setInterval } = window;
  Object.assign(window, {
    setInterval: (run: () => void) =>
      setInterval(() => {
        intervalJustFired = true;
        run();
      }, period),
  });
}

export async function freezeAnimations(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.enable');
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
}

/** Moves a frozen page on by exactly so many ticks. */
export async function runTicks(page: Page, ticks: number) {
  if (ticks === 0) return;
  const before = ticksRun.get(page) ?? 0;
  ticksRun.set(page, before + ticks);
  // The clock counts whole milliseconds. Rounding the total keeps the error from adding up.
  await page.clock.runFor(Math.round((before + ticks) * TICK_MS) - Math.round(before * TICK_MS));
}

/** Waits for an expression to hold. The page's own timers are frozen, so it polls from here. */
export async function until(page: Page, isSo: string) {
  for (let tries = 0; !(await page.evaluate(isSo)); tries++) {
    if (tries === 1000) throw new Error(`Never happened: ${isSo}`);
    await new Promise((done) => setTimeout(done, 20));
  }
}
