import type { Page } from 'playwright-core';
import { Game } from '../../engine/game';
import { ownPack } from '../../engine/setup';
import { gameHash } from '../../formats/game-link';
import { RULE_SETS } from '../../rules/rule-sets';
import { press } from './editor-page';
import { runTicks, until } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { appears, closeGallery, openGallery, openMore, pickGame } from './menus';
import { phaseOf } from './on-show';
import { routeToClear } from './paths';
import { playPresses } from './play-presses';
import { quit, runToEnd, runUntil, SNACKS } from './small-games';

const open = useFrozenSite();

async function openSnacks(pack: object = SNACKS) {
  const { page } = await open(gameHash(pack));
  await until(page, `document.querySelector('#pack-title').textContent === 'Snacks'`);
  await openGallery(page);
  return page;
}

/** Each maze's line under its name, and its medals. */
const cards = (page: Page) =>
  page.$$eval('.maze-card', (all) =>
    all.map(
      (card) => `${card.querySelector('small')!.textContent}. ${card.lastElementChild!.ariaLabel}`,
    ),
  );
const UNPLAYED = ['No score yet. Medals: none', 'Locked. Medals: none', 'Locked. Medals: none'];
const focused = (page: Page) => page.evaluate(() => document.activeElement!.id);

test('a clear earns its medals and unlocks the next maze, even if the player then quits', async () => {
  const page = await openSnacks();
  expect(await cards(page)).toEqual(UNPLAYED);
  await page.click('#maze-1');
  await runUntil(page, 'cleared');
  await quit(page);
  const earned = [
    'Best 20. Medals: Cleared, No life lost, Under par',
    'No score yet. Medals: none',
    'Locked. Medals: none',
  ];
  expect(await cards(page)).toEqual(earned);
  expect(await page.textContent('#picked-record')).toBe('Best 20 · 3 of 9 medals');
  await page.reload();
  await until(page, `document.querySelector('#pack-title')?.textContent === 'Snacks'`);
  await openGallery(page);
  expect(await cards(page)).toEqual(earned);
});

test('a later maze is a choice for one game, and Play still starts at the first', async () => {
  const page = await openSnacks();
  await page.click('#maze-1');
  await runUntil(page, 'cleared');
  await quit(page);
  await page.click('#maze-2');
  expect(await page.textContent('#maze-name')).toBe('Slice');
  await quit(page);
  await closeGallery(page);
  expect(await page.textContent('#pack-record')).toBe('Best 20');
  await page.keyboard.press('Enter');
  expect(await page.textContent('#maze-name')).toBe('Crumb');
});

test('a medal is kept though the network has gone since the title screen', async () => {
  const { page, errors } = await open();
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  const game = new Game({
    rules: RULE_SETS[0],
    pack: ownPack(RULE_SETS[0]),
    startLevel: 1,
    seed: 1,
  }).skipOpening();
  const presses = routeToClear(game);
  await playPresses(page, presses, game.state.tick);
  expect(await phaseOf(page)).toBe('cleared');
  await page.context().setOffline(false);
  await page.reload();
  await openGallery(page);
  expect((await cards(page))[0]).toContain('Medals: Cleared');
  expect(errors.splice(0).join()).toContain('ERR_INTERNET_DISCONNECTED');
});

test("a draft that can't be played doesn't block the title screen", async () => {
  const level = { version: 1, name: 'Sealed', map: ['#####', '#P#.#', '#####'] };
  const saved = JSON.stringify({ version: 1, data: { sealed: { level, savedAt: 1 } } });
  const { page } = await open('', {
    before: (page) =>
      page.addInitScript((text) => (localStorage['gridchomp.levels'] = text), saved),
  });
  await openGallery(page);
  await pickGame(page, 'Sealed');
  await appears(page, '#gallery-notice');
  await closeGallery(page);
  await page.keyboard.press('Enter');
  expect(await phaseOf(page)).toBe('ready');
});

