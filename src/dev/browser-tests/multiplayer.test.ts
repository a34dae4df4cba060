import type { Page } from 'playwright-core';
import { botInputs } from '../../bot/bot';
import type { Input } from '../../engine/events';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game } from '../../engine/game';
import { DOWN, RIGHT, UP } from '../../maze/direction';
import { multiplayerSetup } from '../../rules/multiplayer';
import { versus } from '../../rules/versus';
import { holdClock, wind } from './audit';
import { until } from './fake-clock';
import { useSite } from './harness';
import { appears, fromMore, openMore } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { DRAFTS, makeInAnotherTab } from './other-tab';

const open = useSite();
const [A, PAD_UP] = [0, 12];

async function openSeating() {
  const visit = await open('?seed=1', { before: holdClock, viewport: { width: 800, height: 600 } });
  await fromMore(visit.page, '#multiplayer');
  await until(visit.page, `document.body.dataset.phase === 'seating'`);
  return visit;
}

/** Presses and releases a button. Like a real pad, it is unknown to the page until then. */
async function push(page: Page, button: number) {
  for (const isDown of [true, false]) {
    await page.evaluate(
      (down) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        navigator.getGamepads = () => [null, { index: 1, buttons, axes: [0, 0] }];
        window.dispatchEvent(new Event('gamepadconnected'));
      },
      isDown ? button : -1,
    );
    await wind(page, 1);
  }
}

function gameAfter(ticks: number, inputsFor: (game: Game) => Input[]) {
  const game = new Game(multiplayerSetup(versus.levels[0], 1));
  for (let tick = 0; tick < ticks; tick++) game.tick(inputsFor(game));
  return game;
}

const tags = (page: Page) => page.locator('.name-tags > *').allTextContents();

test('arrows, WASD, IJKL and a gamepad each steer their own labelled character', async () => {
  const { page, errors } = await openSeating();
  await page.selectOption('#seat-2', 'ijkl');
  await push(page, A);
  expect(await phaseOf(page)).toBe('seating');
  expect(await page.inputValue('#seat-3')).toBe('gamepad-1');
  await page.click('#seating-start');
  expect(await tags(page)).toEqual(['Arrows', 'WASD', 'IJKL', 'Pad 2']);

  for (const key of ['ArrowRight', 's', 'l']) await page.keyboard.press(key);
  await push(page, PAD_UP);
  const presses = [RIGHT, DOWN, RIGHT, UP].map((direction, seat) => ({ seat, direction }) as Input);
  // Seat by seat, long enough for each press to have changed where its character is.
  for (let ticks = 2; ticks < OPENING_TICKS + 400; ticks += 100) {
    const game = gameAfter(ticks, ({ state }) => (state.tick < -OPENING_TICKS ? presses : []));
    expect(await onShow(page)).toEqual(showOf(game));
    await wind(page, 100);
  }
  expect(errors).toEqual([]);
});

test("the bot takes an empty eater's seat, and the end says who caught whom", async () => {
  const { page, errors } = await openSeating();
  await page.selectOption('#seat-0', '');
  await page.click('#seating-start');
  expect(await tags(page)).toEqual(['WASD']);
  await wind(page, 300);
  expect(await onShow(page)).toEqual(showOf(gameAfter(300, botInputs)));

  await page.keyboard.press('Escape');
  await page.click('#quit');
  await page.selectOption('#seat-0', 'arrows');
  await page.click('#seating-start');
  while ((await phaseOf(page)) !== 'lost') await wind(page, 300);
  await appears(page, '#end');
  expect(await page.textContent('#end-heading')).toBe('The ghosts win');
  expect(await page.textContent('#end .encounters')).toMatch(/(WASD|ghost) caught Arrows/);
  expect(await page.innerText('#to-title')).toContain('Change seats');
  await page.click('#to-title');
  expect([await phaseOf(page), await tags(page), errors]).toEqual(['seating', [], []]);
});

test("the maze list follows another tab's drafts, and steps past those that can't be played", async () => {
  const { page } = await openSeating();
  const shown = async () => [
    await page.textContent('#seating-maze :checked'),
    await page.isEnabled('#seating-start'),
  ];
  await makeInAnotherTab(page, DRAFTS);
  await until(page, `document.querySelector('#seating-maze').textContent.includes('Hall')`);
  for (const expected of [
    ['Unfinished', false],
    ['Sealed', false],
    ['Hall', true],
  ]) {
    await page.press('#seating-maze', 'ArrowRight');
    expect(await shown()).toEqual(expected);
  }
  await makeInAnotherTab(page, [{ level: { ...DRAFTS[1].level, name: 'Hall' } }]);
  await appears(page, '#seating-notice');
  expect(await shown()).toEqual(['Hall', false]);
});

test('with no server there is no online button, no online code and no failing request', async () => {
  const { page, errors, requests } = await open('?room=BCDFG');
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await page.getByText('This site has no server').waitFor();
  await openMore(page);
  expect(await page.getByRole('button', { name: /online|sign in|leaderboard/i }).count()).toBe(0);
  await page.click('#multiplayer');
  await page.click('#seating-start');
  await page.waitForSelector('body[data-phase=ready]');

  const scripts = requests.filter((url) => url.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(1);
  for (const url of scripts) {
    expect(await (await page.request.get(url)).text()).not.toMatch(/socket\.io|api\//);
  }
  expect([errors, sockets]).toEqual([[], 0]);
});
