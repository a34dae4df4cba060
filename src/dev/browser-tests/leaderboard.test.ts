import { createServer } from 'node:http';
import { join } from 'node:path';
import { listen } from '../../cli/listen';
import { readSite, serveSite } from '../../server/http/site';
import { replayText } from '../../formats/replay/replay-file';
import { finishedGame } from '../testing/finished-games';
import { PASSWORD, useServers } from '../testing/served';
import { runTicks, until } from './fake-clock';
import { idleGame, letSteeringDieDown, PHONE } from './frozen-site';
import { openMore } from './menus';
import {
  loseGame,
  press,
  pressUnderMore,
  sees,
  signIn,
  smallFields,
  type,
  useOnlinePages,
  waitForOnline,
} from './online-page';

const open = useOnlinePages();
const serve = useServers();
const { score } = idleGame().state;

test('a player signs up, finishes a game and watches its entry, by keyboard', async () => {
  const server = await serve();
  const { page, errors } = await open(server.url);
  const name = '<b>wasd</b> & pm';
  await press(page, '#open-more');
  await sees(page, '#open-account', 'Sign in');
  await press(page, '#open-account');
  await press(page, '#to-sign-up');
  await type(page, name, PASSWORD, PASSWORD);
  await sees(page, '#account-holder', name);
  await page.keyboard.press('Escape');
  await loseGame(page);
  await sees(page, '#end-status', `Saved. Your best, ${score}, ranks #1.`);
  expect(await page.textContent('#online-top-ten [aria-current]')).toBe(`${name} ${score}`);
  await letSteeringDieDown(page);
  await page.keyboard.type('abc');
  expect(await page.isVisible('#top-ten')).toBe(true);

  await press(page, '#to-title');
  await pressUnderMore(page, '#open-leaderboard');
  await sees(page, '#board-entries', name);
  await press(page, '#board-entries button');
  await until(page, `document.body.dataset.phase === 'replay'`);
  await runTicks(page, 1);
  await page.keyboard.press('End');
  await runTicks(page, 60);
  expect(await page.getAttribute('#score', 'data-value')).toBe(`${score}`);
  expect(await page.textContent('.replay-caption')).toBe(`${name}: Game over`);
  await page.keyboard.press('Escape');
  expect(await page.textContent('#board-entries :focus')).toContain(name);
  expect(errors).toEqual([]);
});

test('on a phone, a signed-out player sees a rank and signs in without losing the game', async () => {
  const server = await serve();
  await server.submit(await server.signUp('W'.repeat(20)), replayText(finishedGame(900)));
  await server.signUp('Ada');
  const { page } = await open(server.url, PHONE);
  const overflow = (id: string) =>
    page.$eval(
      id,
      (box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth,
    );
  await loseGame(page);
  await sees(page, '#end-status', 'This would rank #2, if nobody has sent the same game.');
  for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    expect(await overflow('#end')).toBe(0);
  }
  await press(page, '#end-sign-in');
  expect(await smallFields(page)).toEqual([]);
  await page.keyboard.type('p');
  await page.keyboard.press('Escape');
  expect(await page.inputValue('#account-name')).toBe('p');
  await page.fill('#account-name', '');
  await type(page, 'ada', 'a wrong guess');
  await sees(page, '#account-complaint', 'is wrong');
  await type(page, PASSWORD);
  await sees(page, '#end-status', `Saved. Your best, ${score}, ranks #2.`);
});

test('a game played while the server is down is sent when it is back', async () => {
  const server = await serve();
  const session = { name: 'Ada', token: await server.signUp('Ada') };
  const { page } = await open(server.url, { session });
  await waitForOnline(page);
  await server.close();
  await loseGame(page);
  await sees(page, '#end-status', 'will be sent later');
  const back = await serve({ ...server.place, port: Number(new URL(server.url).port) });
  await runTicks(page, 700);
  await sees(page, '#end-status', 'Saved.');
  expect(await back.top()).toMatchObject([{ name: 'Ada', score }]);
});

