import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { holdClock, tabTo, wind } from './audit';
import { press } from './editor-page';
import { idleGame, PHONE } from './frozen-site';
import { useSite, type VisitOptions } from './harness';
import { fromMore, practise } from './menus';
import { pacmanClasses, phaseOf } from './on-show';
import { smallFields } from './online-page';

const openSite = useSite();

async function openSettings(options?: VisitOptions) {
  const { page } = await openSite('?seed=1', { before: holdClock, ...options });
  await showSettings(page);
  return page;
}

async function showSettings(page: Page, from = 'title') {
  await page.locator(`#${from}-settings`).press('Enter');
  await page.waitForSelector('#settings');
}

const shown = (page: Page) =>
  page.$$eval('#settings :is(select, [role=switch], kbd)', (controls) =>
    controls
      .map((control) => control.value || (control.ariaChecked ?? control.textContent))
      .join(' '),
  );

const USUAL = '100 100 true false false W A S D P M R H T true';

async function rebind(page: Page, keys: Record<string, string>) {
  for (const [action, key] of Object.entries(keys)) {
    await page.locator(`#key-${action}`).press('Enter');
    await page.keyboard.press(key);
  }
}

async function play(page: Page, button = '#play') {
  await page.locator(button).press('Enter');
  await page.waitForSelector('[data-phase=ready]');
  await wind(page, OPENING_TICKS + 1);
}

test('every setting is changed by keyboard, applies, is remembered and can be reset', async () => {
  const page = await openSettings();
  expect(await shown(page)).toBe(USUAL);
  await press(page, 'ArrowRight ArrowLeft Tab ArrowLeft ArrowLeft Tab Space Tab Enter Tab Space');
  await press(page, 'Tab Enter i Tab Space Space Tab Enter Delete Tab Enter Escape');
  await tabTo(page, '#editorShortcuts');
  await press(page, 'Escape');
  expect(await page.isVisible('#title-settings:focus')).toBe(true);
  expect(await page.locator('#board .ghost').count()).toBe(4);

  await page.reload();
  await page.waitForSelector('.high-contrast .stepped.calm');
  expect(await page.textContent('#keys')).toContain('I Space – D');
  await showSettings(page);
  expect(await shown(page)).toBe('90 80 false true true I Space – D P M R H T false');
  await tabTo(page, '#reset-settings');
  expect(await shown(page)).toBe(USUAL);
});

test('the volume and the mute button agree, whichever is changed', async () => {
  const page = await openSettings();
  const sound = async () => [
    await page.textContent('#volume :checked'),
    await page.getAttribute('#mute-button', 'aria-pressed'),
  ];
  await press(page, 'ArrowLeft m');
  expect(await sound()).toEqual(['Muted', 'true']);
  await press(page, 'm');
  expect(await sound()).toEqual(['90%', 'false']);
  await page.selectOption('#volume', 'Muted');
  expect(await sound()).toEqual(['Muted', 'true']);
  await press(page, 'ArrowRight');
  expect(await sound()).toEqual(['10%', 'false']);
});

test('the mute button and every setting follow another tab', async () => {
  const page = await openSettings();
  const tab = await page.context().newPage();
  await holdClock(tab);
  await tab.goto(page.url());
  await showSettings(tab);
  await press(tab, 'm Tab ArrowLeft Tab Space Tab Space Tab Space Tab Enter i');
  await tab.click('#editorShortcuts');
  await page.waitForSelector('#editorShortcuts[aria-checked=false]');
  expect(await shown(page)).toBe('0 90 false true true I A S D P M R H T false');
  expect(await page.locator('.high-contrast .stepped.calm').count()).toBe(1);
  expect(await page.getAttribute('#mute-button', 'aria-pressed')).toBe('true');
  await press(page, 'm');
  await tab.waitForSelector('#mute-button[aria-pressed=false]', { state: 'attached' });
});

test("on Dvorak, J steers its seat though it prints practice's H", async () => {
  const { page } = await openSite('?seed=1', { before: holdClock });
  await fromMore(page, '#multiplayer');
  await page.selectOption('#seat-0', 'ijkl');
  await play(page, '#seating-start');
  await press(page, 'l');
  await wind(page, 4);
  await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyJ', key: 'h' }))`);
  await wind(page, 1);
  expect(await pacmanClasses(page)).toContain('faces-left');
});

