import { OPENING_TICKS } from '../../engine/fresh-state';
import { HOLD_TICKS } from '../../engine/game';
import { runTicks } from './fake-clock';
import { idleGame, useFrozenSite } from './frozen-site';
import { appears, openGallery, openMazes } from './menus';
import { onShow, phaseOf, showOf } from './on-show';
import { playPresses } from './play-presses';
import { playUntil, routeToClear, seededGame, toEnergizer } from './paths';

const open = useFrozenSite();

test('the board holds one cell for each symbol of the map, in index order', async () => {
  const { page } = await open('?rules=classic&level=2&seed=1');
  expect(await phaseOf(page)).toBe('title');
  await page.keyboard.press('Enter');
  const game = seededGame(2);
  const { width, height, symbols } = game.stage.maze;
  expect(await onShow(page)).toEqual({ ...showOf(game), phase: 'ready' });
  const board = await page.$eval('#board', ({ dataset, children }) => {
    const legend = Object.entries({ wall: '#', door: '-', dot: '.', energizer: 'o' });
    const symbolOf = (cell) => legend.find(([name]) => cell.classList.contains(name))?.[1] ?? ' ';
    return [dataset.width, dataset.height, [...children].map(symbolOf).join('')];
  });
  expect(board).toEqual([`${width}`, `${height}`, symbols.replace(/[PGF=]/g, ' ')]);
  expect(await page.locator('canvas').count()).toBe(0);
});

test('a game starts within 2 s, eats, dies, goes on within 3 s, is lost and restarts', async () => {
  const { page, requests } = await open();
  const playTo = await playPresses(page, [], -1);
  expect(OPENING_TICKS).toBeLessThan(120);
  expect(await phaseOf(page)).toBe('playing');

  const caught = playUntil([], ({ state }) => state.phase === 'dying');
  await playTo(caught.state.tick);
  expect(await onShow(page)).toEqual({ ...showOf(caught), lives: 2 });
  expect(caught.state.score).toBeGreaterThan(0);
  await playTo(caught.state.tick + 179);
  expect(await phaseOf(page)).toBe('playing');

  const lost = idleGame();
  await playTo(lost.state.tick);
  await appears(page, '#end');
  expect(await onShow(page)).toEqual({ ...showOf(lost), phase: 'lost', lives: 0 });
  expect(await page.innerText('#final-score')).toBe(`${lost.state.score}`);
  expect(requests.filter((url) => !url.includes('/some-repo/'))).toEqual([]);

  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect(await onShow(page)).toEqual({ ...showOf(seededGame()), phase: 'ready' });
});

test('a cleared maze flashes and leads to the next, which the gallery then offers', async () => {
  const game = seededGame();
  const presses = routeToClear(game);
  const { page } = await open();
  await playPresses(page, presses, game.state.tick);
  expect(await onShow(page)).toEqual({ ...showOf(game), phase: 'cleared', remaining: 0 });
  expect(
    await page.$eval('#walls', (walls) => walls.getAnimations({ subtree: true }).length),
  ).toBeGreaterThan(0);

  await runTicks(page, HOLD_TICKS.cleared!);
  playUntil([], ({ state }) => state.level === 2, game);
  expect(await onShow(page)).toEqual(showOf(game));

  await page.reload();
  await openGallery(page);
  expect(await openMazes(page)).toHaveLength(2);
  await page.focus('#maze-1');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 2, score: 0 });
});

test('clearing the last maze wins, but a late start stays out of the top ten', async () => {
  const game = seededGame(8);
  const presses = routeToClear(game);
  const { page } = await open('?seed=1&level=8');
  await playPresses(page, presses, game.state.tick + HOLD_TICKS.cleared!);
  expect(await onShow(page)).toMatchObject({ phase: 'won', score: game.state.score });
  await appears(page, '#end');
  expect(await page.textContent('#end-heading')).toBe('You win!');
  expect(await page.innerText('#final-score')).toBe(`${game.state.score}`);
  // The maze's own list takes it.
  expect(await page.isVisible('#initials')).toBe(true);
  expect(await page.locator('#top-ten li').count()).toBe(0);
});

test('an energizer turns the ghosts blue, and its points pop up on its column', async () => {
  const presses = toEnergizer();
  const game = playUntil(presses, ({ state }) => state.energizerTicks > 0);
  const { page } = await open();
  await playPresses(page, presses, game.state.tick);
  const [text, away] = await page.evaluate(() => {
    const popup = document.querySelector('#popups > .energizer-points')!;
    const [a, b] = [popup, document.querySelector('.pacman')!].map((e) =>
      e.getBoundingClientRect(),
    );
    return [popup.textContent, Math.abs(a.x + a.width / 2 - b.x - b.width / 2) / b.width];
  });
  expect(text).toBe('50');
  expect(away).toBeLessThan(0.1);
  expect(await page.locator('#sprites .frightened').count()).toBe(4);
});

test('the pause screen restarts and quits by keyboard', async () => {
  const { page } = await open();
  await playPresses(page, [], 30);
  for (const key of ['Escape', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await onShow(page)).toMatchObject({ phase: 'ready', score: 0 });
  for (const key of ['p', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  expect(await phaseOf(page)).toBe('title');
});

test('a link with a bad value says so, and still plays', async () => {
  const { page } = await open('?level=<b>nine</b>');
  expect(await page.innerText('#notice')).toContain('level=<b>nine</b>');
  await page.keyboard.press('Enter');
  expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 1 });
});
