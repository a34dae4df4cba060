import type { Page } from 'playwright-core';
import { CELL } from '../../engine/units';
import { replayHash } from '../../formats/replay/replay-link';
import { moved } from '../../maze/point';
import { audit, holdClock, wind } from './audit';
import { useSite } from './harness';
import { playUntil, seededGame, toEnergizer } from './paths';

const open = useSite();
const presses = toEnergizer();
const lastTick = presses.at(-1)!.tick + 30;
const recording = {
  setup: seededGame().setup,
  inputs: presses.map((press) => ({ ...press, seat: 0 })),
  lastTick,
  assisted: false,
};

/** Expects each sprite to be drawn where the engine has its character on a tick. */
async function expectTick(page: Page, tick: number) {
  const { pacman, ghosts } = playUntil(presses, ({ state }) => state.tick === tick);
  const places = [pacman, ...ghosts].map(({ point, state }) =>
    moved(point, state.facing, state.offset / CELL),
  );
  const drawn = await page.$$eval('#sprites > *', (sprites) => {
    const first = document.querySelector('#board .cell')!.getBoundingClientRect();
    return sprites.map((sprite) => {
      const { x, y } = sprite.getBoundingClientRect();
      return { x: (x - first.x) / first.width, y: (y - first.y) / first.height };
    });
  });
  expect(drawn).toEqual(
    places.map(({ x, y }) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) })),
  );
  expect(await page.inputValue('#replay-slider')).toBe(String(tick));
}

test('a replay steps by one tick, by key and by button, and draws that very tick', async () => {
  const { page, errors } = await open(await replayHash(recording), { before: holdClock });
  await page.waitForSelector('#replay-bar');
  await wind(page, 130);
  await page.keyboard.press('.');
  const start = Number(await page.inputValue('#replay-slider'));
  await wind(page, 20);
  await expectTick(page, start);
  expect(await page.textContent('.replay-time')).toContain(`Tick ${start} `);
  await page.click('#replay-forward');
  await expectTick(page, start + 1);
  await page.click('#replay-back');
  await page.keyboard.press(',');
  await expectTick(page, start - 1);
  await audit(page, '#replay-bar');

  // The last press is a turn, which a moving sprite might round off.
  await page.keyboard.press('End');
  await wind(page, 20);
  await page.keyboard.press('.');
  await expectTick(page, lastTick);
  for (let tick = lastTick - 1; tick > lastTick - 36; tick--) {
    await page.keyboard.press(',');
    await expectTick(page, tick);
  }
  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(size);
    expect(await page.$eval('#replay-bar', (bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
  }
  expect([await page.getAttribute('#replay-toggle', 'aria-label'), errors]).toEqual(['Play', []]);
});
