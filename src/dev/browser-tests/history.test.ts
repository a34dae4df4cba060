import type { Page } from 'playwright-core';
import { gameKey } from '../../formats/content-key';
import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { dailyLevel } from '../../generator/daily';
import { finishedGame } from '../testing/finished-games';
import { useServers } from '../testing/served';
import { paste, press, RING, rowsOf, SMALL } from './editor-page';
import { runTicks, until } from './fake-clock';
import { loseGame, useFrozenSite } from './frozen-site';
import { useBrowser } from './harness';
import { appears, fromMore, openGallery, pickGame, titleNames } from './menus';
import { onShow } from './on-show';
import { seededGame } from './paths';
import { playPresses } from './play-presses';

const open = useFrozenSite();
const openUrl = useBrowser();
const serve = useServers();

const inPhase = (page: Page, phase: string) =>
  until(page, `document.body.dataset.phase === '${phase}'`);
const addressOf = (page: Pick<Page, 'url'>) => page.url().replace(/^.*\//, '');

async function travel(page: Page, way: 'goBack' | 'goForward', phase: string) {
  await page[way]();
  await inPhase(page, phase);
}

test('Back leaves a playtest for the editor and the editor for the title, and Forward returns', async () => {
  const { page } = await open();
  await page.click('#edit');
  await inPhase(page, 'editing');
  await paste(page, RING.join('\n'));
  await press(page, '3 ArrowRight Space t');
  await inPhase(page, 'ready');
  await press(page, 'p ArrowDown Enter');

  await travel(page, 'goBack', 'editing');
  expect([addressOf(page), (await rowsOf(page))[1]]).toEqual(['?edit', '#Po..o#']);
  await travel(page, 'goBack', 'title');
  await page.waitForSelector('#board[data-width="7"]');
  expect(addressOf(page)).toBe('?seed=1');
  await travel(page, 'goForward', 'editing');
  await press(page, 'Control+z');
  expect(await rowsOf(page)).toEqual(RING);
});

test('Back leaves a replay for the end screen, and that for the title', async () => {
  const { page } = await open();
  await loseGame(page);
  const ended = await onShow(page);
  await page.press('#watch-replay', 'Enter');
  await inPhase(page, 'replay');
  await travel(page, 'goBack', 'lost');
  expect(await onShow(page)).toEqual(ended);
  expect(await page.isVisible('#watch-replay:focus')).toBe(true);
  await travel(page, 'goBack', 'title');
  const { data } = JSON.parse(await page.evaluate(`localStorage['gridchomp.scores']`));
  expect(data[gameKey(seededGame().setup)]).toHaveLength(1);
});

test('a game that is left by Back, or for a replay link, waits paused', async () => {
  const { page } = await open();
  await playPresses(page, [], 30);
  const paused = { ...(await onShow(page)), phase: 'paused' };
  await travel(page, 'goBack', 'title');
  await runTicks(page, 60);
  await travel(page, 'goForward', 'paused');
  expect(await onShow(page)).toEqual(paused);

  await page.evaluate((hash) => (location.hash = hash), await replayHash(finishedGame(200)));
  await page.click('#open-link');
  await inPhase(page, 'replay');
  await press(page, 'Escape');
  expect(await onShow(page)).toEqual(paused);
  await until(page, `location.hash === ''`);
});

test("the page's own ways out leave no entries behind, however fast they come", async () => {
  const { page } = await open();
  await page.click('#title-settings');
  await page.waitForSelector('#settings');
  await page.goBack();
  await page.waitForSelector('#title');
  const length = await page.evaluate(() => history.length);
  await page.evaluate(() => {
    window.arrivals = 0;
    addEventListener('popstate', () => window.arrivals++);
    for (let round = 0; round < 5; round++) {
      for (const id of ['play', 'pause-button', 'restart', 'pause-button', 'quit']) {
        document.getElementById(id)!.click();
      }
    }
    document.getElementById('play')!.click();
  });
  await until(page, 'arrivals === 5 && history.state.index === 1');
  expect(await page.evaluate(() => [history.length, document.body.dataset.phase])).toEqual([
    length,
    'ready',
  ]);
  await travel(page, 'goBack', 'title');
});

test('after a reload, Back and the way out of the editor both lead to the title', async () => {
  const { page } = await open();
  for (const leave of [() => page.goBack(), () => page.click('#editor-exit')]) {
    await page.click('#edit');
    await inPhase(page, 'editing');
    await page.reload();
    await inPhase(page, 'editing');
    await leave();
    await inPhase(page, 'title');
    expect(addressOf(page)).not.toContain('edit');
  }
});

test('Back and Forward move between level links', async () => {
  const { page } = await open(gameHash(SMALL));
  await page.waitForSelector('#board[data-width="7"]');
  await page.evaluate(
    (hash) => (location.hash = hash),
    gameHash({ map: ['####', '#P.#', '####'] }),
  );
  await page.waitForSelector('#board[data-width="4"]');
  await page.goBack();
  await page.waitForSelector('#board[data-width="7"]');
  expect(await page.textContent('#pack-title')).toBe('Ring');
});

test('?edit with a level link opens that level in the editor', async () => {
  const { page } = await open(`?edit${gameHash(SMALL)}`);
  await until(page, `document.getElementById('level-name')?.value === 'Ring'`);
  expect(await rowsOf(page)).toEqual(RING);
});

test("?daily opens the title screen on today's maze", async () => {
  const { page } = await open('?daily');
  await until(
    page,
    `document.getElementById('maze-name').textContent === '${dailyLevel('1970-01-01').name}'`,
  );
  await titleNames(page, dailyLevel('1970-01-01').name!);
});

test('Back leaves a room for the title, which still has its linked maze', async () => {
  const { page } = await openUrl((await serve()).url + gameHash(SMALL));
  await fromMore(page, '#play-online');
  await page.click('#create-room');
  await page.waitForSelector('#room-seats .own');
  await travel(page, 'goBack', 'title');
  expect(await page.textContent('#pack-title')).toBe('Ring');
  expect(await page.getAttribute('#board', 'data-width')).toBe('7');
});

test('an editor that fails to load is reported, and the title screen still works', async () => {
  const { page, errors } = await open();
  await page.route('**/editor*', (route) => route.abort());
  await page.click('#edit');
  await until(page, `document.getElementById('notice').textContent.includes("didn't load")`);
  await page.click('#play');
  await inPhase(page, 'ready');
  expect(errors.splice(0)).not.toEqual([]);
});

test("a page in place of the editor's stylesheet is reported, and the next press tries again", async () => {
  const { page } = await open();
  const signIn = { contentType: 'text/html', body: '<p>Sign in</p>' };
  await page.route('**/editor.css*', (route) => route.fulfill(signIn), { times: 1 });
  await page.click('#edit');
  await until(page, `document.getElementById('notice').textContent.includes("didn't load")`);
  await page.click('#edit');
  await inPhase(page, 'editing');
  expect(await page.isVisible('#game')).toBe(false);
});

test.each(['?daily', '?rules=hunt&level=1', gameHash(SMALL)])(
  'the game of address %# does not return once another is picked',
  async (address) => {
    const { page } = await open(address);
    await openGallery(page);
    await pickGame(page, 'Rush');
    await page.reload();
    await titleNames(page, 'Rush');
    await until(page, `history.state.index === 0 && location.search + location.hash === ''`);
  },
);

test('"Title screen" on a challenge opens the title screen, whatever came before', async () => {
  const { page } = await open();
  await page.click('#title-settings');
  const link = challengeHash(await replayHash(finishedGame(0)), 'ANN');
  await page.evaluate((hash) => (location.hash = hash), link);
  await appears(page, '#challenge');
  await page.click('#leave-challenge');
  await appears(page, '#title');
  expect(addressOf(page)).toBe('?seed=1');
});

test("a reload in a game returns to the title's own entry, with the choices in its address", async () => {
  const { page } = await open('?rules=rush&seed=7');
  await page.click('#edit');
  await inPhase(page, 'editing');
  await press(page, 't');
  await inPhase(page, 'ready');
  await page.reload();
  await inPhase(page, 'editing');
  await until(page, 'history.state.index === 1');
  await travel(page, 'goBack', 'title');
  expect(await page.textContent('#pack-title')).toBe('Rush');

  await press(page, 'Enter');
  await page.reload();
  await until(page, 'history.state.index === 0');
  await inPhase(page, 'title');
});

test('an anchor leaves the game running, and Quit still leads to the title', async () => {
  const { page } = await open();
  await playPresses(page, [], 30);
  await page.evaluate(() => (location.hash = 'notes'));
  await until(page, 'history.state?.index === 2');
  await inPhase(page, 'playing');
  await press(page, 'p ArrowUp Enter');
  await inPhase(page, 'title');
});

test('in a frame, the game leaves the history of the page around it alone', async () => {
  const { page } = await open();
  const site = page.url();
  await page.route('**/host', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<link rel="icon" href="data:,"><iframe width="700" height="560" src="${site}"></iframe>`,
    }),
  );
  await page.goto(new URL('host', site).href);
  const length = await page.evaluate(() => history.length);
  const frame = page.frameLocator('iframe');
  await frame.locator('#play').click();
  await page.evaluate(() => (location.hash = 'comments'));
  await frame.locator('#pause-button').click();
  await frame.locator('#quit').click();
  await frame.locator('#edit').click();
  await frame.locator('#editor').waitFor();
  expect(await page.evaluate(() => [location.hash, history.length])).toEqual([
    '#comments',
    length + 1,
  ]);
  expect(addressOf(page.frames()[1])).toBe('?edit');
});
