import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { Playback } from '../../formats/replay/playback';
import { differences } from '../../formats/replay/replay';
import { readReplayLink, replayHash } from '../../formats/replay/replay-link';
import { LEFT, RIGHT, UP } from '../../maze/direction';
import type { SavedGame } from '../../page/storage/saved-games';
import type { ScoreEntry } from '../../page/storage/scores';
import { finishedGame } from '../testing/finished-games';
import { audit, holdClock, wind } from './audit';
import { runTicks, until } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import { useSite } from './harness';
import { appears, titleNames } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { playUntil } from './paths';
import { playPresses } from './play-presses';
import { runToEnd, runUntil, SNACKS } from './small-games';

const open = useFrozenSite();
const openSite = useSite();

const PRESSES = [
  { tick: 20, direction: RIGHT },
  { tick: 50, direction: UP },
  { tick: 130, direction: LEFT },
] as const;

const stored = async <Data>(page: Page, name: string): Promise<Data> =>
  JSON.parse(await page.evaluate(`localStorage['gridchomp.${name}']`)).data;
const savedIn = (page: Page): Promise<SavedGame[]> =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('gridchomp.unfinished.'))
      .map(([, text]) => JSON.parse(text).data),
  );
const topTens = async (page: Page) =>
  Object.values(await stored<Record<string, ScoreEntry[]>>(page, 'scores'));
const offerOn = async (page: Page) =>
  (await page.innerText('#continue small')).replace(/\s+/g, ' ').trim();

async function pressContinue(page: Page) {
  await appears(page, '#continue.primary:focus');
  await page.keyboard.press('Enter');
  // The game is played again in turns, which wait on timers.
  while (!(await page.isVisible('#pause, #notice'))) await runTicks(page, 1);
}

/** A tab with a clock that only `wind` moves. */
async function anotherTab(page: Page) {
  const tab = await page.context().newPage();
  await holdClock(tab);
  await tab.goto(page.url());
  await appears(tab, '#title');
  return tab;
}

async function playFor(page: Page, button: string, ticks: number) {
  await page.click(button);
  await wind(page, ticks);
  await page.keyboard.press('p');
  return onShow(page);
}

test("a game is continued after a reload, and ends with the engine's score and one entry", async () => {
  const { page } = await open();
  await playPresses(page, PRESSES, 200);
  // A crash gives no warning, so the game has been saved while it played.
  expect(await savedIn(page)).toMatchObject([{ lastTick: 180 }]);
  const left = await onShow(page);
  await page.reload();
  expect(await offerOn(page)).toBe(`Classic · maze 1 · ${left.score} pts`);
  await pressContinue(page);
  expect(await onShow(page)).toEqual({ ...left, phase: 'paused' });

  await page.keyboard.press('p');
  await runToEnd(page);
  const engine = playUntil(PRESSES, (game) => game.isOver);
  expect(await onShow(page)).toEqual(showOf(engine));
  const entry = { score: engine.state.score };
  expect(await topTens(page)).toMatchObject([[entry], [entry]]);
  const [{ link }] = Object.values(await stored<Record<string, { link: string }>>(page, 'replays'));
  const replay = await readReplayLink(link);
  expect(replay).toMatchObject({ inputs: PRESSES, assisted: false, result: entry });
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
  expect(await savedIn(page)).toEqual([]);
});

test('a retry is back in its maze after a second, with no message, and Restart goes to the first', async () => {
  const [crumb, , loaf] = SNACKS.levels;
  const slice = { name: 'Slice', message: 'Mind the gap.', map: ['#######', '# P...#', '#######'] };
  const title = 'Snacks for a very long journey by night';
  const pack = { ...SNACKS, title, levels: [crumb, slice, loaf] };
  const { page } = await open(gameHash(pack));
  await titleNames(page, title);
  await page.keyboard.press('Enter');
  while (!(await page.isVisible('#message'))) await runTicks(page, 30);
  await page.keyboard.press('x');
  await runUntil(page, 'playing');
  const { score } = await onShow(page);

  await page.keyboard.press('t');
  expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 2, score: 0 });
  await runTicks(page, 61);
  expect(await phaseOf(page)).toBe('playing');
  expect((await topTens(page)).flat().map((entry) => entry.score)).toEqual([score, score]);

  await page.keyboard.press('ArrowRight');
  await runTicks(page, 20);
  const retried = await onShow(page);
  expect(retried.score).toBeGreaterThan(0);
  // Continuing plays the retry's presses again, on a game whose link is no longer at hand.
  await page.evaluate(() => localStorage.removeItem('gridchomp.collection'));
  await page.goto(page.url().split('#')[0]);
  expect(await savedIn(page)).toMatchObject([{ level: 2 }]);
  const [row, words] = await Promise.all(
    ['#title-go', '#title-story'].map((part) => page.locator(part).boundingBox()),
  );
  expect(row?.width).toBe(words?.width);
  await page.click('#continue');
  while (!(await page.isVisible('#pause'))) await runTicks(page, 1);
  expect(await onShow(page)).toEqual({ ...retried, phase: 'paused' });
  await page.click('#retry');
  expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 2, score: 0 });
  await page.keyboard.press('p');
  expect(await page.innerText('#restart')).toBe('Restart from maze 1');
  await page.click('#restart');
  expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 1, score: 0 });
  await page.keyboard.press('p');
  expect(await page.locator('#retry, #restart').allInnerTexts()).toEqual(['Retry this maze T']);
});

