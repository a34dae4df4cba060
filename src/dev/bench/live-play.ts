import type { Page } from 'playwright-core';

export const SEED = 1;
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const HOLD_MS = 400;
const PLAY_MS = 10_000;

function phaseOf(page: Page): Promise<string | undefined> {
  return page.evaluate(() => document.body.dataset.phase);
}

async function untilPlayingOrOver(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    /playing|paused|lost|won/.test(document.body.dataset.phase ?? ''),
  );
  if ((await phaseOf(page)) === 'paused') {
    throw new Error('The game stalled for so long that it paused. Measure on a quieter machine.');
  }
}

/** Opens the game and starts it. The key press also turns the sound on. */
export async function startGame(page: Page, url: string): Promise<void> {
  const address = Object.assign(new URL(url), { search: `seed=${SEED}` });
  // Going to the same address with a # in it wouldn't load the page afresh.
  await page.goto('about:blank');
  await page.goto(address.href, { waitUntil: 'networkidle' });
  await page.keyboard.press('Enter');
  await untilPlayingOrOver(page);
}

/**
 * Holds one arrow after another, and sums how much each counter grew over `PLAY_MS` of live play.
 * Dying and waiting cost less than playing, so a key's slice of time counts only if it had neither.
 */
export async function countDuringPlay<Name extends string>(
  page: Page,
  url: string,

  readCounters: () => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const totals = {} as Record<Name, number>;
  await startGame(page, url);
  for (let press = 0, counted = 0; counted < PLAY_MS; press++) {
    await untilPlayingOrOver(page);
    if ((await phaseOf(page)) !== 'playing') await startGame(page, url);

    const before = await readCounters();
    await page.keyboard.press(ARROWS[press % ARROWS.length], { delay: HOLD_MS });
    const after = await readCounters();
    if ((await phaseOf(page)) !== 'playing') continue;
    for (const name in after) totals[name] = (totals[name] ?? 0) + after[name] - before[name];
    counted += HOLD_MS;
  }
  return totals;
}

export async function framesPerSecond(page: Page, url: string): Promise<number> {
  await page.addInitScript(() => {
    const probes = Object.assign(window, { frameCount: 0 });
    requestAnimationFrame(function count() {
      probes.frameCount++;
      requestAnimationFrame(count);
    });
  });
  const { frames, ms } = await countDuringPlay(page, url, () =>
    page.evaluate(() => ({
      frames: Reflect.get(window, 'frameCount') as number,
      ms: performance.now(),
    })),
  );
  return (1000 * frames) / ms;
}
