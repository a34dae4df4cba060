import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { runTicks, until } from './fake-clock';
import {
  idleGame,
  letSteeringDieDown,
  loseFocus,
  loseGame,
  PHONE,
  useFrozenSite,
} from './frozen-site';
import { appears } from './menus';
import { pacmanClasses, onShow, phaseOf, showOf } from './on-show';
import { playPresses } from './play-presses';
import { playUntil } from './paths';

const open = useFrozenSite();

async function afterATick(page: Page) {
  await runTicks(page, 1);
  return pacmanClasses(page);
}

/** Sends a key as any layout might, and says whether the browser may still act on it. */
const sendKey = (page: Page, key: KeyboardEventInit) =>
  page.evaluate(
    (init) =>
      document.activeElement!.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      ),
    key,
  );

const plugIn = () => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 0, mapping: 'standard', connected: true, buttons, axes: [0, 0] };
  navigator.getGamepads = () => [pad, null];
};

describe('the keyboard', () => {
  test('a tap between ticks counts, an early turn shows and waits, turning back is instant', async () => {
    const { page } = await open();
    await playPresses(page, [], 0);
    await page.keyboard.press('d');
    expect(await afterATick(page)).toContain('faces-right');
    await page.keyboard.press('ArrowUp');
    expect(await afterATick(page)).toEqual(expect.arrayContaining(['faces-right', 'wants-up']));
    expect(await page.locator('#sprites .wants-up').count()).toBe(1);
    await runTicks(page, 36);
    expect(await pacmanClasses(page)).toContain('faces-up');
  });

  test('the key in the place of W goes up, whatever it prints', async () => {
    const { page } = await open();
    await playPresses(page, [], 0);
    for (const key of ['z', ',', 'W', 'ц']) {
      await page.keyboard.press('a');
      expect(await afterATick(page)).not.toContain('wants-up');
      await sendKey(page, { code: 'KeyW', key, modifierCapsLock: key === 'W' });
      expect(await afterATick(page)).toContain('wants-up');
    }
  });

  test('other letters, digits and browser shortcuts do nothing to the game', async () => {
    const { page } = await open();
    const playTo = await playPresses(page, [], 0);
    // T is left out, as it retries the maze.
    await page.keyboard.type('bcefghijklnoqruvxyzBCEFGHIJKLNOQRUVXYZ0123456789');
    for (const key of [
      { code: 'KeyD', key: 'd', ctrlKey: true },
      { code: 'KeyP', key: 'p', metaKey: true },
      { code: 'ArrowRight', key: 'ArrowRight', altKey: true },
      { code: 'F5', key: 'F5' },
      { code: 'Tab', key: 'Tab' },
    ]) {
      expect(await sendKey(page, key)).toBe(true);
    }
    await playTo(60);
    expect(await onShow(page)).toEqual(showOf(playUntil([], ({ state }) => state.tick === 60)));
  });

  test('a key held while focus leaves does not stick', async () => {
    const { page } = await open();
    await playPresses(page, [], 0);
    await page.keyboard.down('ArrowRight');
    await runTicks(page, 1);
    await loseFocus(page);
    await page.keyboard.press('p');
    await page.keyboard.press('a');
    await runTicks(page, 45);
    expect(await pacmanClasses(page)).toContain('faces-left');
  });

  test('a steering key still held when a screen opens does not move off its main button', async () => {
    const { page } = await open();
    await playPresses(page, [], 0);
    await page.keyboard.down('ArrowDown');
    await page.click('#pause-button');
    await page.keyboard.down('ArrowDown');
    expect(await page.evaluate(() => document.activeElement!.id)).toBe('resume');
  });

  test.each([
    ['Chromium', { isComposing: true, keyCode: 229 }],
    ['Safari', { isComposing: false, keyCode: 229 }],
  ])(
    "the Escape that cancels an input method's word in %s leaves the form open",
    async (_, how) => {
      const { page } = await open();
      await loseGame(page);
      await until(page, `document.getElementById('initials') !== null`);
      await page.focus('#initials');
      expect(await sendKey(page, { code: 'Escape', key: 'Escape', ...how })).toBe(true);
      expect(await phaseOf(page)).toBe('lost');
      expect(await page.isVisible('#initials:focus')).toBe(true);
    },
  );

  test('a text field gets P, and Escape only takes the focus out of it', async () => {
    const { page } = await open();
    await loseGame(page);
    await until(page, `document.getElementById('initials') !== null`);
    await letSteeringDieDown(page);
    await page.focus('#initials');
    await page.keyboard.press('p');
    // The second of these is the key's repeat, which must not leave the screen either.
    await page.keyboard.down('Escape');
    await page.keyboard.down('Escape');
    await page.keyboard.up('Escape');
    expect(await page.inputValue('#initials')).toMatch(/p$/i);
    expect([await phaseOf(page), await page.isVisible('#initials:focus')]).toEqual(['lost', false]);
    await page.keyboard.press('Escape');
    expect(await phaseOf(page)).toBe('title');
  });

  test('Down and Space scroll nothing in a short window', async () => {
    const { page } = await open('?seed=1', { viewport: { width: 500, height: 200 } });
    await playPresses(page, [], 0);
    expect(await sendKey(page, { code: 'ArrowDown', key: 'ArrowDown' })).toBe(false);
    expect(await sendKey(page, { code: 'Space', key: ' ' })).toBe(false);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(200);
  });
});