test("two tabs leave each other's game alone, and both games come back", async () => {
  const { page: first, errors } = await openSite('?seed=1', { before: holdClock });
  const one = await playFor(first, '#play', 150);
  const second = await anotherTab(first);
  await until(second, `!document.querySelector('#continue')`);
  const two = await playFor(second, '#play', 130);
  expect(two.score).not.toBe(one.score);

  const [third, fourth] = [await anotherTab(first), await anotherTab(first)];
  await Promise.all([first.close(), second.close()]);
  await audit(third, '#continue');
  const back = [];
  for (const tab of [third, fourth]) {
    await tab.click('#continue');
    await appears(tab, '#pause');
    back.push(await onShow(tab));
  }
  expect(back).toEqual(expect.arrayContaining([one, two]));
  await audit(fourth, '#pause');
  await fourth.click('#quit');
  expect(await savedIn(fourth)).toHaveLength(1);
  expect(errors).toEqual([]);
});

test('without Web Locks, continuing takes a game from its tab and never forks it', async () => {
  const { page } = await openSite('?seed=1', {
    async before(page) {
      await page.context().addInitScript('delete Navigator.prototype.locks');
      await holdClock(page);
    },
  });
  const left = await playFor(page, '#play', 150);
  const tab = await anotherTab(page);
  await tab.click('#continue');
  await appears(tab, '#pause');
  expect(await onShow(tab)).toEqual(left);
  await until(page, `!document.querySelector('#resume')`);
  await audit(page, '#pause');
  await page.keyboard.press('p');
  await wind(page, 100);
  expect(await onShow(page)).toEqual(left);
  await page.click('#quit');
  expect(await savedIn(tab)).toHaveLength(1);
});

test('a slowed challenge comes back with its rival and unranked, and a save that no longer plays says so', async () => {
  const { page } = await open(challengeHash(await replayHash(finishedGame(600)), 'ANN'), {
    before: (page) =>
      page.addInitScript(() => {
        localStorage['gridchomp.settings'] ??= '{"version":1,"data":{"speed":0.5}}';
      }),
  });
  while (!(await page.isVisible('#challenge'))) await runTicks(page, 1);
  await page.keyboard.press('Enter');
  await runTicks(page, 400);
  const rivalScore = await page.textContent('#rival-score');
  await page.evaluate(() => (localStorage['gridchomp.settings'] = '{"version":1,"data":{}}'));
  await page.reload();
  while (!(await page.isVisible('#continue.primary'))) await runTicks(page, 1);
  expect(await offerOn(page)).toContain('Challenge: Classic');
  await pressContinue(page);
  expect(await page.textContent('#rival-score')).toBe(rivalScore);
  await page.keyboard.press('p');
  await runTicks(page, 100);
  await page.goBack();
  await appears(page, '#title');
  expect(await savedIn(page)).toMatchObject([{ assisted: true }]);
  expect(await page.evaluate(`localStorage['gridchomp.scores']`)).toBeUndefined();

  const [{ id }] = await savedIn(page);
  await page.evaluate((key) => {
    localStorage[key] = localStorage[key].replace(/"check":"\w+"/, '"check":"0"');
  }, `gridchomp.unfinished.${id}`);
  await pressContinue(page);
  expect(await page.innerText('#notice')).toContain('mazes or rules have changed');
  expect(await page.isVisible('#continue')).toBe(false);
});

test("the editor's T starts a playtest with its message, and only a second T retries it", async () => {
  const level = { message: 'Hello.', map: ['#######', '# P...#', '#######'] };
  const { page } = await open(`?edit${gameHash(level)}`);
  while ((await phaseOf(page)) !== 'editing') await runTicks(page, 1);
  while (!(await page.isVisible('#message'))) {
    expect(await phaseOf(page)).toBe('editing');
    await page.keyboard.press('t');
    await runTicks(page, 1);
  }
  await page.keyboard.press('t');
  await runTicks(page, 61);
  expect(await phaseOf(page)).toBe('playing');
});
