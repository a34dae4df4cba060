import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { map, partition } from 'lodash-es';
import type { Page } from 'playwright-core';
import { type Bot, builtinBot, createGame, type GhostTarget } from '../../embed/library/library';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Playback } from '../../formats/replay/playback';
import { readReplayText } from '../../formats/replay/replay-file';
import { hashOf, replayHash } from '../../formats/replay/replay-link';
import { dailyPack } from '../../formats/daily-pack';
import { freezeTime, runTicks, until } from './fake-clock';
import { useBrowser, useHost } from './harness';

const openUrl = useBrowser();
const { sites, urlOf } = useHost();

const MAP = [
  '###########',
  '#P...o...G#',
  '#.###.###.#',
  '#.........#',
  '#.###.###.#',
  '#........G#',
  '###########',
];
const SNACK = { map: ['######', '#..PF#', '######'], ghosts: [] };
const PACK = { version: 1, lives: 2, levels: [{ ...SNACK, message: 'Eat.' }, { map: MAP }] };
const EMBED = '<script src="embed.js"></script>';
const LISTEN = `<script>
  heard = [];
  for (const name of ['start', 'score', 'level', 'end']) {
    addEventListener('gridchomp-' + name, ({ detail }) => heard.push({ name, ...detail }));
  }</script>`;

/** It depends on the tick, so asking it at any other moment gives another game. */
const ghostTarget: GhostTarget = (game, index) => {
  const { tick, pacman, width } = game.report();
  return index === 0 ? { x: pacman.cell % width, y: tick % 7 } : undefined;
};

function playInNode(bot: Bot, seed: number) {
  const game = createGame({ pack: PACK, seed, ghostTarget });
  while (!game.isOver) game.step(bot(game));
  return game;
}

async function open(body: string, files: Record<string, string> = {}) {
  const built = (path: string) => readFileSync(join(process.env.GRIDCHOMP_BUILD!, path));
  const head = '<!doctype html><title>Class</title><link rel="icon" href="data:,">';
  const texts = Object.entries({ ...files, 'index.html': head + LISTEN + body });
  sites.class = new Map([
    ['embed.js', built('site/embed.js')],
    ['library.js', built('library.js')],
    ...texts.map(([name, text]) => [name, Buffer.from(text)] as const),
  ]);
  return openUrl(urlOf('class/'), { before: freezeTime, viewport: { width: 500, height: 500 } });
}

async function runUntil(page: Page, isSo: string) {
  for (let ticks = 0; !(await page.evaluate(isSo)); ticks += 200) {
    if (ticks > 10_000) throw new Error(`Never happened: ${isSo}`);
    await runTicks(page, 200);
  }
}

const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a bot and a ghostTarget play the same game as in Node, with routes on and without the focus', async () => {
  const asked: number[] = [];
  const inNode = playInNode((game) => (asked.push(game.report().tick), builtinBot(game)), 5);
  const { page, errors } = await open(
    `<input id="notes"><grid-chomp id="game" src="pack.json" seed="5" routes></grid-chomp>
    <script>
      notes.focus();
      asked = [];
      game.ghostTarget = ${ghostTarget};
      game.bot = (shown) => (asked.push(shown.report().tick), builtinBot(shown));
    </script>
    ${EMBED}
    <script>game.start(); early = game.report()</script>
    <script type="module">import { builtinBot } from './library.js'; window.builtinBot = builtinBot</script>`,
    { 'pack.json': JSON.stringify(PACK) },
  );
  await until(page, 'heard.length > 0');
  expect(await page.evaluate('[early, document.activeElement.id]')).toEqual([null, 'notes']);

  // Nobody puts the first level's message away, and neither keys nor the focus disturb the bot.
  await runUntil(page, 'game.report().level === 2');
  await page.click('#game');
  await page.keyboard.press('ArrowDown');
  await page.click('#notes');
  await page.evaluate(`dispatchEvent(new Event('blur'))`);
  await setHidden(page, true);
  const held = await page.evaluate('game.report()');
  await runTicks(page, 30);
  expect(await page.evaluate('game.report()')).toEqual(held);
  await setHidden(page, false);
  await runUntil(page, `heard.at(-1).name === 'end'`);

  const { score, level, lives, phase } = inNode.report();
  expect(await page.evaluate('[game.report(), asked]')).toEqual([inNode.report(), asked]);
  const heard = await page.evaluate<{ name: string; score: number }[]>('heard');
  const scores = new Set<number>();
  const playback = new Playback(readReplayText(inNode.replay()));
  while (!playback.isDone) scores.add(playback.run(1).state.score);
  const [changes, others] = partition(heard, { name: 'score' });
  expect([0, ...map(changes, 'score')]).toEqual([...scores]);
  expect(map(others, 'name')).toEqual(['start', 'level', 'end']);
  expect(heard.at(-1)).toEqual({ name: 'end', score, level, lives, won: phase === 'won' });
  expect(errors).toEqual([]);
});

