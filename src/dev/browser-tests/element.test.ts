import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { listen } from '../../cli/listen';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { axeViolations } from './audit';
import { freezeTime, runTicks, until } from './fake-clock';
import { useBrowser, type VisitOptions } from './harness';
import { GHOST_COLOURS, photograph } from './pixels';

const openUrl = useBrowser();

const RING = `
    #########
    #P..o..G#
    #.#####.#
    #.......#
    #########`;
const SNACK = { name: 'Snack', map: ['######', '#..PF#', '######'], ghosts: [] };
const PACK = { version: 1, lives: 5, levels: [SNACK, { ...SNACK, name: 'Seconds' }] };

/** Two origins: one has only embed.js, and the other is someone else's site. */
const files = new Map<string, string | Buffer>();
const [scriptHost, pageHost] = [0, 1].map(() =>
  createServer((request, response) => {
    const body = files.get(`http://${request.headers.host}${request.url}`);
    const type = request.url!.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type }).end(body);
  }),
);
let scriptUrl: string;
let pageUrl: string;
beforeAll(async () => {
  scriptUrl = `${await listen(scriptHost, 0)}embed.js`;
  pageUrl = await listen(pageHost, 0);
  files.set(scriptUrl, readFileSync(join(process.env.GRIDCHOMP_BUILD!, 'site/embed.js')));
});
afterAll(() => [scriptHost, pageHost].forEach((host) => host.close().closeAllConnections()));

async function openPage(html: string, options: VisitOptions = { before: freezeTime }) {
  files.set(pageUrl, html);
  const visit = await openUrl(pageUrl, { viewport: { width: 900, height: 700 }, ...options });
  const games = await visit.page.locator('grid-chomp').all();
  for (const game of games) await game.locator('#play:visible, #mistakes:visible').waitFor();
  return { ...visit, games };
}

const head = () =>
  `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,"><script src="${scriptUrl}"></script>`;
const open = (body: string, options?: VisitOptions) => openPage(head() + body, options);

const phaseOf = (game: Locator) => game.getAttribute('data-phase');
const valueOf = async (game: Locator, id: string) =>
  Number(await game.locator(`#${id}`).getAttribute('data-value'));
const cellOf = (game: Locator) =>
  game
    .locator('#board .pacman')
    .evaluate((cell) => [...cell.parentElement!.children].indexOf(cell));
const focusedId = (page: Page) => page.evaluate(() => document.activeElement!.id);

const TWO_GAMES = `
  <style>grid-chomp { float: left; width: 400px; height: 300px } body { height: 3000px }</style>
  <input id="search" autofocus>
  <grid-chomp id="one" seed="7">${RING}</grid-chomp>
  <grid-chomp id="two" rules="hunt" seed="7"></grid-chomp>
  <a id="after" href="#after">After</a>
  <script>keys = []; addEventListener('keydown', (event) => keys.push(event.key))</script>`;

test('two games play side by side on a page from another origin, each only while it has the focus', async () => {
  const { page, games, requests, errors } = await open(TWO_GAMES);
  const [one, two] = games;
  expect(await Promise.all(games.map(phaseOf))).toEqual(['title', 'title']);
  expect(await one.getByRole('button').allInnerTexts()).toEqual(['Play']);

  await one.click({ position: { x: 20, y: 100 } });
  await page.keyboard.press('ArrowDown');
  await runTicks(page, OPENING_TICKS + 20);
  expect([await phaseOf(one), await cellOf(one), await valueOf(one, 'score')]).toEqual([
    'playing',
    28,
    20,
  ]);
  expect([await phaseOf(two), await valueOf(two, 'score')]).toEqual(['title', 0]);

  await two.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.press('d');
  await runTicks(page, OPENING_TICKS + 40);
  expect([await phaseOf(one), await cellOf(one)]).toEqual(['paused', 28]);
  expect(await phaseOf(two)).toBe('playing');
  expect(await valueOf(two, 'score')).toBeGreaterThan(0);
  expect(await two.locator('#board').getAttribute('data-width')).toBe('28');
  for (const game of games) {
    const painted = await photograph(page, game.locator('#board'));
    expect(
      painted.cellsOf(GHOST_COLOURS.pink, 0.05).length +
        painted.cellsOf(GHOST_COLOURS.orange, 0.05).length,
    ).toBeGreaterThan(0);
  }

  await one.getByRole('button', { name: 'Resume' }).click();
  expect(await Promise.all(games.map(phaseOf))).toEqual(['playing', 'paused']);
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([pageUrl, scriptUrl]);
  expect(errors.filter((error) => !error.startsWith('Another origin'))).toEqual([]);
});

