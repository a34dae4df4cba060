import { gameHash } from '../../formats/game-link';
import { runTicks } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import { expectPainted } from './painted';
import { GHOST_COLOURS, GOLD, photograph } from './pixels';
import { playPresses } from './play-presses';
import { playUntil, toEnergizer } from './paths';

const open = useFrozenSite();

const CHERRY_RED = '#ff3b55';

describe.each([
  ['on', 'no-preference'],
  ['off', 'reduce'],
] as const)('with smooth motion %s, the pixels show', (_, reducedMotion) => {
  test('the characters, the walls and the dots that are left, also after an energizer', async () => {
    const presses = toEnergizer();
    const charged = playUntil(presses, ({ state }) => state.energizerTicks > 0);
    const { page } = await open('?seed=1', { reducedMotion });
    const playTo = await playPresses(page, presses, 40);
    await expectPainted(
      page,
      playUntil(presses, ({ state }) => state.tick === 40),
    );
    await playTo(charged.state.tick);
    await expectPainted(page, charged, { reducedFlashing: reducedMotion === 'reduce' });
  });

  test('a fruit, and a ghost where two share a cell', async () => {
    const still = { personality: 'chaser', speed: 0.1 } as const;
    const level = {
      map: [
        '##############',
        '#....P.#  F .#',
        '#.####.# ###.#',
        '#..........G.#',
        '##############',
      ],
      ghosts: [
        { id: 'red', ...still },
        { id: 'pink', ...still },
      ],
    };
    const { page } = await open(`?seed=1${gameHash(level)}`, { reducedMotion });
    await page.waitForSelector('#board[data-width="14"]');
    await playPresses(page, [{ tick: 1, direction: 2 }], 50);
    const { share } = await photograph(page);
    expect(share(24, CHERRY_RED)).toBeGreaterThan(0.15);
    expect(share(53, GHOST_COLOURS.red) + share(53, GHOST_COLOURS.pink)).toBeGreaterThan(0.05);
  });
});

test('"Ready!" shows in the ready pause, and neither on the title screen nor in play', async () => {
  const { page } = await open();
  const banner = page.getByText('Ready!');
  expect(await banner.isVisible()).toBe(false);
  await page.keyboard.press('Enter');
  expect(await banner.isVisible()).toBe(true);
  expect((await photograph(page)).cellsOf(GOLD, 0.05).length).toBeGreaterThan(3);
  await runTicks(page, 130);
  expect(await banner.isVisible()).toBe(false);
});

test('the score, level and lives can be read, and agree with their data-value', async () => {
  const { page } = await open();
  await playPresses(page, [], 60);
  const { score } = playUntil([], ({ state }) => state.tick === 60).state;
  expect([await page.innerText('#score'), await page.innerText('#level')]).toEqual([
    `${score}`,
    '1',
  ]);
  expect(await page.locator('#lives > :visible').count()).toBe(3);
});
