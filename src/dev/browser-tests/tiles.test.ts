import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { repeated } from '../../engine/setup';
import { gameHash } from '../../formats/game-link';
import { replayHash } from '../../formats/replay/replay-link';
import { TWISTS } from '../../maze/tiles';
import { classic } from '../../rules/classic';
import { runTicks } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { practise } from './menus';
import { onShow, showOf } from './on-show';
import { playUntil } from './paths';
import { GHOST_COLOURS, GOLD, photograph } from './pixels';
import { playPresses } from './play-presses';

const open = useFrozenSite();

/** With no press, Pacman crosses each kind of tile, and ends in the second room. */
const TOUR = {
  ghosts: [],
  map: [
    '##############',
    '#1 ~ < A a .P#',
    '##############',
    '#F  .  .    1#',
    '#.############',
    '##############',
  ],
};
const [KEY, GATE, ENTRY, EXIT] = [23, 21, 15, 54];

const gameOn = (level: Level) =>
  new Game({ rules: classic, pack: repeated(level), startLevel: 1, seed: 1 }).skipOpening();
const onFirst = (type: string, level: Level = TOUR) =>
  playUntil([], (_, events) => events.some((event) => event.type === type), gameOn(level));

async function openLevel(level: Level, options?: Parameters<typeof open>[1]) {
  const { page } = await open(`?seed=1${gameHash(level)}`, options);
  await page.waitForSelector(`#board[data-width="${level.map[0].length}"]`);
  return page;
}

const classesAt = async (page: Page, cell: number) =>
  (await page.locator('#board > .cell').nth(cell).getAttribute('class'))!.split(' ');

describe('each tile differs from every other, and from bare floor, in black and white', () => {
  const symbols = TWISTS.map(({ symbol }) => symbol);
  const rows = [0, 1].map((half) => symbols.filter((_, index) => index % 2 === half).join('  '));
  const lines = ['P.F', '', ...rows.flatMap((row) => [row, '', '']), '1 2 3 4 5 6 7 8 9', ''];
  const width = rows[0].length + 4;
  const walls = '#'.repeat(width);
  const map = [walls, ...lines.map((line) => `# ${line.padEnd(width - 3)}#`), walls];

  test.each([
    ['as it comes', {}, {}],
    ['in high contrast', { contrast: 'more' }, {}],
    ['in forced colours', { forcedColors: 'active' }, {}],
    ['with reduced motion', { reducedMotion: 'reduce' }, {}],
    ['on a light background', {}, { background: 'ivory' }],
    ['on a phone', { ...PHONE, deviceScaleFactor: 2 }, {}],
  ] as const)('%s', async (_, device, colors) => {
    const page = await openLevel({ map, colors, ghosts: [] }, device);
    await playPresses(page, [], 0);
    const { shapeOf } = await photograph(page);
    const cells = [width + 10, ...symbols.map((symbol) => map.join('').indexOf(symbol))];
    const shapes = cells.map((cell) => shapeOf(cell, width + 10));
    const alike = shapes.flatMap((shape, one) =>
      shapes.slice(0, one).flatMap((other, two) => {
        const differing = shape.filter((isInked, at) => isInked !== other[at]).length;
        return differing / shape.length > 0.02 ? [] : [[one, two].map((at) => symbols[at - 1])];
      }),
    );
    expect(alike).toEqual([]);
  });
});

