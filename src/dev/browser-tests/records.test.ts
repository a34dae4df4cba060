import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { replayHash } from '../../formats/replay/replay-link';
import { finishedGame } from '../testing/finished-games';
import { CLIPBOARD, copiedText } from './clipboard';
import { runTicks, until } from './fake-clock';
import { loseGame, PHONE, useFrozenSite } from './frozen-site';
import { appears, fromMore, openScores } from './menus';
import { phaseOf } from './on-show';
import { playPresses } from './play-presses';
import { runToEnd, SNACKS } from './small-games';

const open = useFrozenSite();

const figures = async (page: Page) => [
  await page.textContent('#score'),
  await page.textContent('#best'),
];

test.each(['#quit', '#restart'])('a best in Marathon and its replay outlast %s', async (button) => {
  const { page } = await open('?rules=marathon&seed=1', CLIPBOARD);
  await playPresses(page, [], 90);
  const [score] = await figures(page);
  await page.keyboard.press('p');
  await page.click(button);
  await until(page, `localStorage['gridchomp.replays']`);
  await page.reload();
  await appears(page, '#title');
  expect(await page.textContent('#pack-record')).toBe(`Best ${score}`);
  await openScores(page);
  expect(await page.locator('#scores-list li').allTextContents()).toEqual([`??? ${score}`]);
  await page.click('#send-best');
  await until(page, `document.querySelector('.share-note').textContent`);
  expect(await copiedText(page)).toMatch(/#replay=.+&challenge=1\.$/);
  await page.click('#watch-best');
  await appears(page, '#replay-bar');
  await page.keyboard.press('End');
  await runTicks(page, 3);
  expect(await page.textContent('#score')).toBe(score);
});

describe('Best shows only what is kept', () => {
  const expectNoBest = async (page: Page) => {
    await runTicks(page, 240);
    const [score, best] = await figures(page);
    expect([Number(score) > 0, best]).toEqual([true, '0']);
  };

  test('in practice, whose end has no list', async () => {
    const { page } = await open();
    await fromMore(page, '#practice');
    await appears(page, '.practice-bar');
    await expectNoBest(page);
    await runToEnd(page);
    expect(await page.locator('#end li:visible, #initials:visible').count()).toBe(0);
  });

  test('in a slowed game', async () => {
    const { page } = await open();
    await page.click('#title-settings');
    await appears(page, '#speed');
    await page.selectOption('#speed', '80');
    await page.click('#close-settings');
    await page.keyboard.press('Enter');
    await expectNoBest(page);
  });

  test("in a stranger's replay", async () => {
    const { page } = await open(await replayHash(finishedGame(300)));
    await appears(page, '#replay-bar');
    await expectNoBest(page);
  });
});

test('Scores has a top ten for a pack and for each of its mazes, and changes no choice', async () => {
  const { page } = await open(gameHash(SNACKS));
  const listed = () => page.locator('#scores-list li').allTextContents();
  await until(page, `document.querySelector('#pack-title').textContent === 'Snacks'`);
  await page.keyboard.press('Enter');
  await runToEnd(page);
  expect(await page.innerText('#run-figures')).toMatch(
    /Dots\s+9\s.*Lives lost\s+0\s+Medals\s+9\/9/s,
  );
  await page.fill('#initials', 'pmw');
  await page.click('#to-title');
  await openScores(page);
  expect(await listed()).toEqual(['PMW 90']);
  await page.selectOption('#scores-maze', '2. Slice');
  expect(await listed()).toEqual(['PMW 30']);
  await page.selectOption('#scores-game', 'Rush');
  expect([await listed(), await page.textContent('#scores-remark')]).toEqual([
    [],
    'No scores yet.',
  ]);
  await page.keyboard.press('Escape');
  expect(await page.textContent('#pack-title')).toBe('Snacks');
});

describe('an end screen ignores steering for a moment', () => {
  test('from the keys', async () => {
    const { page } = await open();
    await loseGame(page);
    await page.keyboard.type('da');
    await page.keyboard.press('ArrowDown');
    expect(await page.inputValue('#initials:focus')).toBe('');
    await runTicks(page, 60);
    await page.keyboard.type('da');
    expect(await page.inputValue('#initials')).toBe('da');
  });

  test('from a thumb that was meant for the pad', async () => {
    const { page } = await open('?seed=1', PHONE);
    await loseGame(page);
    for (const button of ['#open-share', '#again']) await page.tap(button);
    expect([await page.isVisible('#close-share'), await phaseOf(page)]).toEqual([false, 'lost']);
    await runTicks(page, 60);
    await page.tap('#again');
    expect(await phaseOf(page)).toBe('ready');
  });
});

describe('Enter does what its hint says', () => {
  test.each([
    ['#title-settings', '#close-settings'],
    ['#open-scores', '#close-scores'],
    ['#open-more', '#close-more'],
    ['#open-mazes', '#close-gallery'],
  ])('after the mouse has opened %s and closed it', async (opener, closer) => {
    const { page } = await open();
    await page.click(opener);
    await appears(page, closer);
    await page.click(closer);
    expect(await page.isVisible('#play kbd')).toBe(true);
    await page.keyboard.press('Enter');
    expect(await phaseOf(page)).toBe('ready');
  });

  test('and the hint goes while another button has the focus', async () => {
    const { page } = await open();
    await page.keyboard.press('Tab');
    expect(await page.isVisible('#play kbd')).toBe(false);
  });
});
