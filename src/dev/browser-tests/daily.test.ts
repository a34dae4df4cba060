import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game } from '../../engine/game';
import { packOfOne } from '../../formats/pack-of-one';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { dailyLevel } from '../../generator/daily';
import { classic } from '../../rules/classic';
import { finishedGame } from '../testing/finished-games';
import { CLIPBOARD, copiedText } from './clipboard';
import { runTicks, until } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import { appears } from './menus';
import { routeToClear } from './paths';
import { playPresses, type Press, RETRY_OPENING_TICKS } from './play-presses';
import { runToEnd } from './small-games';

const open = useFrozenSite();

const showsDay = (page: Page, date: string) =>
  until(page, `document.querySelector('#pack-title').textContent === 'Daily ${date}'`);

/** The presses are worked out here, so they only clear a page that has the same maze and seed. */
async function clearDay(page: Page, date: string, slowness = 1) {
  const setup = { rules: classic, pack: packOfOne(dailyLevel(date)), startLevel: 1 };
  const game = new Game({ ...setup, seed: Number(date.replaceAll('-', '')) }).skipOpening();
  const inRealTime = (tick: number) => (tick + OPENING_TICKS) * slowness - OPENING_TICKS;
  const presses = routeToClear(game).map((press) => ({ ...press, tick: inRealTime(press.tick) }));
  await playPresses(page, presses, inRealTime(game.state.tick));
  await runToEnd(page);
  return game.state.score;
}

const openOn = async (time: string, address = '?daily') =>
  (await open(address, { ...CLIPBOARD, before: (page) => page.clock.setSystemTime(time) })).page;

test('the day turns over at midnight with no reload, and a streak is kept over two dates', async () => {
  const page = await openOn('2026-02-28T23:50:00Z');
  await showsDay(page, '2026-02-28');
  expect(await page.textContent('#daily-record')).toBe('Not played yet');
  const first = await clearDay(page, '2026-02-28');
  expect(await page.textContent('#end-heading')).toBe('You win!');
  expect(await page.textContent('#daily-record')).toBe(`Best ${first} · 1-day streak`);
  await page.click('#to-title');

  await page.clock.setSystemTime('2026-03-01T00:00:00Z');
  await runTicks(page, 3);
  await showsDay(page, '2026-03-01');
  expect(await page.textContent('#daily-record')).toBe('Not played yet · 1-day streak');
  await page.reload();
  await showsDay(page, '2026-03-01');
  const second = await clearDay(page, '2026-03-01');
  await page.reload();
  await page.click('#copy-result');
  await until(page, `document.querySelector('.daily-panel .share-note').textContent`);
  expect((await copiedText(page)).split('\n')).toEqual([
    'Gridchomp daily 2026-03-01',
    expect.stringMatching(
      `^✅💛⚡? Cleared in \\d:\\d\\d · ${second} points · first try · 2-day streak$`,
    ),
    expect.stringMatching(/^Race me: http.*#replay=.*&challenge=1\.$/),
  ]);
  await showsDay(page, '2026-03-01');
  expect(await page.textContent('#daily-news')).toBe('2-day streak');
  expect(await page.getAttribute('.week', 'aria-label')).toBe('Cleared on 2 of the last 7 days');
}, 300_000);

test('a clear at a lowered Speed counts for the streak and is not ranked, as the title says', async () => {
  const page = await openOn('2026-02-28T12:00:00Z');
  await showsDay(page, '2026-02-28');
  await page.click('#title-settings');
  await appears(page, '#speed');
  await page.selectOption('#speed', '50');
  await page.click('#close-settings');
  const remark = "a clear counts for the streak, but the score isn't ranked.";
  expect(await page.innerText('#title')).toContain(remark);
  await clearDay(page, '2026-02-28', 2);
  expect(await page.textContent('#end-remark')).toContain(remark);
  expect(await page.textContent('#daily-record')).toBe('Cleared · 1-day streak');
  expect(await page.isVisible('#top-ten')).toBe(false);
}, 300_000);

test("Daily shows today's maze, and starting again after midnight plays the new one", async () => {
  const page = await openOn('2026-12-31T23:59:00Z', '');
  await page.click('#open-daily');
  await showsDay(page, '2026-12-31');
  await page.keyboard.press('Enter');
  await runTicks(page, 120);
  await page.keyboard.press('p');
  await page.clock.setSystemTime('2027-01-01T00:00:01Z');
  await page.click('#restart');
  expect(await page.textContent('#maze-name')).toBe('Daily 2027-01-01');
});

test.each(['&seed=5', '&rules=rush'])("?daily%s is not the day's game", async (change) => {
  const page = await openOn('2026-02-28T12:00:00Z', `?daily${change}`);
  await showsDay(page, '2026-02-28');
  await appears(page, '#play');
  expect(await page.isVisible('#daily-record')).toBe(false);
});

test('a challenge that is played again on a later day raises the best of its day, as a past daily does', async () => {
  const setup = { pack: packOfOne(dailyLevel('2026-02-28')), seed: 20260228 };
  const link = challengeHash(await replayHash(finishedGame(0, setup)), 'ANN');
  const page = await openOn('2026-02-28T12:00:00Z', link);
  await appears(page, '#challenge');
  await page.keyboard.press('Enter');
  await runToEnd(page);
  await page.clock.setSystemTime('2026-03-03T12:00:00Z');
  await runTicks(page, 60);
  await page.focus('#again');
  await playPresses(
    page,
    finishedGame(600, setup).inputs as Press[],
    undefined,
    RETRY_OPENING_TICKS,
  );
  await runToEnd(page);
  expect(await page.textContent('#end')).toContain('You beat ANN');
  const { data } = JSON.parse(await page.evaluate(() => localStorage['gridchomp.daily']));
  expect(Object.keys(data)).toEqual(['2026-02-28']);
  expect(data['2026-02-28']).toMatchObject({
    score: finishedGame(600, setup).score,
    cleared: false,
  });
});
