import type { Page } from 'playwright-core';
import { ruleSetMazes } from '../testing/samples/lists';
import { runTicks } from './fake-clock';
import { loseGame, PHONE, useFrozenSite } from './frozen-site';
import { openGallery } from './menus';
import { playPresses } from './play-presses';
import { playUntil, toTunnel } from './paths';

const open = useFrozenSite();

const IN_PLAY = '#board, #score, #best, #level, #lives, #fruits, #pause-button, #mute-button';
const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };

/** Those of some elements that are hidden, off the screen or cut off, and any that scroll. */
function misfits(page: Page, selector: string) {
  return page.$$eval(selector, (elements) =>
    elements
      .filter((element) => {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
        const frame = (
          element.closest('#window') ?? document.querySelector('main')!
        ).getBoundingClientRect();
        const inside =
          left >= frame.left && top >= frame.top && right <= frame.right && bottom <= frame.bottom;
        const onScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const scrolls =
          element.matches('.screen') && element.scrollHeight > element.clientHeight + 1;
        return !inside || !onScreen || scrolls || width * height === 0;
      })
      .map(({ id }) => id),
  );
}

/** Resizes, and waits until the page's own observer has had its turn. */
async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await page.evaluate(
    () => new Promise((done) => new ResizeObserver(() => done(0)).observe(document.body)),
  );
}

test.each([
  ['an upright phone', PHONE],
  ['a phone on its side', { ...PHONE, viewport: SIDEWAYS }],
  ['a desktop', { viewport: { width: 1366, height: 768 } }],
  ['a 4K screen', { viewport: { width: 3840, height: 2160 } }],
])('the title, every maze and the pause screen fit on %s', async (_, device) => {
  const unlock = () =>
    localStorage.setItem('gridchomp.progress', '{"version":1,"data":{"classic":8}}');
  const { page } = await open('?seed=1', {
    ...device,
    reducedMotion: 'reduce',
    before: (page) => page.addInitScript(unlock),
  });
  expect(await misfits(page, '#title, #play')).toEqual([]);
  await openGallery(page);
  const wanted = 'hasTouch' in device ? `${IN_PLAY}, #dpad` : IN_PLAY;
  for (const [index, { name }] of ruleSetMazes.classic.entries()) {
    await page.$eval(`#maze-${index + 1}`, (card) => card.click());
    await resize(page, device.viewport);
    expect(await page.textContent('#maze-name')).toBe(name);
    expect([name, await misfits(page, wanted)]).toEqual([name, []]);
    await page.keyboard.press('p');
    expect(await misfits(page, '#pause')).toEqual([]);
    await page.$eval('#quit', (quit) => quit.click());
  }
});

test('the end screen fits on a phone, either way up', async () => {
  const { page } = await open('?seed=1', PHONE);
  await loseGame(page);
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await resize(page, size);
    expect(await misfits(page, '#end, #initials, #top-ten, #again')).toEqual([]);
  }
});

test('when the window changes mid-game the board fits, and sprites stay on their cells', async () => {
  const { page } = await open('?seed=1&level=8', { deviceScaleFactor: 1.5 });
  await playPresses(page, [], 100);
  // Frozen glides stay where they began. A pause puts each sprite where the game has it.
  await page.keyboard.press('p');
  for (const size of [UPRIGHT, SIDEWAYS, { width: 1111, height: 777 }]) {
    await resize(page, size);
    expect(await misfits(page, IN_PLAY)).toEqual([]);
    const cellsAway = await page.evaluate(() =>
      ['pacman', 'ghost-red', 'ghost-pink', 'ghost-cyan', 'ghost-orange'].map((name) => {
        const [cell, sprite] = [`#board .${name}`, `#sprites .${name}`].map((selector) =>
          document.querySelector(selector)!.getBoundingClientRect(),
        );
        return (Math.abs(cell.x - sprite.x) + Math.abs(cell.y - sprite.y)) / cell.width;
      }),
    );
    expect(Math.max(...cellsAway)).toBeLessThan(0.51);
  }
});

test('the eater glides out of one tunnel mouth and in at the other, never across', async () => {
  const presses = toTunnel();
  const game = playUntil(presses, ({ pacman }) => pacman.point.x > 15);
  const { page } = await open();
  await playPresses(page, presses, game.state.tick - 1);
  /** The columns where its glide starts and ends. */
  const glide = () =>
    page.$eval('#sprites > :has(.pacman)', (sprite) => {
      const board = document.getElementById('board')!.getBoundingClientRect();
      return sprite.getAnimations().flatMap((animation) => {
        animation.pause();
        return [0, Number(animation.effect!.getTiming().duration)].map((time) => {
          animation.currentTime = time;
          const { x, width } = sprite.getBoundingClientRect();
          return (x - board.x) / width;
        });
      });
    });
  const leaving = await page.$eval('#sprites > :has(.pacman)', ({ style }) => style.transform);
  expect(leaving).toMatch(/^translate\(-100%/);

  await runTicks(page, 1);
  const [from, to, ...others] = await glide();
  const { width } = game.stage.maze;
  expect(Math.abs(from - (width - 0.5))).toBeLessThan(0.2);
  expect(to).toBeCloseTo(width - 4);
  expect(others).toEqual([]);
});
