import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { listen } from '../../cli/listen';
import { fileNameOf, readSite, serveSite, type SiteFiles } from '../../server/http/site';
import { replayHash } from '../../formats/replay/replay-link';
import { findChromium } from '../chromium';
import { holdClock } from './audit';
import { until } from './fake-clock';
import { useBrowser } from './harness';
import { fromMore } from './menus';
import { CHECKOUT, useProjectCopy } from './project-copy';
import { seededGame } from './paths';

const BASE = '/some-repo/';
const READY = '#offline-ready:text("Ready to play offline")';
const open = useBrowser();
const { project, serve } = useProjectCopy();

let first: SiteFiles;
let second: SiteFiles;
/** What the host serves: a site, another app, an error, no answer ever, or no connection. */
let deployed: SiteFiles | RequestListener | 'failing' | 'silent' | 'unreachable';
let url: string;

/** Like GitHub Pages, it lets browsers keep every file for ten minutes. */
const host = createServer((request, response) => {
  if (typeof deployed === 'function') return deployed(request, response);
  if (deployed === 'silent') return;
  if (deployed === 'unreachable') return void request.socket.destroy();
  if (deployed === 'failing') return void response.writeHead(503).end();
  const writeHead = response.writeHead.bind(response);
  response.writeHead = (status, headers) =>
    writeHead(status, { ...headers, 'cache-control': 'max-age=600' });
  serveSite(deployed, fileNameOf(request.url, BASE) ? BASE : '/')(request, response);
});

function build(): SiteFiles {
  execFileSync(process.execPath, ['build.mjs'], { cwd: project });
  return readSite(join(project, 'dist/site'));
}

beforeAll(async () => {
  symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'), 'junction');
  first = build();
  appendFileSync(join(project, 'src/page/main.ts'), 'document.title = "Second";');
  appendFileSync(join(project, 'styles/main.css'), 'body { --main: second }');
  appendFileSync(join(project, 'styles/editor.css'), 'body { --lazy: second }');
  second = build();
  url = new URL(BASE, await listen(host, 0)).href;
});
beforeEach(() => void (deployed = first));
afterAll(() => {
  host.close();
  host.closeAllConnections();
});

const copies = (page: Page) => page.evaluate(() => caches.keys());

async function visitOnce() {
  const visit = await open(url, { serviceWorkers: 'allow' });
  await visit.page.waitForSelector(READY);
  return visit;
}

/** Has the browser look for a new worker, and gives the state that this one ends in. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });

/** Visits the editor, and tells which deployment the script and the two stylesheets come from. */
async function versionsOn(page: Page) {
  if (await page.isVisible('#quit')) await page.click('#quit');
  await page.click('#edit');
  await page.click('#editor-exit');
  await page.waitForURL((address) => !address.searchParams.has('edit'));
  return page.evaluate(() => {
    const style = (name) => getComputedStyle(document.body).getPropertyValue(name).trim();
    const marks = [document.title.toLowerCase(), style('--main'), style('--lazy')];
    return marks.map((mark) => (mark === 'second' ? 2 : 1));
  });
}

test('Chromium finds nothing against installing the site', async () => {
  // A private window, which is what other tests get, can never install.
  const profile = mkdtempSync(join(tmpdir(), 'gridchomp-profile-'));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
  });
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const objections = async (address: string) => {
      await page.goto(address);
      return (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
    };
    expect(await objections(`${url}icon-192.png`)).not.toEqual([]);
    expect(await objections(url)).toEqual([]);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, force: true });
  }
});

test('storing starts without the clock moving, and never under npm start', async () => {
  const registrations = async (address: string) => {
    const before = async (page: Page) => {
      await holdClock(page);
      await page.addInitScript('calls = 0; navigator.serviceWorker.register = async () => calls++');
    };
    const { page, requests } = await open(address, { before, serviceWorkers: 'allow' });
    // Sound starts to load at the same moment.
    while (!requests.some((request) => request.includes('/audio/'))) await page.waitForTimeout(20);
    return page.evaluate('calls');
  };
  expect(await registrations(url)).toBe(1);
  const devUrl = await serve(process.execPath, [join(project, 'build.mjs'), '--serve']);
  expect(await registrations(devUrl)).toBe(0);
});

test('the title says that it is ready only with a whole copy, and says so offline too', async () => {
  deployed = new Map(first).set('icon-512.png', Buffer.from('Half uploaded'));
  const { page } = await open(url, { serviceWorkers: 'allow' });
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register('./service-worker.js');
    while (installing && installing.state !== 'redundant') {
      await new Promise((changed) => (installing.onstatechange = changed));
    }
  });
  expect(await page.textContent('#offline-ready')).toBe('');
  for (deployed of [first, 'unreachable'] as const) {
    await page.reload();
    await page.waitForSelector(READY);
  }
});

