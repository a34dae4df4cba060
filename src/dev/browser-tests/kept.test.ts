// What a screen says about a game is what the browser keeps of it.
import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { finishedGame } from '../testing/finished-games';
import { CLIPBOARD, copiedText } from './clipboard';
import { runTicks, until } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import type { VisitOptions } from './harness';
import { appears, openGallery, openMazes, openScores, practise, titleNames } from './menus';
import { phaseOf } from './on-show';
import { playPresses } from './play-presses';
import { runToEnd, runUntil, SNACKS } from './small-games';

const open = useFrozenSite();

async function openSnacks(options?: VisitOptions) {
  const { page } = await open(gameHash(SNACKS), options);
  await titleNames(page, 'Snacks');
  return page;
}

async function slowDown(page: Page, settingsButton: string) {
  await page.click(settingsButton);
  await appears(page, '#speed');
  await page.selectOption('#speed', '80');
  await page.click('#close-settings');
}

async function medalsOnNextCard(page: Page) {
  await runUntil(page, 'cleared');
  await appears(page, '#clear');
  return page.locator('#clear i.won').count();
}

async function medalsInGallery(page: Page) {
  await page.click('#to-title');
  await openGallery(page);
  return page.locator('#maze-cards i.won').count();
}

test('practice shows no medal, and gives none', async () => {
  const page = await openSnacks();
  await practise(page);
  expect(await medalsOnNextCard(page)).toBe(0);
  await runToEnd(page);
  expect(await page.innerText('#run-figures')).not.toContain('Medals');
  expect(await medalsInGallery(page)).toBe(0);
  expect(await openMazes(page)).toEqual(['1. Crumb']);
});

test('a clear at a lowered Speed unlocks the next maze for good, and gives no medal', async () => {
  const page = await openSnacks();
  await slowDown(page, '#title-settings');
  await page.keyboard.press('Enter');
  expect(await medalsOnNextCard(page)).toBe(0);
  await page.reload();
  await titleNames(page, 'Snacks');
  await openGallery(page);
  expect(await openMazes(page)).toEqual(['1. Crumb', '2. Slice']);
  expect(await page.locator('#maze-cards i.won').count()).toBe(0);
});

test('a replay shows no medal', async () => {
  const { page } = await open(await replayHash(finishedGame(0, { pack: SNACKS })));
  await appears(page, '#replay-bar');
  while (!(await page.isVisible('#clear'))) await runTicks(page, 30);
  expect(await page.locator('#clear i').count()).toBe(0);
});

test('a game that is slowed in a pause keeps what it had earned, and says just that', async () => {
  const page = await openSnacks();
  await page.keyboard.press('Enter');
  expect(await medalsOnNextCard(page)).toBe(3);
  await runUntil(page, 'ready');
  await page.keyboard.press('p');
  await slowDown(page, '#pause-settings');
  await page.click('#resume');
  expect(await medalsOnNextCard(page)).toBe(0);
  await runToEnd(page);
  expect(await page.textContent('#end-remark')).toContain(
    'Only the 20 points from before the game was slowed are ranked.',
  );
  expect(await page.textContent('#top-ten [aria-current]')).toBe('??? 20');
  expect(await page.innerText('#run-figures')).toMatch(/Medals\s+3\/9/);
  expect(await medalsInGallery(page)).toBe(3);
});

test('a challenge that is won at a lowered Speed says so', async () => {
  const { page } = await open();
  await slowDown(page, '#title-settings');
  const run = { ...finishedGame(0, { pack: SNACKS }), lastTick: 100 };
  await page.goto(page.url() + challengeHash(await replayHash(run), 'ANN'));
  await appears(page, '#challenge');
  await page.keyboard.press('Enter');
  await runToEnd(page);
  expect(await page.textContent('#verdict')).toBe('You beat ANN by 70, at a lowered Speed.');
});

test("initials that are typed at the end replace the last player's, and sign a challenge", async () => {
  const page = await openSnacks(CLIPBOARD);
  await page.keyboard.press('Enter');
  await runToEnd(page);
  await page.keyboard.type('ann');
  await page.click('#again');
  await runToEnd(page);
  await page.keyboard.type('pmw');
  await page.keyboard.press('Enter');
  expect(await page.locator('#top-ten li').allTextContents()).toEqual(['ANN 90', 'PMW 90']);
  expect(await page.getAttribute('#mute-button', 'aria-pressed')).toBe('false');
  await page.click('#open-share');
  await page.click('#send-challenge');
  await until(page, `document.querySelector('#replay-remark').textContent`);
  expect(await copiedText(page)).toMatch(/&challenge=1\.PMW$/);

  await page.keyboard.type('sam');
  await page.keyboard.press('Enter');
  await until(page, `document.querySelector('#replay-remark').textContent.includes('is copied')`);
  expect(await copiedText(page)).toMatch(/&challenge=1\.SAM$/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  expect(await phaseOf(page)).toBe('ready');
});

test('a reload in mid-game keeps a best score and its replay', async () => {
  const { page } = await open();
  await playPresses(page, [], 90);
  const score = await page.textContent('#score');
  await page.reload();
  await appears(page, '#title');
  await openScores(page);
  expect(await page.textContent('#scores-list li')).toBe(`??? ${score}`);
  expect(await page.innerText('#best-run')).toContain(`Watch ${score}`);
  await page.click('#watch-best');
  await appears(page, '#replay-bar');
  await page.keyboard.press('End');
  await runTicks(page, 3);
  expect(await page.textContent('#score')).toBe(score);
  expect(await page.innerText('.replay-caption')).toBe('End of the replay');
});

test('a medal that storage has no room for is told, and is saved once there is room', async () => {
  const page = await openSnacks();
  await page.keyboard.press('Enter');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await runUntil(page, 'cleared');
  expect(await page.locator('#unsaved').allInnerTexts()).toEqual([
    expect.stringMatching(/^Not saved: .*medals/),
  ]);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await page.click('#save-again');
  expect(await page.isVisible('#unsaved')).toBe(false);
  await page.reload();
  await titleNames(page, 'Snacks');
  await openGallery(page);
  expect(await page.locator('#maze-cards i.won').count()).toBe(3);
});
