import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { blitz } from '../../rules/blitz';
import { findRevision } from '../../rules/revisions';
import { finishedGame } from '../testing/finished-games';
import { CLIPBOARD, copiedText, copyOnlyInClicks } from './clipboard';
import { runTicks, until } from './fake-clock';
import { idleGame, PHONE, useFrozenSite } from './frozen-site';
import { appears } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { overlapsAtEverySize } from './overlaps';
import { playUntil } from './paths';
import { playPresses } from './play-presses';
import { runToEnd, runUntil, SNACKS } from './small-games';

const open = useFrozenSite();

/** Left alone, the eater gets the one dot on its left. Steered right, it gets all four in time. */
const HALL = {
  version: 1,
  name: 'Hall',
  timeLimit: 10,
  ghosts: [],
  map: ['#######', '#.P...#', '#F#####', '#######'],
} as const;

/** Opens a link in a profile that has stored nothing. */
const follow = async (link: string) => (await open(link.slice(link.indexOf('#')), CLIPBOARD)).page;

async function send(page: Page, initials: string) {
  await page.fill('#initials', initials);
  await page.click('#open-share');
  await page.click('#send-challenge');
  await until(page, `document.querySelector('#replay-remark').textContent`);
  return copiedText(page);
}

test('a challenge is sent, beaten in a clean profile, and answered', async () => {
  const sender = await follow(gameHash(HALL));
  await until(sender, `document.querySelector('#pack-title').textContent === 'Hall'`);
  await sender.keyboard.press('Enter');
  await runToEnd(sender);

  const friend = await follow(await send(sender, 'ann'));
  await appears(friend, '#challenge');
  expect(await friend.textContent('#challenge-heading')).toBe('ANN challenges you');
  expect(await friend.textContent('#challenge-score')).toBe('10');
  await friend.keyboard.press('Enter');
  await friend.keyboard.press('ArrowRight');
  await runTicks(friend, 120);
  expect(await friend.innerText('#hud dl')).toMatch(/SCORE\s+30\s+ANN\s+10\s/);
  expect(await friend.textContent('#rival-goal')).toBe('Past 10');
  // The rival has been over the dot on the left, which is still there for the player.
  expect(await friend.locator('#board .dot').count()).toBe(1);
  await friend.keyboard.press('ArrowLeft');
  await runToEnd(friend);
  expect(await friend.textContent('#verdict')).toBe('You beat ANN by 30!');

  const answer = await send(friend, 'bo');
  expect(await friend.innerText('#send-challenge')).toBe('Send your answer');
  await friend.goto(answer.replace('answers=10.', 'answers=20.'));
  await appears(friend, '#challenge');
  expect(await friend.innerText('#challenge')).toMatch(
    /unchecked.*The link claims that BO wins by 20\..*no record of the 20/s,
  );
  expect(await friend.locator('#challenge .crown').count()).toBe(0);

  await sender.goto(answer);
  await appears(sender, '#challenge');
  expect(await sender.innerText('#challenge')).toMatch(
    /BO ANSWERS\s+ANN\s+10\s+Challenge\s+BO\s+40\s+Answer\s+BO wins by 30\..*Your best is 10\..*Go again/s,
  );
  await sender.keyboard.press('Enter');
  await runToEnd(sender);
  expect(await sender.textContent('#verdict')).toBe('BO wins by 30, with 40.');
});

