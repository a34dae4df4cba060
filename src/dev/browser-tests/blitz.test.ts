import type { Page } from 'playwright-core';
import { botInputs } from '../../bot/bot';
import { Game } from '../../engine/game';
import { timed } from '../../engine/recording';
import { ownPack } from '../../engine/setup';
import { toTicks } from '../../engine/units';
import { blitz } from '../../rules/blitz';
import { PHONE, useFrozenSite } from './frozen-site';
import { runTicks, until } from './fake-clock';
import { onShow, showOf } from './on-show';
import { playPresses } from './play-presses';

const open = useFrozenSite();
const ADDRESS = '?rules=blitz&seed=1';

const openBlitz = async (options?: Parameters<typeof open>[1]) =>
  (await open(ADDRESS, options)).page;

const wallColour = (page: Page) => page.$eval('#walls', (walls) => getComputedStyle(walls).color);

test('refills, the clock and both gauges show as the game has them', async () => {
  const game = new Game({
    rules: blitz,
    pack: ownPack(blitz),
    startLevel: 1,
    seed: 1,
  }).skipOpening();
  const presses = [];
  while (game.state.notes.attack!.speedUps < 2 || game.state.energizerTicks > 0) {
    const inputs = botInputs(game);
    presses.push(...timed(game, inputs));
    game.tick(inputs);
  }
  const page = await openBlitz();
  const cold = await wallColour(page);
  await playPresses(page, presses, game.state.tick);
  expect(await onShow(page)).toEqual(showOf(game));
  expect(await page.innerText('#pace')).toBe(`${game.pace}`);
  expect(await page.innerText('#worth')).toBe('20');
  expect(await page.innerText('#clock')).toMatch(/^2:\d\d$/);
  expect(await wallColour(page)).not.toBe(cold);
  expect(await page.isVisible('#countdown')).toBe(false);
});

test('the last ten seconds are counted over the maze, and lasting wins', async () => {
  const game = new Game({
    rules: blitz,
    pack: ownPack(blitz),
    startLevel: 1,
    seed: 1,
  }).skipOpening();
  const presses = [];
  while (!game.isOver) {
    const inputs = botInputs(game);
    presses.push(...timed(game, inputs));
    game.tick(inputs);
  }
  const page = await openBlitz();
  const playTo = await playPresses(page, presses, game.state.tick - toTicks(4.5));
  expect(await page.locator('#countdown:visible').innerText()).toBe('5');
  await playTo(game.state.tick);
  expect(await onShow(page)).toMatchObject({ phase: 'won', score: game.state.score });
  expect(await page.isVisible('#countdown')).toBe(false);
});

test.each([360, 320])('the maze and the gauges fit an upright phone %i wide', async (width) => {
  const page = await openBlitz({ ...PHONE, viewport: { width, height: 640 } });
  await page.keyboard.press('Enter');
  await until(page, `document.body.dataset.phase === 'ready'`);
  await runTicks(page, toTicks(2));
  for (const part of ['#board', '#gauges', '#clock', '#hud-buttons']) {
    const box = (await page.locator(part).boundingBox())!;
    expect([part, box.x >= 0 && box.x + box.width <= width]).toEqual([part, true]);
  }
});