test('a script drives it from its first line and from its events, and its slips are named', async () => {
  const { page, errors } = await open(`${EMBED}<body><script>
    game = document.createElement('grid-chomp');
    game.steer('down');
    game.start();
    game.textContent = ${JSON.stringify(MAP.join('\n'))};
    document.body.append(game);
    first = game.report();
    game.addEventListener('gridchomp-score', () => game.pause(), { once: true });
  </script>`);
  expect(await page.evaluate('first')).toMatchObject({ phase: 'ready', width: 11 });
  await runTicks(page, OPENING_TICKS + 30);
  expect(
    await page.evaluate('[game.dataset.phase, game.report().score, game.report().pacman]'),
  ).toEqual(['paused', 10, { cell: 23, facing: 'down' }]);

  const refusals = await page.evaluate(`
    [() => game.steer('north'), () => game.steer(), () => (game.bot = 'left')].map((slip) => {
      try { slip() } catch (error) { return String(error) }
    })`);
  expect(refusals).toEqual([
    expect.stringMatching(/^TypeError: The direction can't be "north"/),
    expect.stringMatching(/^TypeError: steer needs a direction/),
    'TypeError: bot must be a function or null, not "left".',
  ]);

  // The marker follows the function at once, between junctions, and goes back when it is cleared.
  const marker = () =>
    page
      .locator('.ghost-routes .target')
      .first()
      .evaluate(({ style }) => ['--x', '--y'].map((name) => style.getPropertyValue(name)).join());
  await page.evaluate(`game.toggleAttribute('routes')`);
  const own = await marker();
  await page.evaluate(
    'game.ghostTarget = (shown) => ({ x: 5, y: (shown.report().pacman.cell - 1) / 11 })',
  );
  expect(await marker()).toBe('5,2');
  await page.evaluate('game.start()');
  await runTicks(page, 8);
  expect(await marker()).toBe('5,3');
  await page.evaluate('game.pause(); game.ghostTarget = null');
  expect(await marker()).toBe(own);
  await page.evaluate(`game.toggleAttribute('routes')`);
  expect(await page.locator('.ghost-routes').count()).toBe(0);

  for (const [slip, heading, cause] of [
    [`game.bot = () => { throw new Error('<b>Oops') }`, 'bot', 'Error: <b>Oops'],
    // The function outlasts a move and a new text.
    [`document.body.prepend(game); game.append(' ')`, 'bot', 'Error: <b>Oops'],
    [`game.bot = () => 'north'`, 'bot', `The bot's direction can't be "north"`],
    ['game.bot = null; game.ghostTarget = () => 7', 'ghostTarget', 'It returned 7.'],
  ]) {
    await page.evaluate(`${slip}; game.start()`);
    await runTicks(page, OPENING_TICKS + 5);
    expect(await page.innerText('#fault h2')).toBe(`The ${heading} stopped the game`);
    expect(await page.innerText('#fault p')).toContain(cause);
    expect(errors.splice(0)).toEqual([expect.stringContaining(cause)]);
  }

  await page.evaluate(`
    game.ghostTarget = null;
    game.textContent = ${JSON.stringify(JSON.stringify({ version: 1, ...SNACK }))};
    game.addEventListener('gridchomp-end', () => game.start(), { once: true });
    heard = [];
    game.start()`);
  await runTicks(page, 600);
  expect(await page.evaluate(`heard.map(({ name }) => name).join(' ')`)).toBe(
    'start score score end start score score end',
  );
});

test('it plays a replay from a file, its text or a link, and says what is wrong with a bad one', async () => {
  const inNode = playInNode(builtinBot, 2);
  const text = inNode.replay();
  const { page, errors } = await open(
    `${EMBED}<grid-chomp id="game" src="run.json" routes></grid-chomp>
    <script>game.bot = game.ghostTarget = () => { throw new Error('Asked') }</script>`,
    { 'run.json': text },
  );
  await page.getByRole('button', { name: 'Play the replay' }).click();
  await runTicks(page, OPENING_TICKS);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('p');
  expect(await page.getAttribute('#game', 'data-phase')).toBe('paused');
  await page.evaluate('game.start()');
  await runUntil(page, `heard.at(-1).name === 'end'`);
  expect(await page.evaluate('game.report()')).toEqual(inNode.report());
  expect(await page.innerText('#result')).toMatch(/^Game (won|over)$/i);

  const give = async (given: string) => {
    await page.evaluate(
      `game.removeAttribute('src'); game.textContent = ${JSON.stringify(given)}; heard = []`,
    );
    await page.locator('#play:visible, #mistakes:visible').waitFor();
  };
  const short = createGame({ level: { map: MAP } });
  short.step('down');
  const replay = readReplayText(short.replay());
  for (const [given, ending] of [
    [`https://example.com/${await replayHash(replay)}`, 'End of the replay'],
    [short.replay().replace('"score": 10', '"score": 99'), "This replay doesn't end as it claims"],
  ]) {
    await give(given);
    await page.evaluate('game.start()');
    await runTicks(page, OPENING_TICKS + 30);
    expect(await page.innerText('#card')).toMatch(new RegExp(`^${ending}\\s+Play again$`));
    expect(await page.evaluate('game.report()')).toEqual(short.report());
  }

  const daily = { ...replay, setup: { ...replay.setup, pack: dailyPack('2026-03-01') } };
  for (const [given, message] of [
    [text.slice(0, -40), 'The replay is cut off'],
    [text.replace('"version": 3', '"version": 99'), 'from a newer Gridchomp'],
    [hashOf(daily), "Give the element the replay's file"],
  ]) {
    await give(given);
    expect(await page.innerText('#mistakes')).toContain(message);
  }
  expect(errors).toEqual([]);
});

test('a pause leaves the routes uncovered, and confetti stays in the element', async () => {
  const { page } = await open(
    `${EMBED}<grid-chomp id="game" routes style="width: 240px">${JSON.stringify({ version: 1, ...SNACK })}</grid-chomp>
    <script>game.start(); game.pause()</script>`,
  );
  const boxOf = async (selector: string) => (await page.locator(selector).boundingBox())!;
  const button = await boxOf('#play');
  expect(button.y + button.height).toBeLessThanOrEqual((await boxOf('#board')).y);
  await page.evaluate(`game.removeAttribute('routes')`);
  expect(await page.innerText('#result')).toBe('Paused');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.evaluate(`game.steer('left'); game.start()`);
  await runUntil(page, `heard.at(-1).name === 'end'`);
  expect(await boxOf('.confetti')).toEqual(await boxOf('grid-chomp'));
});

test("the lesson's page plays its two modules", async () => {
  // The tests' host knows no type for .mjs.
  const lesson = readFileSync('docs/ghosts-and-bots.md', 'utf8').replaceAll('.mjs', '.js');
  const saved = [...lesson.matchAll(/Save this as `(.*?)`.*?```js\n(.*?)```/gs)];
  const [, html] = /```html\n(.*?)```/s.exec(lesson)!;
  const { page, errors } = await open(
    html.replace('node_modules/gridchomp/dist/site/', ''),
    Object.fromEntries(saved.map(([, name, code]) => [name, code])),
  );
  await runTicks(page, OPENING_TICKS + 60);
  expect(Number(await page.innerText('#score'))).toBeGreaterThan(0);
  expect(await page.locator('.ghost-routes .target').count()).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test("the manual's agent plays as soon as its page opens", async () => {
  const [, html] = /```html\n(<!doctype[^`]*?\.bot = .*?)```/s.exec(
    readFileSync('docs/element.md', 'utf8'),
  )!;
  const { page, errors } = await open(html.replace(/https:\S+embed\.js/, 'embed.js'));
  await runTicks(page, OPENING_TICKS + 60);
  expect(Number(await page.innerText('output'))).toBeGreaterThan(0);
  expect(await page.locator('.ghost-routes .target').count()).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});