describe('when the port is later used by', () => {
  function answer(status: number, text: string): RequestListener {
    return (_, response) => response.writeHead(status, { 'content-type': 'text/html' }).end(text);
  }
  /** An app that has only a front page. */
  function app(status: number): RequestListener {
    return (request, response) =>
      (request.url === BASE ? answer(status, 'Other') : answer(404, 'None'))(request, response);
  }
  const workers = 'navigator.serviceWorker.getRegistrations().then(({ length }) => length)';

  test.each([
    ['another app', app(200), '', 'Other'],
    ['another app, whose page fails', app(500), '', 'Other'],
    ['another app, at an inner page', app(200), 'inner/page', 'None'],
    ['an app with one page for every path', answer(200, 'Other'), '', 'Other'],
  ])('%s, the worker removes itself and its copies', async (_, other, path, text) => {
    const { page } = await visitOnce();
    await page.evaluate(() => caches.open('theirs'));
    deployed = other;
    await page.goto(url + path);
    expect(await page.innerText('body')).toBe(text);
    await until(page, `${workers}.then((count) => count === 0)`);
    expect(await copies(page)).toEqual(['theirs']);
  });

  test.each([403, 429, 500, 502])('our own host answering %i, it stays', async (status) => {
    const { page } = await visitOnce();
    deployed = answer(status, 'Sorry');
    await page.reload();
    deployed = 'unreachable';
    await page.reload();
    await page.waitForSelector(READY);
    expect(await page.evaluate(workers)).toBe(1);
  });
});

test('after one visit, sound, practice, settings, the editor and replays work offline', async () => {
  const { page, errors } = await visitOnce();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  deployed = 'unreachable';
  await page.addInitScript(() => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    window.decoded = 0;
    BaseAudioContext.prototype.decodeAudioData = function (bytes) {
      return decodeAudioData.call(this, bytes).then((sound) => (window.decoded++, sound));
    };
  });
  await page.goto(`${url}?seed=1`);
  const sounds = [...first.keys()].filter((name) => name.startsWith('audio/'));
  await until(page, `decoded === ${sounds.length}`);
  await fromMore(page, '#practice');
  await page.waitForSelector('.practice-bar');
  await page.waitForSelector('body[data-phase=playing]');
  await page.keyboard.press('p');
  expect(await versionsOn(page)).toEqual([1, 1, 1]);
  await page.goto(`${url}index.html?edit`);
  await page.waitForSelector('#editor');
  const recording = { setup: seededGame().setup, inputs: [], lastTick: 60, assisted: false };
  await page.goto(url + (await replayHash(recording)));
  await page.waitForSelector('#replay-bar');
  expect(errors).toEqual([]);

  for (deployed of ['failing', 'silent'] as const) {
    await page.goto(url);
    expect(await versionsOn(page)).toEqual([1, 1, 1]);
  }
});

test('a game goes on in its own version while a new deployment takes over', async () => {
  const { page, errors } = await visitOnce();
  const [oldCopy] = await copies(page);
  await page.click('#play');
  await page.keyboard.press('p');
  deployed = second;
  const other = await page.context().newPage();
  await other.goto(url);
  expect(await versionsOn(other)).toEqual([2, 2, 2]);
  expect(await update(other)).toBe('activated');

  deployed = 'unreachable';
  await other.reload();
  expect(await versionsOn(other)).toEqual([2, 2, 2]);
  expect(await page.getAttribute('body', 'data-phase')).toBe('paused');
  expect(await versionsOn(page)).toEqual([1, 1, 1]);
  expect(errors).toEqual([]);

  await page.close();
  await other.reload();
  await until(other, 'caches.keys().then((names) => names.length === 1)');
  expect(await copies(other)).not.toContain(oldCopy);
});

test.each(['index.html', 'editor.css'])(
  'a deployment whose %s is still the old one is not kept',
  async (name) => {
    const { page } = await visitOnce();
    const before = await copies(page);
    deployed = new Map(second).set(name, first.get(name)!);
    expect(await update(page)).toBe('redundant');
    expect(await copies(page)).toEqual(before);
    deployed = second;
    expect(await update(page)).toBe('activated');
    deployed = 'unreachable';
    await page.reload();
    expect(await versionsOn(page)).toEqual([2, 2, 2]);
  },
);

test("the server's routes and other sites are left alone, and a cleared copy comes back", async () => {
  const { page } = await visitOnce();
  for (const path of ['api/scores.json', 'socket.io/?EIO=4', 'nested/main.js', '../main.js']) {
    const answered = page.waitForResponse(new URL(path, url).href);
    await page.evaluate((path) => void fetch(path), path);
    expect([path, (await answered).fromServiceWorker()]).toEqual([path, false]);
  }

  const [ours] = await copies(page);
  await page.evaluate((name) => caches.delete(name), ours);
  // A second Gridchomp, at the origin's root.
  await page.goto(new URL('/', url).href);
  await until(page, 'navigator.serviceWorker.controller !== null');
  const [theirs] = await copies(page);
  await page.goto(url);
  await until(page, `caches.match(location.href).then(Boolean)`);
  await page.reload();
  deployed = 'unreachable';
  await page.reload();
  expect(await versionsOn(page)).toEqual([1, 1, 1]);
  expect(await copies(page)).toEqual([theirs, ours]);
});

test('embed.js works offline once it has been fetched', async () => {
  const { page } = await visitOnce();
  const fetchElement = () => page.evaluate(async () => (await fetch('./embed.js')).text());
  deployed = 'unreachable';
  await expect(fetchElement()).rejects.toThrow('Failed to fetch');
  deployed = first;
  await fetchElement();
  deployed = 'unreachable';
  expect(await fetchElement()).toBe(String(first.get('embed.js')));
});