test("a level's message fits a small box, outlasts the click that starts, and tiles are heard", async () => {
  const map = ['############', '#1~<AaP#.F1#', '############'];
  const message = '<b>Hi</b> '.repeat(20);
  const level = { version: 1, name: 'Tour', ghosts: [], map, message, timeLimit: 9 };
  const json = JSON.stringify(level).replaceAll('<', '&lt;');
  const { page, games } = await open(`
    <script>
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () { window.heard = true; start.call(this) };
    </script>
    <grid-chomp style="width: 240px">${json}</grid-chomp>`);
  const [game] = games;
  const card = game.locator('#message');
  await game.getByRole('button', { name: 'Play' }).click();
  await runTicks(page, 300);
  expect(await card.innerText()).toContain(level.message.trim());
  expect(await card.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  expect([await phaseOf(game), await game.locator('#clock').innerText()]).toEqual([
    'ready',
    '0:09',
  ]);

  await card.click();
  expect(await card.isVisible()).toBe(false);
  await runTicks(page, OPENING_TICKS + 120);
  expect(await phaseOf(game)).toBe('cleared');
  // The element stores nothing, so its card has the time and no medals.
  expect(await game.locator('#clear').innerText()).toMatch(/^0:0\d\s+PAR 0:\d\d$/);
  expect(await page.evaluate('window.heard')).toBe(true);
});

test('the host keeps its focus, its keys and its Tab order', async () => {
  const { page, games } = await open(TWO_GAMES);
  const [one] = games;
  await until(page, 'document.activeElement.id === "search"');
  await page.keyboard.type('wasd pm');
  await page.keyboard.press('Enter');
  expect(await page.inputValue('#search')).toBe('wasd pm');
  expect(await phaseOf(one)).toBe('title');

  await page.keyboard.press('Tab');
  await page.evaluate('keys = []');
  for (const key of ['Escape', 'Enter', 'ArrowDown', 'Space', 's', 'x']) {
    await page.keyboard.press(key);
  }
  expect([await focusedId(page), await phaseOf(one)]).toEqual(['one', 'ready']);
  expect(await page.evaluate('[keys, scrollY]')).toEqual([['Escape', 'Enter', 'x'], 0]);

  await page.keyboard.press('Tab');
  expect([await focusedId(page), await phaseOf(one)]).toEqual(['two', 'paused']);
  await page.keyboard.press('Tab');
  expect(await focusedId(page)).toBe('after');
  await page.keyboard.press('ArrowDown');
  await until(page, 'scrollY > 0');
});

test("it changes nothing of the host's, and the host's styles don't reach into it", async () => {
  const hostState = () => ({
    tags: [document.documentElement, document.head, document.body].map(
      (tag) => tag.cloneNode().outerHTML,
    ),
    elements: document.querySelectorAll('*').length,
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    styles: [document.body, ...document.querySelectorAll('p')].map((element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => style.getPropertyValue(name)).join();
    }),
    stored: localStorage.length + sessionStorage.length + document.cookie.length,
  });
  const body = `<style>grid-chomp { display: block; width: 400px; height: 300px }</style>
    <p id="board" class="ghost dot">Ours</p><grid-chomp>${RING}</grid-chomp>`;
  const bare = await openUrl(
    (files.set(pageUrl, head().replace(scriptUrl, 'data:,') + body), pageUrl),
    {
      viewport: { width: 900, height: 700 },
    },
  );
  const before = await bare.page.evaluate(hostState);
  const { page, games } = await open(body, { before: freezeTime, serviceWorkers: 'allow' });
  const plain = await games[0].screenshot();
  await games[0].click();
  await page.keyboard.press('m');
  await runTicks(page, 900);
  expect(await page.evaluate(hostState)).toEqual(before);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  const loud = `<style>:root { font: italic 40px/3 serif; --body: red; --tint: red; --cell: 1px; --gold: red }
    * { color: red; letter-spacing: 5px; text-transform: lowercase } div, button { display: none }
    p, body { font: 16px serif } </style>`;
  const styled = await open(
    loud + body.replace('</p>', '</p><style>p { font: initial; margin: 16px 0 }</style>'),
  );
  expect((await styled.games[0].screenshot()).equals(plain)).toBe(true);
});

