import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { once } from 'lodash-es';
import type { Page } from 'playwright-core';
import { listen } from '../../cli/listen';
import { readSite, serveSite, type SiteFiles } from '../../server/http/site';
import { launchChromium } from '../chromium';

/** What a measurement found: each figure's value by its label. */
export type Figures = Record<string, string>;

/** The folder of a fresh build, so that no figure comes from a stale `dist`. */
export const freshBuild = once((): string => {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  // The server's workers load the installed packages from here.
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['build.mjs', '--outdir', folder]);
  return folder;
});

export const gameSite = once((): SiteFiles => readSite(join(freshBuild(), 'site')));

/** Takes a measurement several times, one after another. */
export async function repeat<T>(runs: number, measure: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runs) results.push(await measure());
  return results;
}

/** The CPU time that this process has used so far, all its threads included. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Serves a site and gives `measure` a blank page in a new browser. Any page error spoils the run. */
export async function withPage<T>(
  measure: (page: Page, url: string) => Promise<T>,
  site = gameSite(),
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