test('after a lost answer, two tabs ask once more between them', async () => {
  const server = await serve();
  const session = { name: 'Ada', token: await server.signUp('Ada') };
  const { page } = await open(server.url, { session });
  const context = page.context();
  await context.route('**/api/scores', (route) => route.fetch().then(() => route.abort()));
  await loseGame(page);
  await sees(page, '#end-status', 'will be sent later');
  await page.goto('about:blank');
  await context.unrouteAll({ behavior: 'wait' });

  const statuses: number[] = [];
  context.on('response', (answer) => {
    if (answer.url().endsWith('api/scores')) statuses.push(answer.status());
  });
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto(server.url)));
  for (const tab of tabs) {
    await openMore(tab);
    await sees(tab, '#open-account', 'Account');
    await until(tab, `navigator.locks.query().then(({ held }) => held.length === 0)`);
  }
  expect(await page.evaluate(`JSON.parse(localStorage['gridchomp.outbox']).data`)).toEqual([]);
  expect(statuses).toEqual([409]);
  expect(await server.top()).toMatchObject([{ name: 'Ada', score }]);
});

test('a game outlasts an expired session, and the account can be changed and deleted', async () => {
  let now = Date.now();
  const server = await serve({ now: () => now, limits: { sessionMs: 1000 } });
  const session = { name: 'Ada', token: await server.signUp('Ada') };
  const { page } = await open(server.url, { session });
  now += 2000;
  await loseGame(page);
  await sees(page, '#end-status', 'Sign in as Ada');
  await press(page, '#end-sign-in');
  await page.keyboard.press('Tab');
  await type(page, PASSWORD);
  await sees(page, '#end-status', 'Saved.');

  await press(page, '#to-title');
  await pressUnderMore(page, '#open-account');
  await press(page, '#to-password');
  await type(page, PASSWORD, 'another one', 'another eon');
  await sees(page, '#account-complaint', 'differ');
  await type(page, 'another one');
  await sees(page, '#account-news', 'changed');
  await press(page, '#sign-out');
  await type(page, 'Ada', 'another one');
  await sees(page, '#account-holder', 'Ada');
  await press(page, '#to-delete');
  await type(page, 'another one');
  await sees(page, '#account-news', 'deleted');
  expect(await server.top()).toEqual([]);
});

test('a slowed game is not sent, and says why', async () => {
  const server = await serve();
  const session = { name: 'Ada', token: await server.signUp('Ada') };
  const { page, requests } = await open(server.url, { session });
  await page.evaluate(() => {
    localStorage['gridchomp.settings'] = JSON.stringify({ version: 1, data: { speed: 0.75 } });
  });
  await waitForOnline(page);
  await page.keyboard.press('Enter');
  await runTicks(page, idleGame().state.tick * 2);
  await sees(page, '#end-remark', "a game wins no medals and isn't ranked.");
  expect(requests.filter((url) => url.endsWith('api/scores'))).toEqual([]);
});

test('a static site saves a daily game on a server at another origin', async () => {
  const site = readSite(join(process.env.GRIDCHOMP_BUILD!, 'site'));
  const host = createServer(serveSite(site, '/'));
  const { origin } = new URL(await listen(host, 0));
  try {
    // The frozen page's date is the first of 1970.
    const server = await serve({ origins: [origin], now: () => 3_600_000 });
    const tag = /(?<=name="gridchomp-server" content=")/;
    site.set('index.html', Buffer.from(String(site.get('index.html')).replace(tag, server.url)));
    await server.signUp('Ada');
    const { page, errors } = await open(`${origin}/`);
    await signIn(page, 'Ada');
    await page.click('#open-daily');
    await until(page, `document.querySelector('#maze-name').textContent.includes('1970-01-01')`);
    await page.keyboard.press('Enter');
    while (await page.isHidden('#end')) await runTicks(page, 600);
    await sees(page, '#end-status', 'Saved.');
    expect(await server.top('rules=classic&daily=1970-01-01')).toMatchObject([{ name: 'Ada' }]);
    expect(await server.top()).toEqual([]);
    expect(errors.filter((error) => !error.startsWith(`Another origin: ${server.url}`))).toEqual(
      [],
    );
  } finally {
    host.close();
    host.closeAllConnections();
  }
});
