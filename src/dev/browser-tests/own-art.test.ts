// What a legend's tiles, ghosts' ways and the dark really paint.
import type { Page } from 'playwright-core';
import type { Level } from '../../engine/level';
import { gameHash } from '../../formats/game-link';
import { RIGHT } from '../../maze/direction';
import { EFFECTS, type OwnTile } from '../../maze/own-tiles';
import { CLIPBOARD, copiedText } from './clipboard';
import { runTicks, until } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import { appears, practise } from './menus';
import { GHOST_COLOURS, photograph } from './pixels';
import { playPresses } from './play-presses';
import { runToEnd } from './small-games';

const open = useFrozenSite();

const SPIKES_ON = '#fc566e';
const WARNING = '#fcc33d';
const OPEN_EXIT = '#46e592';
const NIGHT = '#02020a';
const GROUND = '#070817';

async function openLevel(level: Level, options?: Parameters<typeof open>[1]) {
  const { page } = await open(`?seed=1${gameHash(level)}`, options);
  await page.waitForSelector(`#board[data-width="${level.map[0].length}"]`);
  await page.addStyleTag({ content: '#pause, #popups, #banner { opacity: 0 }' });
  return page;
}

/** Animations are frozen in tests, so the game is paused to put each sprite in its place. */
async function photographPaused(page: Page) {
  await page.keyboard.press('p');
  const picture = await photograph(page);
  await page.keyboard.press('p');
  await runTicks(page, 36);
  return picture;
}

describe.each([
  ['on', 'no-preference'],
  ['off', 'reduce'],
] as const)('with smooth motion %s', (_, reducedMotion) => {
  test('a trap warns and fires, the exit opens, and a beam ends at a bush', async () => {
    const map = [
      '###############',
      '#.         P  #',
      '############# #',
      '#E  x  r      #',
      '########### ###',
      '#    h    G   #',
      '###############',
    ];
    const legend = {
      E: { exit: true },
      x: { deadly: 'pacman', pulse: [1, 1] },
      r: { deadly: 'pacman', pulse: [0.1, 0.1] },
      h: { blocks: 'ghosts' },
    } as const;
    const ghosts = [{ id: 'red', sight: 9, speed: 0.1, personality: 'patroller' }] as const;
    const page = await openLevel(
      { map, legend, ghosts, goal: ['dots', 'exit'] },
      { reducedMotion },
    );
    const [exit, trap, rapid, bush] = [...'Exrh'].map((symbol) => map.join('').indexOf(symbol));
    const playTo = await playPresses(page, [], 0);
    const looks = [];
    for (const tick of [2, 45, 92]) {
      await playTo(tick);
      const { share } = await photographPaused(page);
      const shows = (cell: number, colour: string) => share(cell, colour) > 0.08;
      looks.push([shows(trap, WARNING), shows(trap, SPIKES_ON), shows(exit, OPEN_EXIT)]);
      // It would flash five times a second, so it holds steady.
      expect(shows(rapid, SPIKES_ON)).toBe(true);
      const isLit = (cell: number) => share(cell, GROUND) < 0.5;
      expect([bush - 2, bush + 1, bush + 2, bush + 7].map(isLit)).toEqual([
        false,
        true,
        true,
        false,
      ]);
    }
    expect(looks).toEqual([
      [false, false, false],
      [true, false, false],
      [false, true, true],
    ]);
  });

  test('the light follows the eater through a tunnel, and only eyes show beyond it', async () => {
    const map = [
      '#################',
      '  P  #######     ',
      '# ############# #',
      '#.......G.......#',
      '#################',
    ];
    const ghosts = [{ id: 'red', speed: 0.1 }];
    const page = await openLevel({ map, ghosts, light: 4 }, { reducedMotion });
    const [row, ghost] = [3 * 17, 3 * 17 + 8];
    const playTo = await playPresses(page, [], 1);
    const litDots = ({ shapeOf }: Awaited<ReturnType<typeof photograph>>) =>
      [2, 14].map((column) => shapeOf(row + column, 8).includes(true));
    const before = await photographPaused(page);
    expect(litDots(before)).toEqual([true, false]);
    expect(before.cellsOf(NIGHT, 0.99)).toEqual(expect.arrayContaining([row + 11, 14, 16]));
    expect(before.share(ghost, '#ffffff')).toBeGreaterThan(0.05);
    expect(before.share(ghost, GHOST_COLOURS.red)).toBe(0);
    await playTo(40);
    expect(litDots(await photographPaused(page))).toEqual([false, true]);
  });
});