test("a late start counts for its mazes, and not for the whole game's best", async () => {
  const { page } = await open(`?level=2${gameHash(SNACKS)}`);
  await until(page, `document.querySelector('#pack-record').textContent === 'From level 2: Slice'`);
  await page.keyboard.press('Enter');
  await runToEnd(page);
  expect(await page.isVisible('#top-ten')).toBe(false);
  expect(await page.isVisible('#initials')).toBe(true);
  await page.click('#to-title');
  await openGallery(page);
  expect((await cards(page)).map((card) => card.split('.')[0])).toEqual([
    'No score yet',
    'Best 30',
    'Best 40',
  ]);
  expect(await page.textContent('#picked-record')).toBe('6 of 9 medals');
});

test('a practice clear earns and unlocks nothing', async () => {
  const page = await openSnacks();
  await page.click('#practice-switch');
  await page.keyboard.press('Enter');
  await runToEnd(page);
  await page.click('#to-title');
  expect(await cards(page)).toEqual(UNPLAYED);
});

test('an edited maze starts afresh, and the others keep their records', async () => {
  const page = await openSnacks();
  await page.keyboard.press('Enter');
  await runToEnd(page);
  const levels = SNACKS.levels.with(1, { ...SNACKS.levels[1], speed: 0.8 });
  await page.evaluate(
    (hash) => (location.hash = hash),
    gameHash({ ...SNACKS, levels, title: 'Edited' }),
  );
  await until(page, `document.querySelector('#pack-title')?.textContent === 'Edited'`);
  await openGallery(page);
  expect((await cards(page)).map((card) => card.split('.')[0])).toEqual([
    'Best 20',
    'No score yet',
    'Best 40',
  ]);
  expect(await page.textContent('#picked-record')).toBe('6 of 9 medals');
});

test('each mode says how it differs, and the last one picked is remembered', async () => {
  const { page } = await open('');
  await openGallery(page);
  await page.click('#more-modes');
  for (const { id, summary } of RULE_SETS.slice(1)) {
    expect(await page.innerText(`#game-${id} small`)).toBe(summary);
  }
  await pickGame(page, 'Hunt');
  await closeGallery(page);
  await page.reload();
  expect(await page.textContent('#pack-title')).toBe('Hunt');
  await page.goto(`${page.url()}?rules=rush`);
  expect(await page.textContent('#pack-title')).toBe('Rush');
});

test('arrows move as the gallery is laid out, and Back retraces each step', async () => {
  const { page } = await open();
  await openGallery(page);
  await press(page, 'ArrowLeft');
  expect(await focused(page)).toMatch(/^game-/);
  await press(page, 'ArrowDown Enter');
  expect(await focused(page)).toBe('play-picked');
  await press(page, 'ArrowDown');
  await until(page, `document.querySelector('#maze-1')`);
  await page.focus('#maze-1');
  await press(page, 'Enter');
  await runUntil(page, 'playing');
  await page.goBack();
  await appears(page, '#gallery');
  await page.goBack();
  await appears(page, '#title');
  await runTicks(page, 1);
  expect(await phaseOf(page)).toBe('title');
});

test('medals won in another tab show at once', async () => {
  const page = await openSnacks();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await until(other, `document.querySelector('#pack-title').textContent === 'Snacks'`);
  await other.keyboard.press('Enter');
  await runUntil(other, 'cleared');
  await until(page, `!document.querySelector('#maze-2').disabled`);
  expect((await cards(page))[0]).toContain('Cleared');
});

test('the title has few things, and a phone is not offered players at one keyboard', async () => {
  const { page } = await open('', PHONE);
  const labels = await page.$$eval('#title button', (all) =>
    all.map((one) => one.innerText.split(/\s/)[0]),
  );
  expect(labels).toEqual(['Play', 'Daily', 'Mazes', 'Create', 'Scores', 'Settings', 'More']);
  await openMore(page);
  expect([await page.isVisible('#practice'), await page.isVisible('#multiplayer')]).toEqual([
    true,
    false,
  ]);
});
