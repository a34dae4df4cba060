import { times } from 'lodash-es';
import type { Page } from 'playwright-core';
import { Game } from '../../engine/game';
import { gameKey } from '../../formats/content-key';
import { gameHash } from '../../formats/game-link';
import { packOfOne } from '../../formats/pack-of-one';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { dailyLevel } from '../../generator/daily';
import { classic } from '../../rules/classic';
import { finishedGame } from '../testing/finished-games';
import { runTicks } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { appears, titleNames } from './menus';
import { phaseOf } from './on-show';
import { routeToClear } from './paths';
import { playPresses, RETRY_OPENING_TICKS } from './play-presses';
import { runToEnd, SNACKS } from './small-games';

const open = useFrozenSite();

/** How far the end screen would scroll on a phone that is held upright, and on one held sideways. */
async function overflows(page: Page) {
  const found = [];
  for (const viewport of [PHONE.viewport, { width: 844, height: 340 }]) {
    await page.setViewportSize(viewport);
    found.push(
      await page.$$eval('#end, #end-ranks', (parts) =>
        Math.max(...parts.map((part) => part.scrollHeight - part.clientHeight)),
      ),
    );
  }
  return found;
}

test("the fullest end screen fits a phone: a day's challenge, with initials and a whole top ten", async () => {
  const pack = packOfOne(dailyLevel('1970-01-01'));
  const setup = { rules: classic, pack, startLevel: 1, seed: 19700101 };
  const link = challengeHash(await replayHash(finishedGame(0, setup)), 'ANN');
  const { page } = await open(link, PHONE);
  const entries = times(10, (at) => ({ initials: 'WWW', score: at + 1, level: 1, at }));
  const scores = JSON.stringify({ version: 2, data: { [gameKey(setup)]: entries } });
  await page.evaluate((text) => localStorage.setItem('gridchomp.scores', text), scores);
  await appears(page, '#challenge');
  await page.keyboard.press('Enter');
  await runToEnd(page);
  expect(await page.locator('#initials, #verdict, .daily-panel, #top-ten li').count()).toBe(13);
  const lost = await overflows(page);

  const game = new Game(setup).skipOpening();
  const presses = routeToClear(game);
  await page.focus('#again');
  await playPresses(page, presses, game.state.tick, RETRY_OPENING_TICKS);
  await runToEnd(page);
  expect(await phaseOf(page)).toBe('won');
  expect([...lost, ...(await overflows(page))]).toEqual([0, 0, 0, 0]);
});

test("a gamepad's button works the end screen after a touch", async () => {
  const plugIn = () => {
    const pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [pad];
  };
  const before = (page: Page) => page.addInitScript(plugIn);
  const { page } = await open(gameHash(SNACKS), { ...PHONE, before });
  await titleNames(page, 'Snacks');
  await page.tap('#play');
  await runToEnd(page);
  await page.focus('#to-title');
  await page.evaluate(() => (navigator.getGamepads()[0].buttons[0].pressed = true));
  await runTicks(page, 2);
  expect(await phaseOf(page)).toBe('title');
});