test("practice's routes and a rival show over the dark", async () => {
  const map = ['#'.repeat(21), '#.      P          G#', '#'.repeat(21)];
  const level = { map, ghosts: ['red'], light: 2 };
  const page = await openLevel(level, { ...CLIPBOARD, reducedMotion: 'reduce' });
  const isInked = async (column: number) =>
    (await photograph(page)).share(21 + column, NIGHT) < 0.95;
  expect(await isInked(16)).toBe(false);
  await practise(page);
  await runTicks(page, 1);
  expect(await isInked(16)).toBe(true);

  await runToEnd(page);
  await page.click('#open-share');
  await page.click('#send-challenge');
  await until(page, `document.querySelector('#replay-remark').textContent`);
  await page.goto(await copiedText(page));
  await appears(page, '#challenge');
  await playPresses(page, [{ tick: 0, direction: RIGHT }], 24);
  const rival = (await page.locator('.rival-layer .pacman').boundingBox())!;
  const board = (await page.locator('#board').boundingBox())!;
  const column = Math.round((rival.x - board.x) / rival.width);
  expect([await isInked(column - 2), await isInked(column)]).toEqual([false, true]);
});

describe('each kind of tile differs from every other in black and white, by more than its symbol', () => {
  const rows: OwnTile[] = [
    { name: 'Plaque' },
    { exit: true },
    ...(['pacman', 'ghosts', 'all'] as const).flatMap((side) => [
      { blocks: side },
      { deadly: side },
    ]),
    ...[0.5, 2].flatMap((speed) => [{ pacmanSpeed: speed }, { ghostSpeed: speed }]),
    ...(['optional', 'needed'] as const).map((take) => ({ take })),
    ...EFFECTS.map((effect) => ({ take: 'optional' as const, effect })),
    ...EFFECTS.slice(0, 4).map((effect) => ({ effect })),
  ];
  const symbols = [...'abcdefghijklmnpqrstuvwxy'];
  const lines = [0, 8, 16].flatMap((at) => [symbols.slice(at, at + 8).join(' '), '']);
  const walls = '#'.repeat(19);
  const map = [walls, ...['P .', '', ...lines].map((line) => `# ${line.padEnd(16)}#`), walls];
  const legend = Object.fromEntries(rows.map((row, index) => [symbols[index], row]));

  test.each([
    ['in high contrast', { contrast: 'more' }, {}],
    ['in forced colours', { forcedColors: 'active' }, {}],
    ['on a light background', {}, { background: 'ivory' }],
  ] as const)('%s', async (_, device, colors) => {
    const page = await openLevel({ map, legend, colors, ghosts: [] }, device);
    await playPresses(page, [], 0);
    await page.$$eval('[data-symbol]', (cells) =>
      cells.forEach((cell) => (cell.dataset.symbol = 'x')),
    );
    const { shapeOf } = await photograph(page);
    const bare = 19 + 12;
    const cells = [bare, ...symbols.map((symbol) => map.join('').indexOf(symbol))];
    const shapes = cells.map((cell) => shapeOf(cell, bare));
    const alike = shapes.flatMap((shape, one) =>
      shapes.slice(0, one).flatMap((other, two) => {
        const differing = shape.filter((isInked, at) => isInked !== other[at]).length;
        return differing < shape.length * 0.04 ? [[rows[one - 1], rows[two - 1]]] : [];
      }),
    );
    expect(alike).toEqual([]);
  });
});