test('a gamepad changes the settings, and backs out of waiting for a key', async () => {
  const page = await openSettings();
  const [A, B, DOWN, LEFT] = [0, 1, 13, 14];
  for (const down of [LEFT, DOWN, LEFT, DOWN, A, DOWN, A, DOWN, A, DOWN, A, A]) await push(down);
  expect(await shown(page)).toBe('90 90 false true true W A S D P M R H T true');
  expect(await page.isVisible('.waiting')).toBe(false);
  await push(B);
  expect(await page.isVisible('#title')).toBe(true);

  async function push(down: number) {
    await page.evaluate((down) => {
      for (const held of [down, -1]) {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }));
        navigator.getGamepads = () => [{ index: 0, buttons, axes: [] }];
        dispatchEvent(new Event('gamepadconnected'));
        window.tick();
      }
    }, down);
  }
});

test.each([
  [360, 640],
  [640, 360],
])('on a %i × %i phone the settings all fit, and work by touch', async (width, height) => {
  const page = await openSettings({ ...PHONE, viewport: { width, height } });
  expect(await page.$eval('#settings', (box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await page.tap('#settings [data-step="-1"]');
  await page.tap('#highContrast');
  expect(await smallFields(page)).toEqual([]);
  expect(await shown(page)).toBe('90 100 true false true W A S D P M R H T true');
  await page.tap('#close-settings');
  expect(await page.isVisible('#title')).toBe(true);
});

test('changed keys hold in play and practice, and the old ones do nothing', async () => {
  const page = await openSettings();
  await rebind(page, { right: 'l', pause: 'o', mute: 'n', rewind: 'z', slow: 'x' });
  await press(page, 'Escape');
  await practise(page);
  await wind(page, OPENING_TICKS + 1);
  const pressed = () => page.locator('[aria-pressed=true], .held').count();
  await press(page, 'd p m h');
  await page.keyboard.down('r');
  await wind(page, 1);
  expect(await pacmanClasses(page)).not.toContain('faces-right');
  expect([await phaseOf(page), await pressed()]).toEqual(['playing', 0]);

  await press(page, 'l n x');
  await wind(page, 4);
  expect(await pacmanClasses(page)).toContain('faces-right');
  await page.keyboard.down('z');
  await wind(page, 1);
  expect(await pressed()).toBe(3);
  await press(page, 'o');
  expect(await phaseOf(page)).toBe('paused');
});

test('on one keyboard, a key moved onto I, J, K or L steers one seat', async () => {
  const { page } = await openSite('?seed=1', { before: holdClock });
  await fromMore(page, '#multiplayer');
  await page.selectOption('#seat-0', 'ijkl');
  await play(page, '#seating-start');
  await press(page, 'p');
  await showSettings(page, 'pause');
  await rebind(page, { right: 'l' });
  await press(page, 'Escape p l');
  await wind(page, 40);
  expect(await pacmanClasses(page)).not.toContain('faces-right');
  expect(await page.locator('.name-tags > *').allTextContents()).toEqual(['IJKL', 'WASL']);

  await press(page, 'p');
  await page.click('#quit');
  const offered = await page.locator('#seat-1 option').allTextContents();
  expect(offered).toEqual(['Computer', 'Arrows', 'WASL']);
});

test.each(['title', 'pause'])(
  'a game slowed from the %s screen is slower, and unranked',
  async (from) => {
    const { page } = await openSite('?seed=1', { before: holdClock });
    const setSpeed = async (screen: string, speed: string) => {
      await showSettings(page, screen);
      await page.selectOption('#speed', speed);
      await press(page, 'Escape');
    };
    if (from === 'title') await setSpeed('title', '50');
    await play(page);
    if (from === 'pause') {
      await press(page, 'p');
      await setSpeed('pause', '50');
      await press(page, 'p');
    }
    const { tick } = idleGame().state;
    await wind(page, tick * 1.5);
    expect(await page.isVisible('#end')).toBe(false);

    await press(page, 'p');
    await setSpeed('pause', '100');
    await press(page, 'p');
    await wind(page, tick);
    expect(await page.innerText('#end-remark')).toContain("isn't ranked");
    expect(await page.isVisible('#top-ten')).toBe(false);
    expect(await page.getAttribute('#best', 'data-value')).toBe('0');
  },
);

test('with its letter keys off, the editor ignores them', async () => {
  const page = await openSettings();
  await page.click('#editorShortcuts');
  await press(page, 'Escape');
  await page.click('#edit');
  await page.locator('#map-area').press('l');
  await press(page, 't');
  expect(await page.innerText('#shapes :has(> :checked)')).toContain('Pen');
  expect(await phaseOf(page)).toBe('editing');
});
