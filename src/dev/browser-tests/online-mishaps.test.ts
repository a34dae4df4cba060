// Accounts and scores, when the server hangs, the browser refuses, or another tab interferes.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { Page } from 'playwright-core';
import { listen } from '../../cli/listen';
import { toTicks } from '../../engine/units';
import { PASSWORD, useServers } from '../testing/served';
import { runTicks, until } from './fake-clock';
import { idleGame, letSteeringDieDown, PHONE } from './frozen-site';
import { appears, openMore } from './menus';
import { loseGame, press, pressUnderMore, sees, signIn, type, useOnlinePages } from './online-page';
import { overlapsAtEverySize } from './overlaps';

const open = useOnlinePages();
const serve = useServers();
const { score } = idleGame().state;
const PAST_THE_LIMIT = toTicks(16);

const closers: (() => void)[] = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

/** A proxy that leaves the next request for a route without an answer, or with half of one. */
async function hangingProxy(target: string) {
  let hanging: { route: string; isHalf: boolean } | null = null;
  const proxy = createServer((request, response) => {
    const { method, headers, url = '' } = request;
    if (hanging && url.endsWith(hanging.route)) {
      if (hanging.isHalf) response.writeHead(200).write('{');
      hanging = null;
      return proxy.emit('hung');
    }
    request.pipe(
      forward(new URL(url, target), { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      ).on('error', () => response.destroy()),
    );
  });
  closers.push(() => (proxy.close(), proxy.closeAllConnections()));
  return {
    url: await listen(proxy, 0),
    hangOn(route: string, isHalf = false) {
      hanging = { route, isHalf };
      return once(proxy, 'hung');
    },
  };
}

describe('a request that gets no answer', () => {
  test('frees the sign-in form, whether none or half of the answer has come', async () => {
    const server = await serve();
    await server.signUp('Ada');
    const proxy = await hangingProxy(server.url);
    const { page } = await open(proxy.url);
    await pressUnderMore(page, '#open-account');
    for (const isHalf of [false, true]) {
      const texts = isHalf ? [] : ['Ada', PASSWORD];
      await Promise.all([proxy.hangOn('api/sessions', isHalf), type(page, ...texts)]);
      expect(await page.textContent('#account-complaint')).toBe('');
      await runTicks(page, PAST_THE_LIMIT);
      await sees(page, '#account-complaint', "The server didn't answer in time. Try again.");
    }
    await page.keyboard.press('Enter');
    await sees(page, '#account-holder', 'Ada');
  });

  test('leaves a score with a message and a button that sends it again', async () => {
    const server = await serve();
    const session = { name: 'Ada', token: await server.signUp('Ada') };
    const proxy = await hangingProxy(server.url);
    const { page } = await open(proxy.url, { ...PHONE, session });
    await Promise.all([proxy.hangOn('api/scores'), loseGame(page)]);
    await sees(page, '#end-status', 'Sending…');
    await runTicks(page, PAST_THE_LIMIT);
    await sees(page, '#end-status', "The server didn't answer in time. Your game is kept");
    expect(await overlapsAtEverySize(page)).toEqual([]);
    await page.getByRole('button', { name: 'Try again' }).click();
    await sees(page, '#end-status', 'Saved.');
    expect(await server.top()).toMatchObject([{ name: 'Ada', score }]);
  });
});

/** Takes an action whose request arrives, and waits for the page to complain. */
async function loseAnswer(page: Page, route: string, action: () => Promise<void>) {
  await page.route(`**/api/${route}`, (lost) => lost.fetch().then(() => lost.abort()), {
    times: 1,
  });
  await action();
  await sees(page, '#account-complaint', 'Try again.');
}

describe('when the server does as it was asked, and its answer is lost', () => {
  test('each change to an account succeeds on the second try', async () => {
    const server = await serve();
    await server.signUp('Bo', 'not the same');
    const { page } = await open(server.url);
    await pressUnderMore(page, '#open-account');
    await page.click('#to-sign-up');
    await type(page, 'Bo', PASSWORD, PASSWORD);
    await sees(page, '#account-complaint', 'That name is taken.');
    await loseAnswer(page, 'accounts', () => type(page, 'Ada'));
    await page.keyboard.press('Enter');
    await sees(page, '#account-news', 'already created');
    await sees(page, '#account-holder', 'Ada');

    await page.click('#to-password');
    await loseAnswer(page, 'account/password', () =>
      type(page, PASSWORD, 'new words', 'new words'),
    );
    await page.keyboard.press('Enter');
    await sees(page, '#account-news', 'Your password is changed.');

    await loseAnswer(page, 'sessions', () => page.click('#sign-out-everywhere'));
    await page.click('#sign-out-everywhere');
    await sees(page, '#account-news', 'You are signed out on every device.');

    await type(page, 'Ada', 'new words');
    await page.click('#to-delete');
    await loseAnswer(page, 'account', () => type(page, 'new words'));
    await page.keyboard.press('Enter');
    await sees(page, '#account-news', 'Your account and its scores are deleted.');
  });

  test("a page that was loaded with a deleted account's session says so", async () => {
    const server = await serve();
    const token = await server.signUp('Ada');
    await server.call('DELETE api/account', { token, body: { password: PASSWORD } });
    const { page } = await open(server.url, { session: { name: 'Ada', token } });
    await pressUnderMore(page, '#open-account');
    await sees(page, '#account-news', 'The account Ada has been deleted.');
  });
});

test('a waiting game whose account is deleted in another tab, with no answer, is not saved', async () => {
  const server = await serve();
  const session = { name: 'Ada', token: await server.signUp('Ada') };
  const { page } = await open(server.url, { session });
  await page.context().route('**/api/scores', (route) => route.abort());
  await loseGame(page);
  await sees(page, '#end-status', 'will be sent later');
  const tab = await page.context().newPage();
  await tab.goto(server.url);
  await openMore(tab);
  await tab.click('#open-account');
  await tab.click('#to-delete');
  await loseAnswer(tab, 'account', () => type(tab, PASSWORD));
  // It is the first tab that finds the session gone.
  await page.context().unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await sees(tab, '#account-news', 'Your account and its scores are deleted.');
  await sees(page, '#end-status', 'Not saved. The account that played it was deleted.');
});

describe('a score is sent without the lock', () => {
  /** As Chromium does when the user blocks site data. */
  function blockSiteData() {
    const denied = () => new DOMException('Access is denied.', 'SecurityError');
    navigator.locks.request = () => Promise.reject(denied());
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw denied();
        },
      });
    }
  }

  test('when site data is blocked', async () => {
    const server = await serve();
    await server.signUp('Ada');
    const { page } = await open(server.url, {
      before: (page) => page.addInitScript(blockSiteData),
    });
    await signIn(page, 'Ada');
    await loseGame(page);
    await sees(page, '#end-status', 'Saved.');
    expect(await server.top()).toMatchObject([{ name: 'Ada', score }]);
  });

  test('when a tab that hangs keeps it', async () => {
    const server = await serve();
    const session = { name: 'Ada', token: await server.signUp('Ada') };
    const { page } = await open(server.url, { session });
    await page.evaluate(
      () =>
        new Promise((held) =>
          navigator.locks.request('gridchomp.outbox', () => new Promise(() => held(null))),
        ),
    );
    await loseGame(page);
    await until(page, `localStorage['gridchomp.outbox']?.includes('replay')`);
    expect(await server.top()).toEqual([]);
    await runTicks(page, PAST_THE_LIMIT);
    await sees(page, '#end-status', 'Saved.');
  });
});

