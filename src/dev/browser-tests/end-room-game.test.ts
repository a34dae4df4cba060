import { gameHash } from '../../formats/game-link';
import { useServers } from '../testing/served';
import { audit } from './audit';
import { useBrowser } from './harness';
import { fromMore, titleNames } from './menus';
import { LIGHT } from './online-page';

const open = useBrowser();
const serve = useServers();

const ENDLESS = {
  version: 1,
  name: 'Endless',
  goal: 'exit',
  ghosts: [],
  legend: { E: { exit: true } },
  map: ['######', '#.P E#', '######'],
};

test('the host ends a game that has no end of its own, though not by a slip, and both keep the room', async () => {
  const { url } = await serve({ rooms: { limits: { countdownTicks: 30, hostHeldTicks: 6000 } } });
  const host = await open(url + gameHash(ENDLESS), LIGHT);
  const { page } = host;
  await titleNames(page, ENDLESS.name);
  await fromMore(page, '#play-online');
  await page.click('#create-room');
  await page.click('#swap-seat');
  await page.selectOption('#room-maze', { label: ENDLESS.name });
  const guest = await open(page.url(), LIGHT);
  await guest.page.getByText('The eater wins by reaching the exit').waitFor();
  await page.click('#room-start');
  await guest.page.waitForSelector('#score[data-value="10"]');
  await guest.page.keyboard.press('Escape');
  expect(await guest.page.locator('#match-menu button').allInnerTexts()).toEqual([
    'Back to the game',
    'Leave the room',
  ]);

  await page.keyboard.press('Escape');
  await page.press('#match-end', 'Enter');
  await page.keyboard.press('Enter');
  expect(await page.isVisible('#match-menu')).toBe(false);
  await page.keyboard.press('Escape');
  await page.dblclick('#match-end');
  await audit(page, '#match-end-now');
  expect(await guest.page.isVisible('#lobby')).toBe(false);

  await page.click('#match-end-now');
  for (const one of [host, guest]) {
    await one.page.getByText('Player 1 ended the game.').waitFor();
    expect(await one.page.locator('#match-menu, #maze:not(.still)').count()).toBe(0);
  }
  await audit(page, '#room-start');
  expect([...host.errors, ...guest.errors]).toEqual([]);
}, 300_000);
