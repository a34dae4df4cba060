import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game } from '../../engine/game';
import { dailyPack } from '../../formats/daily-pack';
import { dailyTwist } from '../../generator/daily';
import { clockText, secondsPlayed } from '../../play/view/times';
import { classic } from '../../rules/classic';
import { useServers } from '../testing/served';
import { audit, auditLayout, holdClock } from './audit';
import { CLIPBOARD, copiedText } from './clipboard';
import { runTicks, until } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { useSite } from './harness';
import { appears, titleNames } from './menus';
import { signIn, useOnlinePages } from './online-page';
import { routeToClear } from './paths';
import { playPresses } from './play-presses';
import { runToEnd } from './small-games';

const open = useFrozenSite();
const openUnfrozen = useSite();
const openOnline = useOnlinePages();
const serve = useServers();

/** In Los Angeles, this is still the evening of Monday the 4th. */
const NOW = '2027-01-05T03:00:00Z';
const PAST = '2027-01-03';
const focusOf = (page: Page) => page.evaluate(() => document.activeElement?.id);
const storeDays = (page: Page, data: object) =>
  page.addInitScript(
    (text) => (localStorage['gridchomp.daily'] ??= text),
    JSON.stringify({ version: 1, data }),
  );

test('a past daily is picked, played and shared, keeps a best, and leaves the streak alone', async () => {
  const { page } = await open('?daily=2027-01-06', {
    ...CLIPBOARD,
    timezoneId: 'America/Los_Angeles',
    locale: 'en-GB',
    before: async (page) => {
      await page.clock.setSystemTime(NOW);
      await storeDays(page, { '2027-01-04': { score: 10, cleared: true } });
    },
  });
  const { name, rule } = dailyTwist('2027-01-05')!;
  await titleNames(page, name);
  expect(await page.locator('#rules-summary, #daily-time, #notice').allInnerTexts()).toEqual([
    rule,
    'The daily of 5 January. The next comes on Tuesday at 16:00.',
    "The daily of 6 January 2027 isn't out yet. Here is the current one.",
  ]);

  await page.click('#open-calendar');
  expect(await page.isDisabled('#day-2027-01-06')).toBe(true);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await titleNames(page, `Daily ${PAST}`);
  await until(page, `location.search === '?daily=${PAST}'`);
  const setup = { rules: classic, pack: dailyPack(PAST), startLevel: 1, seed: 20270103 };
  const game = new Game(setup).skipOpening();
  await playPresses(page, routeToClear(game), game.state.tick);
  await runToEnd(page);
  const { score } = game.state;
  expect(await page.textContent('#daily-record')).toBe(`Cleared later · Best ${score}`);

  await page.click('#again');
  await runTicks(page, OPENING_TICKS + 5);
  expect(await page.textContent('#maze-name')).toBe(`Daily ${PAST}`);
  await page.keyboard.press('p');
  await page.reload();
  await titleNames(page, `Daily ${PAST}`);
  expect(await page.textContent('#daily-news')).toBe('1-day streak');
  await page.click('#open-calendar');
  expect(await page.textContent(`#day-${PAST} .unseen`)).toContain(
    `Sunday 3 January. Cleared later. Best ${score}. No life lost.`,
  );
  await page.goBack();
  await page.click('#copy-result');
  await until(page, `document.querySelector('.daily-panel .share-note').textContent`);
  const [, facts, race] = (await copiedText(page)).split('\n');
  const time = clockText(secondsPlayed(game));
  expect(facts).toContain(`in ${time} · ${score} points · try 1 of 2 · played on a later day`);
  expect(race.length).toBeLessThan(500);

  await page.click('#open-daily');
  await titleNames(page, name);
  await page.goto(race.replace('Race me: ', ''));
  await appears(page, '#challenge');
  expect(await page.textContent('#challenge-score')).toBe(String(score));
}, 300_000);

test("yesterday's daily isn't sent to a leaderboard, though its board is still open", async () => {
  // The frozen page's date is the first of 1970.
  const server = await serve({ now: () => 3_600_000 });
  await server.signUp('Ada');
  const { page } = await openOnline(server.url);
  await page.goto(`${server.url}?daily=1969-12-31`);
  await signIn(page, 'Ada');
  await page.click('#play');
  while (await page.isHidden('#end')) await runTicks(page, 600);
  expect(await page.textContent('#daily-record')).toMatch(/^Not cleared yet · Best \d+$/);
  expect(await page.locator('#end-status').count()).toBe(0);
  for (const day of ['1969-12-31', '1970-01-01']) {
    expect(await server.top(`rules=classic&daily=${day}`)).toEqual([]);
  }
});

test('the calendar passes the audit, and works by keys and by touch', async () => {
  const { page, errors } = await openUnfrozen('?daily=2027-01-02', {
    ...PHONE,
    before: async (page) => {
      await page.addInitScript((now) => (Date.now = () => now), Date.parse(NOW));
      await holdClock(page);
      await storeDays(page, {
        '2027-01-01': { score: 12340, cleared: true },
        '2027-01-02': { score: 560, cleared: false },
      });
    },
  });
  await page.tap('#open-calendar');
  const path = [];
  for (const way of ['Left', 'Left', 'Up', 'Down', 'Right', 'Up', 'Down', 'Down', 'Down']) {
    await page.keyboard.press(`Arrow${way}`);
    path.push(await focusOf(page));
  }
  expect(path.slice(0, 6)).toEqual([
    ...['2027-01-01', '2026-12-31', '2026-12-24', '2026-12-31', '2027-01-01'].map(
      (day) => `day-${day}`,
    ),
    expect.stringMatching(/-month$/),
  ]);
  expect(path.at(-1)).toBe('close-calendar');
  await audit(page, '#calendar');
  await page.setViewportSize({ width: 640, height: 360 });
  await auditLayout(page, '#calendar');
  await page.tap('#earlier-month');
  expect(await page.getAttribute('#earlier-month', 'aria-disabled')).toBe('true');
  await page.tap('#day-2026-12-25');
  await titleNames(page, 'Daily 2026-12-25');
  expect(errors).toEqual([]);
});
