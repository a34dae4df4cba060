import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { listen } from '../../cli/listen';
import { readSite, serveSite, type SiteFiles } from '../../server/http/site';

/** The Chromium that environment.ts has started for this test file. */
declare const browser: Browser;

const BASE = '/some-repo/';

export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions, failed requests and requests to other origins. */
  errors: string[];
  /** The URL of every request so far. */
  requests: string[];
}

export interface VisitOptions extends BrowserContextOptions {
  /** This runs before the page loads, so it can add init scripts, routes or a fake clock. */
  before?: (page: Page) => Promise<unknown>;
}

/**
 * Call this at the top of a test file. It returns `open(url)`, which opens a page in a fresh
 * profile that is closed after the test.
 */
export function useBrowser() {
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  return async function open(url: string, options: VisitOptions = {}): Promise<Visit> {
    const { before, ...contextOptions } = options;
    // A service worker would answer requests behind the back of a test's routes.
    const context = await browser.newContext({ serviceWorkers: 'block', ...contextOptions });
    const page = await context.newPage();
    const visit = observe(page, new URL(url).origin);
    await before?.(page);
    await page.goto(url);
    return visit;
  };
}

/**
 * Serves the built site under a sub-path, and returns a function that opens it: `open('?seed=1')`.
 */
export function useSite() {
  const open = useBrowser();
  let server: Server;
  let siteUrl: URL;
  beforeAll(async () => {
    server = createServer(serveSite(readSite(join(process.env.GRIDCHOMP_BUILD!, 'site')), BASE));
    siteUrl = new URL(BASE, await listen(server, 0));
  });
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return (address = '', options?: VisitOptions) => open(new URL(address, siteUrl).href, options);
}

/**
 * Starts one origin that serves each site in `sites` under its name, as GitHub Pages does.
 * `missing` lists the files that were asked for and that no site has. A request for a path in
 * `delays` waits for that promise.
 */
export function useHost() {
  const sites: Record<string, SiteFiles> = {};
  const missing: string[] = [];
  const delays = new Map<string, Promise<unknown>>();
  const server = createServer(async (request, response) => {
    await delays.get(request.url!.split('?')[0]);
    const [, name] = request.url!.split('/');
    serveSite(sites[name] ?? new Map(), `/${name}/`)(request, response);
    if (response.statusCode === 404) missing.push(request.url!);
  });
  let origin: string;
  beforeAll(async () => {
    origin = await listen(server, 0);
  });
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return { sites, missing, delays, urlOf: (address: string) => origin + address };
}

function observe(page: Page, origin: string): Visit {
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('pageerror', (error) => errors.push(`Uncaught: ${error.message}`));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`Console: ${message.text()}`);
  });
  page.on('request', (request) => {
    const url = request.url();
    requests.push(url);
    if (new URL(url).origin !== origin) errors.push(`Another origin: ${url}`);
  });
  page.on('requestfailed', (request) => {
    const reason = request.failure()?.errorText;
    // Leaving a page cancels what it was still loading.
    if (reason !== 'net::ERR_ABORTED') errors.push(`${reason}: ${request.url()}`);
  });
  page.on('response', (response) => {
    if (response.status() >= 400) errors.push(`${response.status()}: ${response.url()}`);
  });
  return { page, errors, requests };
}
