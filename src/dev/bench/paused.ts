import type { Page } from 'playwright-core';
import { type Figures, gameSite, metricsOf, summarize, withPage } from './lab';
import { startGame } from './live-play';

const SECONDS = 4;

async function cpuWhilePaused(page: Page, url: string): Promise<number> {
  await startGame(page, url);
  await page.keyboard.press('p');
  await page.waitForTimeout(500);
  const read = await metricsOf(page);
  const before = await read();
  await page.waitForTimeout(SECONDS * 1000);
  const after = await read();
  return (1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp);
}

export async function measurePaused(runs: number): Promise<Figures> {
  const costs: number[] = [];
  for (let run = 0; run < runs; run++) costs.push(await withPage(gameSite(), cpuWhilePaused));
  return { 'Main thread while paused, ms a second': summarize(costs, 1) };
}
