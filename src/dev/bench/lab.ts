import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { once } from 'lodash-es';
import type { Page } from 'playwright-core';
import { listen } from '../../cli/listen';
import { readSite, serveSite, type SiteFiles } from '../../server/http/site';
import { launchChromium } from '../chromium';

/** What a measurement found: each figure's value by its label. */
export type Figures = Record<string, string>;

/** A fresh build of the game, so that no figure comes from a stale `dist`. */
export const gameSite = once((): SiteFiles => {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-bench-'));
  try {
    execFileSync(process.execPath, ['build.mjs', '--outdir', folder]);
    return readSite(join(folder, 'site'));
  } finally {
    rmSync(folder, { recursive: true });
  }
});

export function floorSite(): SiteFiles {
  return readSite('src/dev/bench/floor');
}

/** Serves a site and gives `measure` a blank page in a new browser. Any page error spoils the run. */
export async function withPage<T>(
  site: SiteFiles,
  measure: (page: Page, url: string) => Promise<T>,
): Promise<T> {
  const browser = await launchChromium();
  const server = createServer(serveSite(site));
  try {
    // Storing the site for offline use happens once, and is no part of playing.
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const result = await measure(page, await listen(server, 0));
    if (errors.length > 0) throw new Error(`The page failed: ${errors[0].message}`);
    return result;
  } finally {
    await browser.close();
    server.close();
  }
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median of several runs, with their range. */
export function summarize(values: readonly number[], digits: number): string {
  const show = (value: number): string => value.toFixed(digits);
  return `${show(median(values))} (${show(Math.min(...values))} to ${show(Math.max(...values))})`;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

/** Returns a way to read Chromium's counters. Thread time leaves out other programs' turns on the core. */
export async function metricsOf(page: Page): Promise<() => Promise<Record<string, number>>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}