describe.each([
  ['on', 'no-preference'],
  ['off', 'reduce'],
] as const)('with smooth motion %s', (_, reducedMotion) => {
  test('a key goes, its gate opens, and Pacman shows only at the far teleporter', async () => {
    const page = await openLevel(TOUR, { reducedMotion });
    const playTo = await playPresses(page, [], 0);
    const inkOn = async (cell: number) => {
      const shape = (await photograph(page)).shapeOf(cell, 44);
      return shape.filter(Boolean).length / shape.length;
    };
    expect(Math.min(await inkOn(KEY), await inkOn(GATE))).toBeGreaterThan(0.3);

    await playTo(onFirst('key').state.tick);
    expect(await page.textContent('#announcer')).toBe('Key A. Its gates are open.');
    await playTo(onFirst('teleport').state.tick);
    await page.addStyleTag({ content: '#popups { display: none }' });
    expect(Math.max(await inkOn(KEY), await inkOn(GATE))).toBeLessThan(0.05);
    expect((await photograph(page)).cellsOf(GOLD, 0.3)).toEqual([EXIT]);
    expect(await inkOn(ENTRY)).toBeGreaterThan(0.15);
  });

  test("a fifth ghost shows beside the red one, whose route it shares, in its level's colour", async () => {
    const ghosts = [...classic.ghosts.map(({ id }) => ({ id })), { id: 'Ed', color: '#00ff00' }];
    const map = [
      '####################',
      '#G                 #',
      '################## #',
      '#.F  P#G G G       #',
      '##### ############ #',
      '#####              #',
      '####################',
    ];
    const level = { ghosts, map };
    const game = playUntil([], ({ state }) => state.tick === 50, gameOn(level));
    expect(game.ghosts[4].state).toEqual(game.ghosts[0].state);
    const page = await openLevel(level, { reducedMotion });
    await playPresses(page, [], 50);
    // Animations are frozen in tests, and the fan opens by one.
    await page.addStyleTag({ content: '* { transition: none !important }' });
    const { cellsOf } = await photograph(page);
    for (const colour of [GHOST_COLOURS.red, '#00ff00']) {
      expect([colour, cellsOf(colour, 0.15).length > 0]).toEqual([colour, true]);
    }
  });
});

test('a maze that scrolls cuts to the far teleporter', async () => {
  const walls = '#'.repeat(128);
  const map = [walls, `#1  P${'#'.repeat(112)}F.       1#`, walls];
  const level = { map, ghosts: [] };
  const page = await openLevel(level, PHONE);
  await playPresses(page, [], onFirst('teleport', level).state.tick);
  expect(await page.locator('#stage.scrolls').count()).toBe(1);
  // Animations are frozen in tests, so a sweep would still be where it began.
  for (const selector of ['#board .pacman', '#sprites .pacman']) {
    const { x } = (await page.locator(selector).boundingBox())!;
    expect(x).toBeGreaterThan(PHONE.viewport.width / 2);
    expect(x).toBeLessThan(PHONE.viewport.width);
  }
});

describe('practice', () => {
  async function startPractice(level: Level) {
    const page = await openLevel(level);
    await practise(page);
    await runTicks(page, OPENING_TICKS);
    return page;
  }

  test("a ghost's route stops at a teleporter and goes on from its twin", async () => {
    const map = ['##############', '#1   G########', '##############', '#PF.        1#'];
    const page = await startPractice({ map: [...map, map[0]], ghosts: [{ id: 'red' }] });
    const pieces = await page.$$eval('.ghost-routes .route', (all) =>
      all.map(({ style }) => [...'xywh'].map((name) => +style.getPropertyValue(`--${name}`))),
    );
    expect(pieces.filter(([, , w, h]) => w + h !== 1)).toEqual([
      [1, 1, 0, 0],
      [12, 3, 0, 0],
    ]);
    expect(pieces).toEqual(
      expect.arrayContaining([
        [1, 1, 1, 0],
        [11, 3, 1, 0],
      ]),
    );
  });

  test('a rewind goes back through the teleporter, shuts the gate and returns the key', async () => {
    const page = await startPractice(TOUR);
    const { tick } = onFirst('teleport').state;
    await runTicks(page, tick + 5);
    expect(await classesAt(page, GATE)).toContain('open');
    await page.keyboard.down('r');
    await runTicks(page, tick);
    expect(await onShow(page)).toEqual(showOf(gameOn(TOUR)));
    expect(await classesAt(page, GATE)).toEqual(['cell', 'gate', 'lock-a']);
    expect(await classesAt(page, KEY)).toContain('gate-key');
  });
});

test("a replay plays the tiles, waits for no level's message, and seeks both ways", async () => {
  const level = { ...TOUR, message: 'Hello' };
  const carried = onFirst('teleport', level);
  const { setup, state } = carried;
  const recording = { setup, inputs: [], lastTick: state.tick, assisted: false };
  const { page } = await open(await replayHash(recording));
  await page.waitForSelector('#replay-bar');
  await runTicks(page, OPENING_TICKS + state.tick + 5);
  expect(await onShow(page)).toEqual({ ...showOf(carried), phase: 'replay' });
  expect(await page.isVisible('#message')).toBe(false);

  await page.keyboard.press('Home');
  expect(await classesAt(page, KEY)).toContain('gate-key');
  expect(await classesAt(page, GATE)).not.toContain('open');
  await page.keyboard.press('End');
  await runTicks(page, 2);
  expect(await classesAt(page, KEY)).toEqual(['cell']);
  expect(await classesAt(page, GATE)).toContain('open');
});
