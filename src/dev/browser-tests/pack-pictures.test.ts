// What a pack's own pictures really paint in a game.
import { countBy, range, times, uniq } from 'lodash-es';
import type { Locator, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { gameHash } from '../../formats/game-link';
import { DOWN, LEFT, RIGHT } from '../../maze/direction';
import { runTicks } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import { GOLD, photograph } from './pixels';
import { playPresses } from './play-presses';

const open = useFrozenSite();

const palette = {
  ...{ f: '#00ff00', b: '#ff00ff', d: '#00ffff', e: '#888800', t: '#ff8888', x: '#008888' },
  ...{ m: '#880088', o: '#ff8800', k: '#000000', w: '#ffffff', u: '#0000ff', r: '#ff0000' },
};
/** The eater's picture has a front and a back, to show which way it faces. */
const EATER = ['bf', 'bf'];

async function openGame(game: Level | Pack, options?: Parameters<typeof open>[1]) {
  const { page } = await open(`?seed=1${gameHash(game)}`, options);
  await page.waitForSelector('#board .pacman');
  await page.addStyleTag({
    content: '#pause, #popups, #banner, #surge, #clear { opacity: 0 !important }',
  });
  return page;
}

/** The colour of each pixel, row by row. */
async function coloursIn(part: Locator): Promise<string[][]> {
  const clip = (await part.boundingBox())!;
  const { data, width, height } = PNG.sync.read(await part.page().screenshot({ clip }));
  const colourAt = (at: number) => `#${data.toString('hex', at * 4, at * 4 + 3)}`;
  return times(height, (y) => times(width, (x) => colourAt(y * width + x)));
}

const shows = async (part: Locator, colour: string) =>
  (await coloursIn(part)).flat().includes(colour);

/** Animations are frozen in tests, so the game is paused to put each sprite in its place. */
async function whilePaused<T>(page: Page, look: () => Promise<T>): Promise<T> {
  await page.keyboard.press('p');
  const seen = await look();
  await page.keyboard.press('p');
  await runTicks(page, 36);
  return seen;
}

describe.each(['no-preference', 'reduce'] as const)('with reduced motion: %s', (reducedMotion) => {
  test('each picture is in its place, tiles show their state, and the eater stays upright', async () => {
    const map = [
      '###############',
      '#   c .  P  E #',
      '# ########### #',
      '# ########### #',
      '############# #',
      '#G G  ~ x  F  #',
      '#######W#######',
    ];
    const cellOf = (symbol: string) => map.join('').indexOf(symbol);
    const level: Level = {
      ...{ version: 1, map, palette, goal: ['dots', 'exit'] },
      ghosts: [
        { id: 'red', asleep: 1, art: ['w'] },
        { id: 'red', speed: 0.1 },
      ],
      art: { pacman: EATER, dot: ['d'], mud: ['m'], ghost: ['o'] },
      legend: {
        c: { take: 'needed', art: ['t'] },
        E: { exit: true, art: ['e'] },
        x: { deadly: 'pacman', pulse: [60, 2], art: ['x'] },
        W: { blocks: 'all', art: ['r'] },
      },
    };
    const page = await openGame(level, { reducedMotion });
    const presses = [
      { tick: 2, direction: LEFT },
      { tick: 50, direction: DOWN },
    ] as const;
    const playTo = await playPresses(page, presses, -5);
    const before = await photograph(page);
    expect(before.share(cellOf('.'), palette.d)).toBeCloseTo(0.36, 1);
    expect(before.share(cellOf('c'), palette.t)).toBeGreaterThan(0.9);
    expect(before.share(cellOf('~'), palette.m)).toBeGreaterThan(0.95);
    expect(before.share(cellOf('W'), palette.r)).toBeGreaterThan(0.95);
    // The two ghosts share an id. The sleeper is dimmed.
    expect(before.share(cellOf('G'), '#cccccc')).toBeGreaterThan(0.8);
    expect(before.share(cellOf('G') + 2, palette.o)).toBeGreaterThan(0.8);
    expect(before.share(cellOf('E'), palette.e) + before.share(cellOf('x'), palette.x)).toBe(0);
    expect(await shows(page.locator('#lives'), palette.f)).toBe(true);

    await playTo(150);
    await page.keyboard.press('p');
    const after = await photograph(page);
    expect(after.share(cellOf('c'), palette.t)).toBe(0);
    expect(after.share(cellOf('E'), palette.e)).toBeGreaterThan(0.9);
    expect(after.share(cellOf('x'), palette.x)).toBeGreaterThan(0.9);
    expect(await shows(page.locator('#goals'), palette.t)).toBe(true);
    // He has gone left and then down, and still faces left.
    const eater = 3 * 15 + 1;
    expect(after.share(eater - 1, palette.f)).toBeGreaterThan(0.1);
    expect(after.share(eater + 1, palette.b)).toBeGreaterThan(0.1);
  });

  test('frames take turns, unless motion is reduced or the game is paused', async () => {
    const map = ['#########', '#P  . F #', '#########'];
    const art = { dot: [['d'], ['r']] };
    const level: Level = { version: 1, map, palette, art, ghosts: [] };
    const page = await openGame(level, { reducedMotion });
    const dot = page.locator('#board .dot');
    const playTo = await playPresses(page, [], 30);
    expect(await shows(dot, palette.d)).toBe(true);
    await playTo(90);
    const second = reducedMotion === 'reduce' ? palette.d : palette.r;
    const inThePause = await whilePaused(page, async () => {
      await runTicks(page, 60);
      return shows(dot, second);
    });
    expect(inThePause).toBe(true);
  });
});

test('a ghost of any colour turns blue, flashes pale, and is grey once eaten', async () => {
  const pictures = [['k'], ['w'], ['u'], ['r'], '🐈'];
  const level: Level = {
    ...{
      version: 1,
      palette,
      map: ['#############', '#Po         #', '###########.#', '#G G G G G F#', '#############'],
    },
    ghosts: pictures.map((art, index) => ({ id: `g${index}`, art, speed: 0.1 })),
  };
  const page = await openGame(level, { reducedMotion: 'reduce' });
  await playPresses(page, [{ tick: 1, direction: RIGHT }], 12);
  const ghosts = await page.locator('#board .ghost.frightened').all();
  expect(ghosts).toHaveLength(pictures.length);
  // The energizer's glow would show through a faint ghost.
  await page.$eval('.energized', ({ classList }) => classList.remove('energized'));
  const middles = async (mood: string) => {
    await page.$$eval(
      '#board .ghost',
      (all, added) =>
        all.forEach((one, at) => (one.className = `cell ghost ghost-g${at} ${added}`)),
      mood,
    );
    const board = await coloursIn(page.locator('#board'));
    const cell = board[0].length / 13;
    return range(pictures.length).map((at) => {
      const colour = board[Math.round(3.6 * cell)][Math.round((1.5 + 2 * at) * cell)];
      return [...Buffer.from(colour.slice(1), 'hex')];
    });
  };
  for (const [red, green, blue] of await middles('frightened')) {
    expect(blue - Math.max(red, green)).toBeGreaterThan(90);
  }
  for (const channels of await middles('frightened recovering flashing')) {
    expect(Math.min(...channels)).toBeGreaterThan(180);
  }
  for (const channels of await middles('eaten')) {
    expect(Math.max(...channels)).toBeLessThan(120);
    expect(Math.max(...channels) - Math.min(...channels)).toBeLessThan(20);
  }
});

test('pixels are equal and unblurred, and floors have no seams, at each cell size', async () => {
  const chequers = times(8, (y) => (y % 2 ? 'fb' : 'bf').repeat(4));
  const level: Level = {
    ...{ version: 1, palette, ghosts: [], art: { pacman: chequers, mud: ['m'] } },
    map: ['###########', '#  P   ~~~#', '#.     ~~~#', '#F        #', '###########'],
  };
  const page = await openGame(level, { reducedMotion: 'reduce' });
  await playPresses(page, [], -5);
  for (const width of [333, 457, 790]) {
    await page.setViewportSize({ width, height: 600 });
    await page.evaluate(() => dispatchEvent(new Event('resize')));
    const rows = await coloursIn(page.locator('#board'));
    const counts = countBy(rows.flat());
    const pixel = Math.sqrt(counts[palette.f] / 32);
    expect([pixel % 1, counts[palette.b]]).toEqual([0, counts[palette.f]]);
    const runsOf = (row: string[], colour: string) =>
      row
        .map((one) => (one === colour ? 'x' : ' '))
        .join('')
        .match(/x+/g) ?? [];
    const widths = (colour: string) =>
      uniq(rows.flatMap((row) => runsOf(row, colour).map(({ length }) => length)));
    expect(widths(palette.f)).toEqual([pixel]);
    const [mud] = widths(palette.m);
    expect(counts[palette.m]).toBe((mud * mud * 2) / 3);
  }
});

test('the cast is unblurred, and a picture that is one pixel narrow has equal pixels', async () => {
  const art = times(8, (y) => (y % 2 ? 'fbfbfbf' : 'bfbfbfb'));
  const map = ['###########', '#P   x   .#', '#F        #', '###########'];
  const legend = { x: { take: 'optional', art } } as const;
  const page = await openGame(
    { version: 1, map, palette, legend, ghosts: [] },
    { reducedMotion: 'reduce' },
  );
  const figure = await coloursIn(page.locator('.figure > [data-frames]'));
  const middle = figure.slice(4, -4).flatMap((row) => row.slice(4, -4));
  expect(uniq(middle).sort()).toEqual([palette.f, palette.b]);

  await playPresses(page, [], -5);
  for (const width of [333, 400, 457]) {
    await page.setViewportSize({ width, height: 600 });
    await page.evaluate(() => dispatchEvent(new Event('resize')));
    const counts = countBy((await coloursIn(page.locator('#board'))).flat());
    expect([Math.sqrt(counts[palette.f] / 28) % 1, counts[palette.b]]).toEqual([
      0,
      counts[palette.f],
    ]);
  }
});

test('pictures change with the level, and high contrast and forced colours keep the stock art', async () => {
  const map = ['#########', '#P.   F #', '#########'];
  const levels: Level[] = [
    { version: 1, map, ghosts: [], art: { pacman: ['f'] } },
    { version: 1, map, ghosts: [] },
  ];
  const page = await openGame({ version: 1, palette, levels }, { reducedMotion: 'reduce' });
  const game = page.locator('#game');
  const playTo = await playPresses(page, [{ tick: 1, direction: RIGHT }], -5);
  expect(await shows(game, palette.f)).toBe(true);
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await shows(game, palette.f)).toBe(false);
  await page.emulateMedia({ forcedColors: 'none' });
  await page.$eval('html', ({ classList }) => classList.add('high-contrast'));
  expect(await shows(game, palette.f)).toBe(false);
  await page.$eval('html', ({ classList }) => classList.remove('high-contrast'));

  await playTo(400);
  expect(await page.getAttribute('#level', 'data-value')).toBe('2');
  expect(await shows(game, palette.f)).toBe(false);
  expect(await shows(page.locator('#board'), GOLD)).toBe(true);
});