describe('a touch screen', () => {
  async function tap(page: Page, selector: string) {
    const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  test('has buttons to start, pause, resume and mute, and a pad that steers', async () => {
    const { page } = await open('?seed=1', PHONE);
    await tap(page, '#play');
    expect(await phaseOf(page)).toBe('ready');
    await runTicks(page, OPENING_TICKS + 1);
    for (const [way, shown] of [
      ['right', 'faces'],
      ['up', 'wants'],
      ['down', 'wants'],
      ['left', 'faces'],
    ]) {
      await tap(page, `#dpad [data-direction=${way}]`);
      expect(await afterATick(page)).toContain(`${shown}-${way}`);
    }
    await tap(page, '#mute-button');
    expect(await page.getAttribute('#mute-button', 'aria-pressed')).toBe('true');
    await tap(page, '#pause-button');
    expect(await phaseOf(page)).toBe('paused');
    await tap(page, '#resume');
    expect(await phaseOf(page)).toBe('playing');
  });

  test('a swipe steers before the finger lifts, and can go on to make another', async () => {
    const { page } = await open('?seed=1', PHONE);
    await playPresses(page, [], 0);
    const screen = await page.context().newCDPSession(page);
    await page.evaluate(() => addEventListener('pointermove', (move) => (window.fingerY = move.y)));
    const touch = async (type, x, y) => {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
      // The browser holds moves back until its next frame.
      if (type === 'touchMove') await until(page, `Math.round(window.fingerY) === ${y}`);
    };
    await touch('touchStart', 100, 300);
    await touch('touchMove', 150, 305);
    expect(await afterATick(page)).toContain('faces-right');
    await touch('touchMove', 152, 250);
    expect(await afterATick(page)).toContain('wants-up');
  });
});

test('a gamepad alone goes from the title to its initials, and back', async () => {
  const { page } = await open('?seed=1', { before: (page) => page.addInitScript(plugIn) });
  const [A, Y, START, UP, DOWN, LEFT, RIGHT] = [0, 3, 9, 12, 13, 14, 15];
  const push = async (...buttons: number[]) => {
    for (const button of buttons) {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([button, pressed]) => (navigator.getGamepads()[0].buttons[button].pressed = pressed),
          [button, pressed],
        );
        await runTicks(page, 1);
      }
    }
  };

  await push(A, Y, RIGHT);
  expect(await phaseOf(page)).toBe('ready');
  expect(await page.getAttribute('#mute-button', 'aria-pressed')).toBe('true');
  expect(await pacmanClasses(page)).toContain('faces-right');
  await page.evaluate(() => (navigator.getGamepads()[0].axes = [0.1, -0.9]));
  expect(await afterATick(page)).toContain('wants-up');
  await page.evaluate(() => (navigator.getGamepads()[0].axes = [0, 0]));
  await push(START);
  expect(await phaseOf(page)).toBe('paused');

  await push(DOWN, A);
  await runTicks(page, OPENING_TICKS + idleGame().state.tick);
  expect(await phaseOf(page)).toBe('lost');
  await appears(page, '#end');
  await letSteeringDieDown(page);
  await push(UP, UP, RIGHT, DOWN, RIGHT, LEFT, RIGHT, A);
  expect(await page.textContent('#top-ten [aria-current]')).toMatch(/^B9A /);
  await push(START);
  expect(await phaseOf(page)).toBe('ready');
  await push(START, UP, A);
  expect(await phaseOf(page)).toBe('title');
});

test('a gamepad of unknown layout has its stick and first two buttons, and no others', async () => {
  const { page } = await open('?seed=1', { before: (page) => page.addInitScript(plugIn) });
  const hold = async (buttons: number[], axes = [0, 0]) => {
    const pressed = Array.from({ length: 17 }, (_, at) => ({ pressed: buttons.includes(at) }));
    const pad = { mapping: '', buttons: pressed, axes };
    await page.evaluate((pad) => void Object.assign(navigator.getGamepads()[0], pad), pad);
    await runTicks(page, 1);
  };
  await hold([0]);
  await hold([3, 9, 15]);
  expect(await phaseOf(page)).toBe('ready');
  expect(await page.getAttribute('#mute-button', 'aria-pressed')).toBe('false');
  expect(await pacmanClasses(page)).not.toContain('faces-right');
  await hold([], [1, 0]);
  expect(await pacmanClasses(page)).toContain('faces-right');
  await hold([1]);
  expect(await phaseOf(page)).toBe('paused');
});

describe('a direction held through a death steers the next life', () => {
  const caught = playUntil([], ({ state }) => state.phase === 'dying').state;

  async function holdThroughDeath(page: Page, hold: () => Promise<unknown>) {
    await playPresses(page, [], caught.tick);
    await hold();
    await runTicks(page, caught.hold + 5);
    expect(await phaseOf(page)).toBe('ready');
    return pacmanClasses(page);
  }

  test('on a gamepad', async () => {
    const { page } = await open('?seed=1', { before: (page) => page.addInitScript(plugIn) });
    const lean = () => page.evaluate(() => (navigator.getGamepads()[0].axes = [1, 0]));
    expect(await holdThroughDeath(page, lean)).toContain('faces-right');
  });

  test('on the touch pad', async () => {
    const { page } = await open('?seed=1', PHONE);
    const touch = async () => {
      const { x, y, width, height } = (await page.locator('#dpad').boundingBox())!;
      const screen = await page.context().newCDPSession(page);
      const touchPoints = [{ x: x + width * 0.85, y: y + height / 2 }];
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await until(page, `document.querySelector('#dpad .pressed') !== null`);
    };
    expect(await holdThroughDeath(page, touch)).toContain('faces-right');
  });
});
