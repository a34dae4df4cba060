import type { Page } from 'playwright-core';
import { Game } from '../../engine/game';
import { choiceOf, setupFor } from '../../page/picking/choice';
import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { makeReplay } from '../../formats/replay/make-replay';
import { shortHashOf } from '../../formats/replay/replay-link';
import { dailyTwist } from '../../generator/daily';
import { site } from '../../site';
import { dailySetup } from '../testing/daily-proofs';
import { finishedGame } from '../testing/finished-games';
import { plughole } from '../testing/samples/plughole';
import { audit, holdClock, tabTo, wind } from './audit';
import { CLIPBOARD, copiedText } from './clipboard';
import { PHONE, useFrozenSite } from './frozen-site';
import { useSite } from './harness';
import { titleNames } from './menus';
import { phaseOf } from './on-show';
import { routeToClear } from './paths';
import { playPresses } from './play-presses';
import { runToEnd, SNACKS } from './small-games';

const openFrozen = useFrozenSite();
const open = useSite();

const actions = async (page: Page) =>
  (await page.locator('#end button:visible').allInnerTexts()).map((text) =>
    text.replace(/\s*Enter$/, ''),
  );

async function windToEnd(page: Page) {
  while (!(await page.isVisible('#end'))) await wind(page, 200);
  await wind(page, 60);
}

test('game over offers the maze that was reached, and Share opens and closes by keys', async () => {
  const trap = { version: 1, name: 'Trap', map: ['#######', '#G P .#', '#######'] } as const;
  const pack = { ...SNACKS, lives: 1, levels: [SNACKS.levels[0], trap] };
  const { page } = await open(gameHash(pack), { ...PHONE, before: holdClock });
  await titleNames(page, 'Snacks');
  await page.click('#play');
  await windToEnd(page);
  expect(await actions(page)).toEqual([
    'Retry maze 2',
    'Share',
    'Start over',
    'Watch replay',
    'Title screen',
  ]);
  await audit(page, '#end');
  await tabTo(page, '#open-share');
  expect(await page.isVisible('#send-challenge:focus')).toBe(true);
  await audit(page, '#end.sharing');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await wind(page, 1);
  expect(await page.getAttribute('#level', 'data-value')).toBe('2');
  await windToEnd(page);
  await page.click('#again');
  await wind(page, 1);
  expect(await page.getAttribute('#level', 'data-value')).toBe('1');
});

test("the daily's Share has its result first, signed with the initials typed there", async () => {
  const { page } = await open('?daily', { ...CLIPBOARD, before: holdClock });
  await page.click('#play');
  await windToEnd(page);
  expect(await actions(page)).toEqual(['Play again', 'Share', 'Watch replay', 'Title screen']);
  await page.click('#open-share');
  expect(await actions(page)).toEqual([
    'Copy result',
    'Challenge a friend',
    'Copy replay link',
    'Save file',
    'Back',
  ]);
  await page.keyboard.type('zed');
  await page.click('#copy-result');
  await page.getByText('Your result is copied.').waitFor();
  expect(await copiedText(page)).toMatch(/^Gridchomp daily .*&challenge=1\.ZED$/s);
});

test("a twist's challenge says its name and rule, keeps the name in view, and Share puts the answer first", async () => {
  const day = '2027-01-06';
  const { name, rule } = dailyTwist(day)!;
  const run = makeReplay(finishedGame(0, dailySetup(day)));
  const { page } = await open(challengeHash(shortHashOf(run), 'ANN'), {
    before: async (page) => {
      await page.addInitScript((now) => (Date.now = () => now), Date.parse(day));
      await holdClock(page);
    },
  });
  expect(await page.innerText('#challenge-game')).toContain(`${name}. ${rule}`);
  await page.click('#beat-it');
  await page.waitForSelector('#message');
  await page.keyboard.press('x');
  await windToEnd(page);
  expect(await page.locator('#maze-name, #end-twist').allTextContents()).toEqual([name, name]);
  await page.click('#open-share');
  expect((await actions(page)).slice(0, 2)).toEqual(['Send your answer', 'Copy result']);
  expect(await page.isVisible('#send-challenge.primary:focus')).toBe(true);
});

test("a campaign's victory shows its mazes, and leads to the next campaign", async () => {
  const { levels } = site.packs.classic;
  const setup = setupFor({ ...choiceOf(site.packs.classic), startLevel: levels.length, seed: 1 });
  const game = new Game(setup).skipOpening();
  const presses = routeToClear(game);
  const { page } = await openFrozen(`?level=${levels.length}&seed=1`);
  await playPresses(page, presses, game.state.tick);
  await runToEnd(page);
  expect(await phaseOf(page)).toBe('won');
  expect(await page.innerText('#end-remark')).toContain('You cleared the last maze');
  expect(await page.locator('#end.grand .thumbnail').count()).toBe(levels.length);
  expect((await actions(page)).slice(0, 3)).toEqual(['Next: Twists', 'Share', 'Play again']);
  await page.click('#next-game');
  await titleNames(page, 'Twists');
});

test('an answer opens on a campaign that its link only names', async () => {
  const run = makeReplay({ ...finishedGame(0, { pack: plughole }), assisted: true });
  const first = { initials: '<b>', score: run.result.score, assisted: true };
  const link = challengeHash(shortHashOf(run), 'BO', first);
  const { page } = await open(link, { ...PHONE, before: holdClock });
  // On a game's own background, the page promises the contrast of level AA.
  await audit(page, '#challenge', ['color-contrast-enhanced']);
  expect(await page.innerText('#challenge')).toMatch(
    /<b>.*The link claims a dead heat\..*lowered Speed.*with help.*Plughole/s,
  );
});
