import { map, mapValues } from 'lodash-es';
import type { Page } from 'playwright-core';
import type { Level } from '../../engine/level';
import { gameHash } from '../../formats/game-link';
import { readSite } from '../../server/http/site';
import { type Figures, metricsOf, repeat, summarize, withPage } from './lab';
import { countDuringPlay, startGame } from './live-play';

const PAUSED_MS = 4000;

export type Cost = Record<'cpuMs' | 'layouts' | 'restyles', number>;

export async function costPerSecond(page: Page, url: string): Promise<Cost> {
  const total = await countDuringPlay(page, url, await metricsOf(page));
  return {
    cpuMs: (1000 * total.TaskDuration) / total.Timestamp,
    restyles: total.RecalcStyleCount / total.Timestamp,
    layouts: total.LayoutCount / total.Timestamp,
  };
}

/** The main thread's time in some levels, each as a multiple of that in a plain one. They all take turns. */
export async function compareCosts(
  plain: Level,
  levels: Record<string, Level>,
  runs: number,
): Promise<Figures> {
  const costOf = async (level: Level): Promise<number> =>
    (await withPage((page, url) => costPerSecond(page, url + gameHash(level)))).cpuMs;
  const rounds = await repeat(runs, async () => {
    const usual = await costOf(plain);
    const ratios: Record<string, number> = {};
    for (const [label, level] of Object.entries(levels)) {
      ratios[label] = (await costOf(level)) / usual;
    }
    return ratios;
  });
  return mapValues(levels, (_, label) => summarize(map(rounds, label), 2));
}

/** The game and the floor page take turns, so that a change in the machine's load touches both. */
export async function measureCpu(runs: number): Promise<Figures> {
  const costs = await repeat(runs, async () => {
    const floor = await withPage(costPerSecond, readSite('src/dev/bench/floor'));
    const game = await withPage(costPerSecond);
    return { ...game, floorMs: floor.cpuMs, ratio: game.cpuMs / floor.cpuMs };
  });
  return {
    'Main thread in play, ms a second': summarize(map(costs, 'cpuMs'), 1),
    'Floor page, ms a second': summarize(map(costs, 'floorMs'), 1),
    'Main thread, times the floor page': summarize(map(costs, 'ratio'), 2),
    'Layouts a second in play': summarize(map(costs, 'layouts'), 1),
  };
}

async function cpuWhilePaused(page: Page, url: string): Promise<number> {
  await startGame(page, url);
  await page.keyboard.press('p');
  await page.waitForTimeout(500);
  const read = await metricsOf(page);
  const before = await read();
  await page.waitForTimeout(PAUSED_MS);
  const after = await read();
  return (1000 * (after.TaskDuration - before.TaskDuration)) / (after.Timestamp - before.Timestamp);
}

export async function measurePaused(runs: number): Promise<Figures> {
  const costs = await repeat(runs, () => withPage(cpuWhilePaused));
  return { 'Main thread while paused, ms a second': summarize(costs, 1) };
}