describe('when another tab signs in as someone else', () => {
  async function twoTabs() {
    const server = await serve();
    const session = { name: 'Ada', token: await server.signUp('Ada') };
    const bosOtherDevice = await server.signUp('Bo');
    const { page } = await open(server.url, { session });
    await pressUnderMore(page, '#open-account');
    await sees(page, '#account-holder', 'Ada');
    const isBoSignedIn = async () =>
      (await server.call('GET api/account', { token: bosOtherDevice })).status === 200;
    return { server, page, session, isBoSignedIn };
  }

  async function switchToBo(first: Page) {
    const tab = await first.context().newPage();
    await tab.goto(first.url());
    await openMore(tab);
    await appears(tab, '#open-account');
    await tab.click('#open-account');
    await tab.click('#sign-out');
    await sees(first, '#account-news', 'Another tab has signed out.');
    await type(tab, 'Bo', PASSWORD);
    await sees(tab, '#account-holder', 'Bo');
  }

  test('the screen follows, and drops what was typed for the first account', async () => {
    const { page } = await twoTabs();
    await page.click('#to-delete');
    await page.fill('#account-password', PASSWORD);
    await switchToBo(page);
    await sees(page, '#account-holder', 'Bo');
    expect(await page.textContent('#account-news')).toContain('Another tab');
    await page.click('#to-delete');
    expect(await page.inputValue('#account-password')).toBe('');
  });

  test('no button acts on anybody before the news has arrived', async () => {
    const { server, page, session: ada, isBoSignedIn } = await twoTabs();
    const { body: bo } = await server.signIn('Bo');
    // A page gets no storage event for its own write, so it is as if the event were still to come.
    const store = (session: object) =>
      page.evaluate(
        (data) => (localStorage['gridchomp.sessions'] = JSON.stringify({ version: 1, data })),
        { [server.url]: session },
      );
    for (const [button, form] of [
      ['#sign-out'],
      ['#sign-out-everywhere'],
      ['#account-submit', '#to-password'],
      ['#account-submit', '#to-delete'],
    ]) {
      await store({ ...ada, expires: 0 });
      await page.evaluate(() => dispatchEvent(new StorageEvent('storage')));
      await sees(page, '#account-holder', 'Ada');
      if (form) await page.click(form);
      for (const field of await page.locator('[type=password]').all()) await field.fill(PASSWORD);
      await store(bo);
      await page.click(button);
      await sees(page, '#account-holder', 'Bo');
      expect([button, form, await isBoSignedIn()]).toEqual([button, form, true]);
      expect((await server.call('GET api/account', { token: bo.token })).status).toBe(200);
    }
  });
});

