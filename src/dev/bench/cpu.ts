import type { Page } from 'playwright-core';
import { metricsOf, type Figures, floorSite, gameSite, summarize, withPage } from './lab';
import { countDuringPlay } from './live-play';

const SECONDS = 10;

interface Cost {
  cpuMs: number;
  layouts: number;
}

async function costPerSecond(page: Page, url: string): Promise<Cost> {
  const total = await countDuringPlay(page, url, SECONDS, await metricsOf(page));
  return {
    cpuMs: (1000 * total.TaskDuration) / total.Timestamp,
    layouts: total.LayoutCount / total.Timestamp,
  };
}

/** The game and the floor page take turns, so that a change in the machine's load touches both. */
export async function measureCpu(runs: number): Promise<Figures> {
  const pairs: { floor: Cost; game: Cost }[] = [];
  for (let run = 0; run < runs; run++) {
    const floor = await withPage(floorSite(), costPerSecond);
    pairs.push({ floor, game: await withPage(gameSite(), costPerSecond) });
  }
  const ratios = pairs.map(({ floor, game }) => game.cpuMs / floor.cpuMs);
  const gameMs = pairs.map(({ game }) => game.cpuMs);
  const floorMs = pairs.map(({ floor }) => floor.cpuMs);
  const layouts = pairs.map(({ game }) => game.layouts);
  return {
    'Main thread in play, ms a second': summarize(gameMs, 1),
    'Floor page, ms a second': summarize(floorMs, 1),
    'Main thread, times the floor page': summarize(ratios, 2),
    'Layouts a second in play': summarize(layouts, 1),
  };
}