test('a pack from a file is played to victory, and tells the page by events', async () => {
  files.set(`${pageUrl}pack.json`, `\ufeff${JSON.stringify(PACK)}`);
  const { page, games } = await open(`<script>heard = [];
    for (const name of ['start', 'level', 'end']) {
      document.addEventListener('gridchomp-' + name, ({ detail }) => heard.push([name, detail]));
    }</script><grid-chomp src="pack.json" muted></grid-chomp>`);
  await games[0].focus();
  await page.keyboard.press('Enter');
  await runTicks(page, 600);
  expect(await page.evaluate('heard')).toEqual([
    ['start', { score: 0, level: 1, lives: 5 }],
    ['level', { score: 20, level: 2, lives: 5 }],
    ['end', { score: 40, level: 2, lives: 5, won: true }],
  ]);
  expect(await phaseOf(games[0])).toBe('won');
  expect(await games[0].getByText('You win!').isVisible()).toBe(true);
  await page.keyboard.press('Enter');
  expect([await phaseOf(games[0]), await valueOf(games[0], 'score')]).toEqual(['ready', 0]);
});

test('it follows changes to its text and its attributes, and its own buttons work', async () => {
  const { page, games } = await open(`<grid-chomp>${RING}</grid-chomp>`);
  const [game] = games;
  await game.evaluate(
    (element, level) => (element.textContent = level),
    JSON.stringify({ version: 1, ...SNACK }),
  );
  await game.locator('#board[data-width="6"]').waitFor();
  await game.evaluate((element) => {
    element.textContent = '';
    element.setAttribute('rules', 'rush');
  });
  await game.locator('#board[data-width="25"]').waitFor();

  await game.click();
  await game.getByRole('button', { name: 'Mute' }).click();
  expect(await game.getAttribute('muted')).toBe('');
  await game.getByRole('button', { name: 'Pause' }).click();
  expect(await phaseOf(game)).toBe('paused');
  await page.keyboard.press('p');
  expect(await phaseOf(game)).toBe('ready');
});