test("after signing in under another name, the end screen leads back to the game's own", async () => {
  let now = Date.now();
  const server = await serve({ now: () => now, limits: { sessionMs: 1000 } });
  const session = { name: 'Ada', token: await server.signUp('Ada') };
  await server.signUp('Bo');
  const { page } = await open(server.url, { session });
  now += 2000;
  await loseGame(page);
  await sees(page, '#end-status', 'Sign in as Ada');
  await press(page, '#end-sign-in');
  await page.fill('#account-name', '');
  await type(page, 'Bo', PASSWORD);
  await sees(page, '#end-status', 'Ada played this game. Sign in as Ada to send it.');
  await press(page, '#end-sign-in');
  expect(await page.inputValue('#account-name')).toBe('Ada');
  await page.keyboard.press('Tab');
  await type(page, PASSWORD);
  await sees(page, '#end-status', 'Saved.');
  expect(await server.top()).toMatchObject([{ name: 'Ada', score }]);
});

test('two players with the same game are told beforehand that only the first counts', async () => {
  const server = await serve();
  const pages: Page[] = [];
  for (const name of ['Ada', 'Bo']) {
    await server.signUp(name);
    const { page } = await open(server.url);
    await loseGame(page);
    await sees(page, '#end-status', '#1, if nobody has sent the same game. Sign in to send it.');
    await letSteeringDieDown(page);
    await press(page, '#end-sign-in');
    pages.push(page);
  }
  await type(pages[0], 'Ada', PASSWORD);
  await sees(pages[0], '#end-status', 'Saved.');
  await type(pages[1], 'Bo', PASSWORD);
  await sees(pages[1], '#end-status', 'Not saved. Another player has already saved');
  expect(await server.top()).toMatchObject([{ name: 'Ada', score }]);
});
