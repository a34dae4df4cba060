import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { Pack } from '../../engine/pack';
import { gameHash } from '../../formats/game-link';
import { gameJson } from '../../formats/game-export';
import { audit, tabTo } from './audit';
import {
  drag,
  drop,
  inPhase,
  linkOf,
  paste,
  press,
  RING,
  rowsOf,
  save,
  savedLevel,
  shows,
  useEditor,
} from './editor-page';
import { freezeTime, runTicks, until } from './fake-clock';
import { PHONE } from './frozen-site';

const open = useEditor();
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-editor-'));
afterAll(() => rmSync(folder, { recursive: true }));

const MARKUP = '</script></grid-chomp><img src=x onerror=alert(1)> */ \'é"';
const DIVE: Pack = {
  version: 1,
  title: 'Deep Dive',
  rules: 'classic',
  levels: [...'ABC'].map((name) => ({ name, ghosts: [], map: RING })),
};

const card = (page: Page, number: number) =>
  page.locator(`#pack-levels > :nth-child(${number}) button`);
const order = async (page: Page) =>
  (await page.locator('#pack-levels .caption > span').allTextContents()).join();

async function middleOfCard(page: Page, number: number) {
  const { x, y, width, height } = (await card(page, number).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragCard(page: Page, from: number, to: number) {
  const [start, end] = [await middleOfCard(page, from), await middleOfCard(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function openWith(pack: Pack, options?: Parameters<typeof open>[1]) {
  const page = await open('?edit', options);
  await paste(page, gameJson(pack));
  return page;
}

/** Draws a ghostless corridor with the palette. Each stroke is a brush and a column. */
async function drawHall(page: Page, opener: string, name: string, strokes: [string, number][]) {
  await page.click(opener);
  await page.fill('#new-width', '9');
  await page.fill('#new-height', '3');
  await page.click('#new-blank');
  for (const [brush, column] of strokes) {
    await page.locator('#brushes > label', { hasText: brush }).click();
    await drag(page, [column, 1]);
  }
  await page.click('#fill-dots');
  await page.fill('#level-name', name);
  await shows(page, '#ghosts-note', 'no ghosts');
}

/** Holds to the left until the game is won, and gives the twist of each maze on the way. */
async function playToVictory(page: Page, host: string) {
  const twists = new Map<string | null, string>();
  await press(page, 'Enter');
  for (let turns = 0; (await page.getAttribute(host, 'data-phase')) !== 'won'; turns++) {
    if (turns === 100) throw new Error('The game was never won.');
    await runTicks(page, 40);
    const level = await page.getAttribute('#level', 'data-value');
    if (twists.has(level)) continue;
    const has = (name: string) => page.locator(`#board .${name}`).count();
    twists.set(level, (await has('teleporter')) ? 'teleporter' : (await has('gate')) ? 'gate' : '');
  }
  const valueOf = async (id: string) => Number(await page.getAttribute(id, 'data-value'));
  return {
    twists: [...twists.values()],
    score: await valueOf('#score'),
    lives: await valueOf('#lives'),
  };
}

test('a pack is drawn and reordered, and won from its link in a clean profile and from its file', async () => {
  const page = await open();
  await drawHall(page, '#open-library', 'Warp', [
    ['Player', 7],
    ['Wall', 4],
    ['Teleport', 5],
    ['Teleport', 3],
  ]);
  await drawHall(page, '#add-level', 'Vault', [
    ['Player', 7],
    ['Key', 5],
    ['Gate', 3],
  ]);
  await drawHall(page, '#add-level', 'Stroll', [['Player', 7]]);
  await dragCard(page, 3, 1);
  await page.click('#move-later');
  await page.click('#undo');
  await page.fill('#pack-title', 'Three Halls');
  await page.fill('#pack-lives', '7');
  expect((await savedLevel(page)).levels.map(({ name, map }) => [name, map[1]])).toEqual([
    ['Stroll', '#......P#'],
    ['Warp', '#..1#1.P#'],
    ['Vault', '#..A.a.P#'],
  ]);
  // Thirteen dots, a key, and the fruit of levels 1 to 3.
  const victory = { twists: ['', 'teleporter', 'gate'], score: 130 + 100 + 900, lives: 7 };

  const friend = await open(await linkOf(page), { before: freezeTime });
  await until(friend, `document.getElementById('pack-heading').innerText.includes('Three Halls')`);
  expect(await playToVictory(friend, 'body')).toEqual(victory);

  const file = join(folder, 'three-halls.html');
  writeFileSync(file, await save(page, '#export-page'));
  const offline = await open(pathToFileURL(file).href, { before: freezeTime });
  expect(await playToVictory(offline, 'grid-chomp')).toEqual(victory);
}, 300_000);

test("every way of sharing keeps text as text and opens again, and the page is the command's", async () => {
  const level = { name: MARKUP, message: MARKUP, ghosts: [{ id: 'red', name: MARKUP }], map: RING };
  const pack = { ...DIVE, title: MARKUP, author: MARKUP, levels: [level, DIVE.levels[0]] };
  const page = await openWith(pack);
  const [json, html] = [await save(page, '#export-json'), await save(page, '#export-page')];
  expect(JSON.parse(json)).toEqual(pack);
  const command = [join(process.env.GRIDCHOMP_BUILD!, 'cli.js'), 'export', '-', '--out', '-'];
  expect(html).toBe(execFileSync(process.execPath, command, { input: json }).toString());

  const [source, link] = [await save(page, '#export-source'), await linkOf(page)];
  await page.click('#export-element');
  await page.waitForSelector('#element-code');
  const code = await page.inputValue('#element-code');
  for (const text of [source, link, code, html]) {
    await drop(page, 'ring', RING.join('\n'));
    await page.waitForSelector('#pack-strip.lone');
    await drop(page, 'shared', text);
    await page.waitForSelector('#pack-levels');
    expect(await savedLevel(page)).toEqual(pack);
  }
  expect(await page.locator('#editor img').count()).toBe(0);
});

test('the keyboard alone duplicates, moves and removes mazes', async () => {
  const page = await openWith(DIVE);
  await tabTo(page, '#duplicate-level');
  await press(page, 'Shift+Tab Shift+Tab Shift+Tab Shift+End Home ArrowRight Shift+ArrowLeft');
  expect(await order(page)).toBe('B,A,C,A copy');
  await press(page, 'Delete');
  expect(await order(page)).toBe('A,C,A copy');
  await press(page, 'Control+z');
  expect(await page.textContent('#pack-levels :focus .caption')).toBe('1 B');
});

test('on a phone a finger drags the maze on show', async () => {
  const page = await openWith(DIVE, PHONE);
  await card(page, 3).tap();
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...numbers] of [
    ['touchStart', 3],
    ['touchMove', 2],
    ['touchMove', 1],
    ['touchEnd'],
  ] as const) {
    const touchPoints = await Promise.all(numbers.map((number) => middleOfCard(page, number)));
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await shows(page, '#pack-news', 'number 1 of 3');
  expect(await order(page)).toBe('C,A,B');
  expect(await page.$eval('#editor', ({ scrollWidth }) => scrollWidth)).toBe(360);
});

test('a maze with an error is named by the bot and by sharing, and the others still playtest', async () => {
  const sealed = { name: 'Sealed', map: ['#####', '#P#.#', '#####'] };
  const page = await openWith({ ...DIVE, levels: DIVE.levels.with(1, sealed) });
  await page.click('#prove-all');
  await shows(page, '#proof-result', /2 of 3.*level 2, "Sealed"/);
  expect(await page.locator('#pack-levels .badge').allTextContents()).toEqual([
    'easy 0.0',
    '1 error',
    'easy 0.0',
  ]);
  await page.check('#export-one');
  await page.click('#export-element');
  await audit(page, '#element-code');
  await page.uncheck('#export-one');
  await page.click('#export-link');
  await shows(page, '#export-remark', /Not shared.*level 2, "Sealed"/);
  expect(await page.inputValue('#level-name')).toBe('Sealed');

  await card(page, 3).click();
  await page.click('#playtest');
  await inPhase(page, 'ready', 'playing');
  expect(await page.getAttribute('#level', 'data-value')).toBe('3');
  await page.goBack();
  await inPhase(page, 'editing');
  await page.reload();
  await inPhase(page, 'editing');
  expect(await page.inputValue('#level-name')).toBe('C');
});

test('two tabs work on different mazes of one pack, and neither loses a stroke', async () => {
  const page = await openWith(DIVE);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await card(other, 3).click();
  await drag(other, [3, 1]);
  await other.click('#move-earlier');
  await shows(page, '#pack-levels > :nth-child(2)', 'C');
  await drag(page, [2, 1]);
  await page.fill('#pack-title', 'Ours');
  await until(other, `document.getElementById('pack-title').value === 'Ours'`);
  expect((await savedLevel(other)).levels.map(({ name, map }) => name + map[1])).toEqual([
    'A#P#..o#',
    'C#P.#.o#',
    'B#P...o#',
  ]);
});

test('a pack from the collection is remixed as a copy, and can lend its mazes to another', async () => {
  const page = await open(gameHash(DIVE));
  await shows(page, '#pack-heading', 'Deep Dive');
  await page.click('#edit');
  await inPhase(page, 'editing');
  await page.click('#remove-level');
  await page.click('#add-level');
  await audit(page, '#whole-games');
  await page.click('#whole-games button');
  expect(await order(page)).toBe('B,C,A,B,C');
});

test('a foreign file of several mazes arrives as a pack', async () => {
  const page = await open();
  const grid = (row: string) => `[[1,1,1,1,1],[1,0,0,0,1],[${row}],[1,0,0,0,1],[1,1,1,1,1]]`;
  await drop(page, 'theirs.js', `easy = ${grid('1,0,1,0,1')};\nhard = ${grid('1,0,1,1,1')};`);
  await audit(page, '#import-all');
  await press(page, 'Enter');
  await card(page, 2).click();
  expect([await page.inputValue('#pack-title'), (await rowsOf(page))[2]]).toEqual([
    'theirs',
    '#.###',
  ]);
});

test("the mazes that are left out of someone else's file are counted, before and after it is opened", async () => {
  const page = await open();
  const grid = '[[1,1,1,1,1],[1,0,0,0,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]';
  await drop(page, 'theirs.js', `mazes = [${Array(53).fill(grid)}];`);
  await shows(page, '#import-problems', '3 mazes are left out');
  await page.getByRole('button', { name: 'Use these 50 as a pack' }).click();
  await shows(page, '#editor-notice', '3 mazes are left out');
  expect((await savedLevel(page)).levels).toHaveLength(50);
});

test("a maze's message, clock, speed, par, background and ghosts' looks reach its file", async () => {
  const page = await open();
  await paste(page, RING.join('\n'));
  const fields = { message: 'Run!', 'time-limit': '30', speed: '1.5', par: '12' };
  for (const [name, value] of Object.entries(fields)) await page.fill(`#level-${name}`, value);
  await page.getByLabel('Background colour', { exact: true }).fill('#102030');
  await page.click('#level-ghosts button');
  await page.fill('#ghost-name', 'Eel');
  await page.getByLabel('Colour', { exact: true }).fill('#00ffaa');
  const saved = await savedLevel(page);
  expect(saved).toMatchObject({ message: 'Run!', timeLimit: 30, speed: 1.5, parSeconds: 12 });
  expect([saved.colors, saved.cast]).toEqual([
    { background: '#102030' },
    { red: { name: 'Eel', color: '#00ffaa' } },
  ]);
});

test("a pack's own text in its pane asks whether to replace the pack or add to it", async () => {
  const page = await openWith(DIVE, { permissions: ['clipboard-read', 'clipboard-write'] });
  const text = gameJson(DIVE).replace('"B"', '"New"');
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.focus('#map-source');
  await press(page, 'Control+v Escape');
  expect([await order(page), await rowsOf(page)]).toEqual(['A,B,C', RING]);
  await press(page, 'Control+v');
  await page.click('#replace-pack');
  expect(await order(page)).toBe('A,New,C');
  await page.fill('#map-source', gameJson(DIVE));
  await page.click('#add-to-pack');
  expect(await order(page)).toBe('A,New,C,A,B,C');
});

test('a removed maze can be brought back after a look at another level', async () => {
  const page = await openWith(DIVE);
  await card(page, 2).click();
  await press(page, 'Delete');
  await drop(page, 'ring', RING.join('\n'));
  await page.waitForSelector('#pack-strip.lone');
  await page.click('#open-library');
  await page.locator('#my-levels button', { hasText: 'Deep Dive' }).click();
  expect(await order(page)).toBe('A,C');
  await press(page, 'Control+z');
  expect(await order(page)).toBe('A,B,C');
});

test('past the limit on history writes the editor goes on, and a reload keeps its place', async () => {
  const page = await openWith(DIVE);
  const refuseWrites = () =>
    page.evaluate(() => {
      history.pushState = history.replaceState = () => {
        throw new DOMException('More than 100 times per 10 seconds', 'SecurityError');
      };
    });
  await refuseWrites();
  await card(page, 2).click();
  await card(page, 3).click();
  expect(await page.inputValue('#level-name')).toBe('C');
  await page.reload();
  await inPhase(page, 'editing');
  expect(await page.inputValue('#level-name')).toBe('C');

  await refuseWrites();
  await card(page, 2).click();
  await page.click('#playtest');
  await inPhase(page, 'ready', 'playing');
  await page.evaluate('delete history.pushState, delete history.replaceState');
  await until(page, 'history.state.index === 1 && history.state.startLevel === 2');
  await page.goBack();
  await inPhase(page, 'editing');
});
