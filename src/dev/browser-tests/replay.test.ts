import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { reportOf } from '../../engine/report';
import { replayText } from '../../formats/replay/replay-file';
import { replayHash } from '../../formats/replay/replay-link';
import { runTicks } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { useSite } from './harness';
import { appears, fromMore } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { playPresses } from './play-presses';
import { playUntil, seededGame, toEnergizer } from './paths';

const open = useFrozenSite();
const openLive = useSite();

const presses = toEnergizer();
const ended = playUntil(presses, (game) => game.isOver);
const recording = {
  setup: seededGame().setup,
  inputs: presses.map((press) => ({ ...press, seat: 0 })),
  lastTick: ended.state.tick,
  assisted: false,
};

const verify = (input: string) =>
  spawnSync(process.execPath, [join(process.env.GRIDCHOMP_BUILD!, 'cli.js'), 'verify', '-'], {
    input,
    encoding: 'utf8',
  });

async function openLink(options?: Parameters<typeof open>[1]) {
  const { page } = await open(await replayHash(recording), options);
  await page.waitForSelector('#replay-bar');
  return page;
}

/** Expects the page to show the game so many ticks after its start. */
async function expectAfter(page: Page, ticks: number) {
  const game = playUntil(presses, ({ state }) => state.tick === ticks - OPENING_TICKS - 1);
  expect(await onShow(page)).toEqual({ ...showOf(game), phase: 'replay' });
}

test('a game played in the browser is saved, copied and watched, and verifies in Node', async () => {
  const { page } = await open('?seed=1', { permissions: ['clipboard-read', 'clipboard-write'] });
  await playPresses(page, presses, ended.state.tick);
  await appears(page, '#end');
  await page.click('#open-share');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save-replay')]);
  const file = readFileSync(await download.path(), 'utf8');
  await page.click('#copy-replay');
  await page.getByText('The link is copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const stdout = `${JSON.stringify(reportOf(ended))}\n`;
  for (const replay of [file, link]) expect(verify(replay)).toMatchObject({ status: 0, stdout });

  const forged = verify(file.replace(/"score": \d+/, '"score": 1'));
  expect(forged).toMatchObject({ status: 1, stdout, stderr: expect.stringMatching(/claimed 1,/) });
  expect(verify(link.slice(0, -3))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cut off/),
  });

  await page.evaluate(() => void (navigator.clipboard.write = () => Promise.reject()));
  await page.click('#copy-replay');
  await page.waitForSelector('.replay-link');
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);

  await page.click('#close-share');
  const topTen = await page.textContent('#top-ten');
  await page.click('#watch-replay');
  await page.waitForSelector('#replay-bar');
  await runTicks(page, 200);
  await expectAfter(page, 200);
  await page.keyboard.press('Escape');
  expect(await onShow(page)).toEqual(showOf(ended));
  expect(await page.innerText('#end h2')).toMatch(/game over/i);
  expect(await page.textContent('#top-ten')).toBe(topTen);
  await page.click('#again');
  expect(await phaseOf(page)).toBe('ready');
});

test('a link plays, and the keyboard alone pauses, speeds, skips and leaves it', async () => {
  const page = await openLink();
  await runTicks(page, 100);
  await page.keyboard.press('Space');
  await runTicks(page, 20);
  await expectAfter(page, 100);
  for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await runTicks(page, 10);
  await expectAfter(page, 440);
  for (const key of ['ArrowLeft', 's', 's', 's', 's']) await page.keyboard.press(key);
  await runTicks(page, 20);
  await expectAfter(page, 150);
  await page.keyboard.press('End');
  expect(await onShow(page)).toEqual({ ...showOf(ended), phase: 'replay' });
  expect(await page.textContent('.replay-caption')).toBe('Game over');
  await page.keyboard.press('Escape');
  expect([await phaseOf(page), new URL(page.url()).hash]).toEqual(['title', '']);
});

test('a gamepad alone works a replay', async () => {
  const plugIn = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [{ index: 0, buttons, axes: [0, 0] }];
  };
  const page = await openLink({ before: (page) => page.addInitScript(plugIn) });
  const [A, B, UP, LEFT, RIGHT] = [0, 1, 12, 14, 15];
  const push = async (button: number) => {
    for (const pressed of [true, false]) {
      await page.evaluate(`navigator.getGamepads()[0].buttons[${button}].pressed = ${pressed}`);
      await runTicks(page, 1);
    }
  };
  for (const button of [A, LEFT, RIGHT, UP]) await push(button);
  await expectAfter(page, 300);
  expect(await page.innerText('#replay-speed')).toBe('2×');
  await push(B);
  expect(await phaseOf(page)).toBe('title');
});

test.each([
  { width: 360, height: 640 },
  { width: 640, height: 360 },
])('at $width by $height the bar fits beside the maze, and works by touch', async (viewport) => {
  const page = await openLink({ ...PHONE, viewport });
  const bar = (await page.locator('#replay-bar').boundingBox())!;
  const maze = (await page.locator('#window').boundingBox())!;
  expect(bar.x + bar.width).toBeLessThanOrEqual(viewport.width);
  expect(bar.y + bar.height).toBeLessThanOrEqual(viewport.height);
  expect(bar.x >= maze.x + maze.width || bar.y >= maze.y + maze.height).toBe(true);
  for (const id of ['toggle', 'speed', 'slider']) await page.tap(`#replay-${id}`);
  const tick = Number(await page.inputValue('#replay-slider'));
  expect(tick).toBeGreaterThan(recording.lastTick / 3);
  await runTicks(page, 10);
  await expectAfter(page, tick + OPENING_TICKS + 1);
  await page.tap('#replay-exit');
  expect(await phaseOf(page)).toBe('title');
});

test('a bad link leaves a working title screen, and a good one plays on a hash change', async () => {
  const hash = await replayHash(recording);
  const { page } = await openLive(hash.slice(0, -5));
  await page.getByText('The link is cut off').waitFor();
  await page.keyboard.press('Enter');
  expect(await phaseOf(page)).not.toBe('title');
  await page.evaluate((hash) => (location.hash = hash), hash);
  await page.click('#open-link');
  await page.waitForSelector('[data-phase=replay]');
});

test('a file opens by the button or by a drop, and a false claim is shown up', async () => {
  const { page } = await open();
  const text = replayText(recording);
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromMore(page, '#open-replay'),
  ]);
  const buffer = Buffer.from(text.replace(/"version": \d+/, '"version": 99'));
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByText('from a newer Gridchomp').waitFor();

  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], 'game.json'));
      return transfer;
    },
    text.replace(/"score": \d+/, '"score": 1'),
  );
  await page.dispatchEvent('#title', 'drop', { dataTransfer });
  await page.waitForSelector('#replay-bar');
  await page.keyboard.press('End');
  expect(await page.textContent('.replay-caption')).toBe('Not the result it claims');
});
