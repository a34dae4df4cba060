import type { Page } from 'playwright-core';
import { useBuild } from '../testing/build';
import { useDatabases } from '../testing/databases';
import { useServeCommand } from '../testing/serve-command';
import { startSilentProxy } from '../testing/silent-proxy';
import { useBrowser } from './harness';
import { fromMore } from './menus';
import { LIGHT } from './online-page';

const open = useBrowser();
const emptyDatabase = useDatabases();
const serveCommand = useServeCommand(useBuild());

/** A process of its own, so that a test can kill it or freeze it. */
const serve = async (port = '0') =>
  serveCommand(await emptyDatabase(), { flags: ['--port', port, '--letter', 'B'] });

async function createRoom(url: string, before?: (page: Page) => Promise<unknown>) {
  const visit = await open(url, { ...LIGHT, before });
  await fromMore(visit.page, '#play-online');
  await visit.page.click('#create-room');
  await visit.page.waitForSelector('#room-seats .own');
  return { ...visit, invite: visit.page.url() };
}

async function newTab(beside: Page, url: string): Promise<Page> {
  const tab = await beside.context().newPage();
  await tab.goto(url);
  return tab;
}

const ownSeat = async (page: Page) =>
  (await page.textContent('#room-seats .own'))!.trim().replace(/ \(.*/, '');
const notice = (page: Page) => page.textContent('#join-notice:not(:empty)');

test('the invite gives a closed tab its seat back, and each open tab has a seat of its own', async () => {
  const { page: first, invite } = await createRoom((await serve()).url);
  expect(invite).toMatch(/\?room=B[A-Z]{4}$/);
  expect(invite).toContain(await first.textContent('#room-code'));
  await first.click('#swap-seat');
  await first.locator('#room-seats .own', { hasText: 'Eater' }).waitFor();
  const second = await newTab(first, invite);
  expect(await ownSeat(second)).toBe('Ghost 1: Player 2');

  await first.close();
  await second.getByText('away').waitFor();
  // Of two seats that this browser may take, a reload gets its own.
  await second.reload();
  expect(await ownSeat(second)).toBe('Ghost 1: Player 2');
  const third = await newTab(second, invite);
  expect(await ownSeat(third)).toBe('Eater: Player 1');

  // A window that a page opens gets a copy of its sessionStorage, as a duplicated tab does.
  const [copy] = await Promise.all([
    second.waitForEvent('popup'),
    second.evaluate(() => void window.open(location.href)),
  ]);
  expect(await ownSeat(copy)).toBe('Ghost 2: Player 3');
  expect(await copy.textContent('#room-seats')).not.toContain('away');
  expect(await ownSeat(second)).toBe('Ghost 1: Player 2');
});

test('the invite gives a seat back just after its line went silent and its tab was closed', async () => {
  const proxy = await startSilentProxy(Number(new URL((await serve()).url).port));
  try {
    const { page, invite } = await createRoom(`http://127.0.0.1:${proxy.port}/`);
    await page.click('#swap-seat');
    await page.locator('#room-seats .own', { hasText: 'Eater' }).waitFor();
    proxy.silence();
    await page.close();
    proxy.dropClients();
    proxy.restore();
    const tab = await newTab(page, invite);
    expect(await ownSeat(tab)).toBe('Eater: Player 1');
    expect(await tab.textContent('#room-seats')).not.toContain('Player 2');
  } finally {
    proxy.close();
  }
});

test('with site data blocked a room works, and its player is told of a restart', async () => {
  const server = await serve();
  const { page, errors } = await createRoom(server.url, (blank) =>
    blank.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    }),
  );
  await page.click('#room-start');
  await page.waitForSelector('.name-tags .own', { state: 'attached' });
  expect(errors).toEqual([]);

  await server.stop('SIGKILL');
  await serve(new URL(server.url).port);
  expect(await notice(page)).toMatch(/^Room B\w+ has ended, because its server was restarted/);
});

test('an invite that is opened again after a restart says so', async () => {
  const server = await serve();
  const { page, invite } = await createRoom(server.url);
  await page.goto('about:blank');
  await server.stop('SIGKILL');
  await serve(new URL(server.url).port);
  expect(await notice(await newTab(page, invite))).toContain('its server was restarted');
});

test('a page gives up on a server that stays dead, and says so', async () => {
  const server = await serve();
  const { page } = await createRoom(server.url, (blank) => blank.clock.install());
  await server.stop('SIGKILL');
  await page.getByText('Connecting…').waitFor();
  await page.clock.fastForward('01:00');
  expect(await notice(page)).toContain('It has stopped, or you are offline.');
});

test('creating a room on a server that has hung ends with a message', async () => {
  const server = await serve();
  const { page } = await open(server.url, { ...LIGHT, before: (blank) => blank.clock.install() });
  await fromMore(page, '#play-online');
  await page.waitForSelector('#create-room');
  server.freeze();
  await page.click('#create-room');
  for (let seconds = 0; seconds < 20; seconds++) await page.clock.fastForward(1000);
  expect(await notice(page)).toContain("The server can't be reached.");
});
