import type { Page } from 'playwright-core';
import { Game } from '../../engine/game';
import { TICKS_PER_SECOND } from '../../engine/units';
import { setupFor } from '../../formats/setup';
import { type Figures, repeat, summarize, withPage } from './lab';
import { framesPerSecond, SEED, startGame } from './live-play';

const SLOWDOWN = 6;

interface Probes {
  phaseStarts: Record<string, number>;
}

async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** How long a player who presses nothing lasts, at exactly 60 ticks a second. */
function idleLifeMs(): number {
  const game = new Game(setupFor({ seed: SEED })).skipOpening();
  while (game.state.phase === 'playing') game.tick();
  return (1000 * (game.state.tick + 1)) / TICKS_PER_SECOND;
}

/** The game is deterministic, so the time that the same life takes on the page gives its speed. */
async function speedPercent(page: Page, url: string): Promise<number> {
  await page.addInitScript(() => {
    const { phaseStarts }: Probes = Object.assign(window, { phaseStarts: {} });
    new MutationObserver(() => {
      phaseStarts[document.body.dataset.phase ?? ''] ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ['data-phase'] });
  });
  await slowDown(page);
  await startGame(page, url);
  const expected = idleLifeMs();
  await page.waitForTimeout(expected);
  await page.waitForFunction(() => (window as unknown as Probes).phaseStarts.dying);
  const { playing, dying } = await page.evaluate(() => (window as unknown as Probes).phaseStarts);
  return (100 * expected) / (dying - playing);
}

export async function measureSlowed(runs: number): Promise<Figures> {
  const speeds = await repeat(runs, () => withPage(speedPercent));
  const frameRates = await repeat(runs, () =>
    withPage((page, url) => slowDown(page).then(() => framesPerSecond(page, url))),
  );
  return {
    [`CPU slowed ${SLOWDOWN} times, % of full speed`]: summarize(speeds, 1),
    [`CPU slowed ${SLOWDOWN} times, frames a second`]: summarize(frameRates, 1),
  };
}
