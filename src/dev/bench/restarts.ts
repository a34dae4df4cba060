import { type Figures, kilobytes, metricsOf, withPage } from './lab';
import { startGame } from './live-play';

/** The first restarts compile code and fill caches, which is no leak. */
const WARM_UP = 50;
const RESTARTS = 200;

/** What the page holds, after collecting garbage, before and after many restarts. */
export function measureRestarts(): Promise<Figures> {
  return withPage(async (page, url) => {
    const devtools = await page.context().newCDPSession(page);
    const read = await metricsOf(page);
    const heldAfter = async (restarts: number): Promise<Record<string, number>> => {
      for (let restart = 0; restart < restarts; restart++) {
        for (const key of ['p', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
      }
      await page.keyboard.press('p');
      await page.waitForTimeout(500);
      await devtools.send('HeapProfiler.collectGarbage');
      const held = await read();
      await page.keyboard.press('p');
      return held;
    };
    await startGame(page, url);
    const [before, after] = [await heldAfter(WARM_UP), await heldAfter(RESTARTS)];
    const change = (name: string, show: (value: number) => string = String): string =>
      `${show(before[name])} to ${show(after[name])}`;
    return {
      [`${RESTARTS} restarts, heap`]: change('JSHeapUsedSize', kilobytes),
      [`${RESTARTS} restarts, nodes`]: change('Nodes'),
      [`${RESTARTS} restarts, listeners`]: change('JSEventListeners'),
    };
  });
}