test.each([
  ['its map', `>${RING.replace('o', '?')}`, /Row 2, column 5/],
  [
    'a level of its pack',
    `>${JSON.stringify({ ...PACK, levels: [SNACK, { map: ['#####', '#P#.#', '#####'] }] })}`,
    /Row 2, column 4.*level 2/,
  ],
  ['its JSON', '>{"version": 1\n"map": []}', /line 1, column 14.*comma expected/],
  ['its rules', ' rules="<b>chess">', /rules="<b>chess" is no rule set/],
  ['its seed', ' seed="-1">', /seed="-1" must be a whole number/],
  ['its src', ' src="gone.json">', /gone.json can't be loaded.*404/],
])('a mistake in %s shows inside it, and nothing starts', async (_, rest, message) => {
  const { games } = await open(`<grid-chomp${rest}</grid-chomp>`);
  expect(await games[0].locator('#mistakes').innerText()).toMatch(message);
  await games[0].click();
  expect(await phaseOf(games[0])).toBe('title');
});

test.each([
  'width: 240px',
  'width: 240px; height: 240px',
  'width: 800px; height: 200px',
  'max-width: 500px; max-height: 260px',
  'display: inline-block',
  'width: 400px; transform: scale(0.6)',
])('the whole game fits in a box of %s', async (style) => {
  const { games } = await open(`<grid-chomp style="${style}"></grid-chomp>`);
  const [game] = games;
  await game.click();
  const box = (await game.boundingBox())!;
  for (const id of ['board', 'score', 'lives', 'level', 'mute-button']) {
    const { x, y, width, height } = (await game.locator(`#${id}`).boundingBox())!;
    const gaps = [
      x - box.x,
      y - box.y,
      box.x + box.width - x - width,
      box.y + box.height - y - height,
    ];
    expect([id, Math.min(...gaps) >= 0]).toEqual([id, true]);
  }
  const board = (await game.locator('#board').boundingBox())!;
  expect(Math.max(board.width / box.width, board.height / box.height)).toBeGreaterThan(0.55);
});

test('a light theme is painted, also over a maze with colours of its own, and axe finds nothing', async () => {
  const { page, games } = await open(
    `<main><h1>Host</h1><grid-chomp style="--gridchomp-background: #fffdf5; --gridchomp-wall: #aa0066;
      --gridchomp-dot: #006644; --gridchomp-text: #222233">${JSON.stringify({ version: 1, colors: { wall: '#3355ff' }, map: RING.trim().split(/\s+/) })}</grid-chomp></main>`,
    { reducedMotion: 'reduce' },
  );
  const { share } = await photograph(page, games[0].locator('#board'));
  expect(share(0, '#aa0066')).toBeGreaterThan(0.03);
  expect(share(28, '#006644')).toBeGreaterThan(0.02);
  expect(share(28, '#fffdf5')).toBeGreaterThan(0.8);
  expect(await axeViolations(page)).toEqual([]);
});

test('a removed one leaves no timer, listener or sound, and plays again when it is put back', async () => {
  const watch = () => {
    const { setInterval, clearInterval, AudioContext } = window;
    window.timers = new Set();
    window.contexts = [];
    window.setInterval = (...given) => {
      const timer = setInterval(...given);
      window.timers.add(timer);
      return timer;
    };
    window.clearInterval = (timer) => (window.timers.delete(timer), clearInterval(timer));
    window.AudioContext = function () {
      window.contexts.unshift(new AudioContext());
      return window.contexts[0];
    };
  };
  const { page } = await open('', { before: (page) => page.addInitScript(watch) });
  const devtools = await page.context().newCDPSession(page);
  const listeners = async () => {
    const expression =
      '[window, document].flatMap((target) => Object.values(getEventListeners(target)).flat()).length';
    return (await devtools.send('Runtime.evaluate', { expression, includeCommandLineAPI: true }))
      .result.value;
  };
  const add = async () => {
    await page.evaluate(
      `document.body.append(window.game ??= document.createElement('grid-chomp'))`,
    );
    await page.locator('#play').waitFor();
    expect(await page.evaluate('timers.size')).toBe(0);
    await page.click('#play');
    await until(page, `game.dataset.phase === 'playing' && contexts[0].state === 'running'`);
    expect(await page.evaluate('timers.size')).toBe(1);
  };
  // The test's own tools add listeners at their first click.
  await page.locator('html').click();
  const before = await listeners();
  for (let round = 0; round < 2; round++) {
    await add();
    expect(await listeners()).toBeGreaterThan(before);
    await page.evaluate('game.remove()');
    await until(page, `contexts.every(({ state }) => state === 'closed')`);
    expect([await page.evaluate('timers.size'), await listeners()]).toEqual([0, before]);
  }
});

test("the manual's 404 page plays", async () => {
  const [, html] = /```html\n(<!doctype.*?)```/s.exec(readFileSync('docs/element.md', 'utf8'))!;
  const { page, games } = await openPage(html.replace(/https:\S+embed\.js/, scriptUrl));
  await games[0].click();
  await runTicks(page, OPENING_TICKS + 30);
  expect(await valueOf(games[0], 'score')).toBeGreaterThan(0);
  while (!['won', 'lost'].includes((await phaseOf(games[0]))!)) await runTicks(page, 600);
  expect(await page.innerText('#message')).toContain(`${await valueOf(games[0], 'score')} points`);
});

test('a flex parent can shrink it', async () => {
  const { games } = await open(
    '<div style="display: flex; flex-direction: column; height: 300px"><grid-chomp style="flex: 1"></grid-chomp></div>',
  );
  expect((await games[0].boundingBox())!.height).toBe(300);
});

test('Escape pauses it, a gamepad resumes it, and a second Escape closes the dialog that it is in', async () => {
  const { page, games } = await open(
    `<dialog id="box"><grid-chomp>${RING}</grid-chomp></dialog><script>box.showModal()</script>`,
  );
  const [game] = games;
  await game.click();
  await page.keyboard.press('Escape');
  expect(await phaseOf(game)).toBe('paused');
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 9 }));
    navigator.getGamepads = () => [{ index: 0, buttons, axes: [] }];
  });
  await runTicks(page, 20);
  expect(await phaseOf(game)).toBe('ready');
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Escape');
  expect(await page.evaluate('box.open')).toBe(false);
});