test.each([
  ['only within a click, as in Safari', copyOnlyInClicks],
  [
    'with no ClipboardItem, as in Firefox 115',
    (page: Page) => page.addInitScript('delete ClipboardItem'),
  ],
])('a challenge is copied where the clipboard works %s', async (_, restrict) => {
  const page = await follow(gameHash(HALL));
  await restrict(page);
  await page.reload();
  await until(page, `document.querySelector('#pack-title').textContent === 'Hall'`);
  await page.keyboard.press('Enter');
  await runToEnd(page);
  expect(await send(page, 'ann')).toMatch(/#replay=.+&challenge=1\.ANN$/);
});

test('the rival touches nothing: the game goes just as it would alone', async () => {
  const page = await follow(challengeHash(await replayHash(finishedGame(900)), 'BOT'));
  await appears(page, '#challenge');
  await playPresses(page, [], 300);
  expect(await onShow(page)).toEqual(showOf(playUntil([], ({ state }) => state.tick === 300)));
  expect(Number(await page.textContent('#rival-score'))).toBeGreaterThan(idleGame().state.score);
  const opacity = await page.$eval('.rival-layer', (layer) => getComputedStyle(layer).opacity);
  expect(opacity).toBe('0.5');
});

test('a rival who is ahead waits, so that the two start each maze together', async () => {
  const page = await follow(challengeHash(await replayHash(finishedGame(0, { pack: SNACKS })), ''));
  await appears(page, '#challenge');
  expect(await page.textContent('#challenge-heading')).toBe('A friend challenges you');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await runUntil(page, 'dying');
  await runUntil(page, 'cleared');
  expect(await page.textContent('#rival-score')).toBe('20');
  await runUntil(page, 'ready');
  await runUntil(page, 'cleared');
  expect([await page.textContent('#score'), await page.textContent('#rival-score')]).toEqual([
    '50',
    '50',
  ]);
  await runToEnd(page);
  expect(await page.textContent('#verdict')).toBe('A dead heat with your rival.');
});

test('Watch plays the run, and Back leads to the challenge and then to the title', async () => {
  const page = await follow(readFileSync('src/formats/replay/fixtures/challenge-v1.txt', 'utf8'));
  await appears(page, '#challenge');
  await page.click('#watch-challenge');
  await page.click('#replay-beat');
  await appears(page, '#rival-goal');
  expect(await page.textContent('.rival-figure dt')).toBe('ZË&');
  await page.goBack();
  await appears(page, '#replay-bar');
  await page.goBack();
  await appears(page, '#challenge');
  expect(await page.locator('.rival-figure, .rival-layer, #rival-goal').count()).toBe(0);
  await page.keyboard.press('Escape');
  await appears(page, '#title');
  expect(page.url()).not.toContain('#');
});

test("a replay link of revision 1 can be beaten too, and the answer counts under today's rules", async () => {
  const old = finishedGame(300, { rules: findRevision('classic', 1) });
  const page = await follow(await replayHash(old));
  await appears(page, '#replay-beat');
  await page.click('#replay-beat');
  await appears(page, '#rival-goal');
  expect(await page.textContent('#rival-goal')).toBe(`Beat ${old.score}`);
  await runToEnd(page);
  expect(await page.textContent('#top-ten li')).toBe(`??? ${idleGame().state.score}`);
});

test('a link that arrives during a game asks first', async () => {
  const { page } = await open();
  const link = await replayHash(finishedGame(0));
  const arrive = async () => {
    await page.evaluate((hash) => (location.hash = hash), link);
    await appears(page, '#open-link');
  };
  await playPresses(page, [], 60);
  const before = await onShow(page);
  await arrive();
  await page.keyboard.press('Enter');
  await until(page, `location.hash === ''`);
  expect([await phaseOf(page), await onShow(page)]).toEqual(['playing', before]);
  await arrive();
  await page.click('#open-link');
  await appears(page, '#replay-bar');
});

test('on a phone, a blitz challenge keeps clear of the gauges, and its replay names its player', async () => {
  const link = challengeHash(await replayHash(finishedGame(9000, { rules: blitz })), 'ANN');
  const { page } = await open(link, PHONE);
  await appears(page, '#challenge');
  await page.click('#watch-challenge');
  expect(await page.innerText('.replay-caption')).toBe('ANN: Blitz replay');
  expect(await page.$eval('.replay-caption', (box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.click('#replay-beat');
  await appears(page, '#rival-goal');
  await runTicks(page, 200);
  expect(await overlapsAtEverySize(page)).toEqual([]);
});
