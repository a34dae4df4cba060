import type { Page } from 'playwright-core';
import { Game } from '../../engine/game';
import { ownPack } from '../../engine/setup';
import { TICKS_PER_SECOND } from '../../engine/units';
import { RULE_SETS } from '../../rules/rule-sets';
import { framesPerSecond } from './frames';
import { type Figures, gameSite, summarize, withPage } from './lab';
import { SEED, startGame } from './live-play';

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
  const game = new Game({
    rules: RULE_SETS[0],
    pack: ownPack(RULE_SETS[0]),
    startLevel: 1,
    seed: SEED,
  }).skipOpening();
  while (game.state.phase === 'playing') game.tick();
  return (1000 * (game.state.tick + 1)) / TICKS_PER_SECOND;
}

/** The game is deterministic, so the time that the same life takes on the page gives its speed. */
async function speedPercent(page: Page, url: string): Promise<number> {
  await page.addInitScript(() => {
    const { phaseStarts }: Pick<Probes, 'phaseStarts'> = Object.assign(window, { phaseStarts: {} });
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
  const speeds: number[] = [];
  const frameRates: number[] = [];
  for (let run = 0; run < runs; run++) {
    speeds.push(await withPage(gameSite(), speedPercent));
    frameRates.push(
      await withPage(gameSite(), (page, url) =>
        slowDown(page).then(() => framesPerSecond(page, url)),
      ),
    );
  }
  return {
    [`CPU slowed ${SLOWDOWN} times, % of full speed`]: summarize(speeds, 1),
    [`CPU slowed ${SLOWDOWN} times, frames a second`]: summarize(frameRates, 1),
  };
}
