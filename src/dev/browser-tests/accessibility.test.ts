import { uniq } from 'lodash-es';
import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { TICKS_PER_SECOND } from '../../engine/units';
import { gameHash } from '../../formats/game-link';
import { replayHash } from '../../formats/replay/replay-link';
import { finishedGame } from '../testing/finished-games';
import { PASSWORD, useServers } from '../testing/served';
import { accessibilityTree, audit, holdClock, tabTo, wind } from './audit';
import { drop, press } from './editor-page';
import { idleGame } from './frozen-site';
import { useBrowser, useSite, type VisitOptions } from './harness';
import { practise } from './menus';

const openSite = useSite();
const openUrl = useBrowser();
const serve = useServers();

const open = async (address = '?seed=1', options?: VisitOptions) =>
  (await openSite(address, { before: holdClock, ...options })).page;

const WHOLE_GAME = OPENING_TICKS + idleGame().state.tick + 1;
const ONE_DOT = {
  version: 1,
  name: 'Snack',
  map: ['#########', '#.P    G#', '#########'],
} as const;
/** The ghosts are far away, so an energizer runs its course. */
const WALL = '#'.repeat(120);
const PICNIC = { version: 1, map: [WALL, `#oP.${' '.repeat(114)}G#`, WALL] } as const;

async function tabUnderMore(page: Page, selector: string) {
  await tabTo(page, '#open-more');
  await tabTo(page, selector);
}

describe('by keyboard alone, with visible focus and nothing for axe to find', () => {
  test('a game, from the title to its replay', async () => {
    const page = await open();
    await audit(page, '#title');
    await tabTo(page, '#title-settings');
    await audit(page, '#settings');
    await press(page, 'Escape');
    await tabTo(page, '#play');
    await audit(page, '[data-phase=ready]');
    await wind(page, OPENING_TICKS + 30);
    await audit(page, '[data-phase=playing]');
    await press(page, 'p');
    await audit(page, '#pause');
    await press(page, 'Enter');
    await wind(page, WHOLE_GAME + 60);
    await audit(page, '[data-phase=lost] #end');
    await tabTo(page, '#watch-replay');
    await audit(page, '#replay-bar');
    await tabTo(page, '#replay-exit');
    expect(await page.isVisible('#replay-bar')).toBe(false);
  });

  test('a victory, practice and seating', async () => {
    const page = await open(`?rules=rush${gameHash(ONE_DOT)}`);
    await page.waitForSelector('#board[data-width="9"]');
    await tabUnderMore(page, '#practice');
    await audit(page, '.practice-bar');
    await press(page, 'ArrowLeft');
    await wind(page, 600);
    await audit(page, '[data-phase=won] #end');
    await tabTo(page, '#to-title');
    await tabUnderMore(page, '#multiplayer');
    await audit(page, '#seating');
    await tabTo(page, '#seating-start');
    await audit(page, '[data-phase=ready]');
  });

  test('the editor, its dialog, its legend picker and its list of mistakes', async () => {
    const page = await open();
    await tabTo(page, '#edit');
    await audit(page, '#editor');
    // The map's cells aren't read out, so 441 more of them add next to nothing.
    const { length: spoken } = await accessibilityTree(page);
    await page.fill('#map-width', '42');
    await press(page, 'Enter');
    expect(await page.locator('#map .cell').count()).toBe(2 * 441);
    expect((await accessibilityTree(page)).length).toBeLessThan(spoken + 40);
    await tabTo(page, '#open-library');
    await audit(page, '#library');
    await press(page, 'Escape');
    await drop(page, 'ring.csv', '1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1');
    await audit(page, '#import');
    await tabTo(page, '#import-accept');
    await audit(page, '#editor-side .legend-picker');
    await tabTo(page, '#map-source', 'ControlOrMeta+a');
    await page.keyboard.insertText('#######\n#P.#.G#\n#######');
    await audit(page, '#problems button');
    await page.fill('#map-source', "['#####', #P .#', '#####']");
    await tabTo(page, '#fill-dots');
    await audit(page, '#broken-text');
    await press(page, 'Escape');
    await tabTo(page, '#editor-exit');
    await page.waitForSelector('#title');
  });

  test("a built-in maze's mistakes", async () => {
    const page = await open('?seed=1', {
      before: async (page) => {
        await holdClock(page);
        await page.route('**/*.js', async (route) => {
          const response = await route.fetch();
          const body = (await response.text()).replaceAll('"#o', '"#?');
          await route.fulfill({ response, body });
        });
      },
      serviceWorkers: 'block',
    });
    await audit(page, '#mistakes');
  });

  test('the leaderboard, the account, the door and the lobby', async () => {
    const { page } = await openUrl(`${(await serve()).url}?seed=1`, { before: holdClock });
    await tabUnderMore(page, '#open-account');
    await audit(page, '#account');
    await tabTo(page, '#to-sign-up');
    for (const text of ['Ann', PASSWORD, PASSWORD]) {
      await page.keyboard.insertText(text);
      await press(page, 'Tab');
    }
    await press(page, 'Enter');
    await audit(page, '#account-holder');
    await press(page, 'Escape');
    await tabTo(page, '#play');
    await wind(page, WHOLE_GAME);
    await audit(page, '#online-top-ten [aria-current]');
    await tabTo(page, '#to-title');
    await tabUnderMore(page, '#open-leaderboard');
    await audit(page, '#board-entries button');
    await press(page, 'Escape');
    await tabUnderMore(page, '#play-online');
    await audit(page, '#join');
    await tabTo(page, '#create-room');
    await audit(page, '#room-seats .own');
    await tabTo(page, '#room-start');
    await page.waitForSelector('.name-tags', { state: 'attached' });
    await press(page, 'Escape');
    await audit(page, '#match-menu');
    await tabTo(page, '#match-leave');
    expect(await page.isVisible('#match-menu')).toBe(false);
  });
});

/** Winds the clock on, and gives an expression's value after each tick. */
const watch = (page: Page, ticks: number, expression: string) =>
  page.evaluate<string[]>(`Array.from({ length: ${ticks} }, () => (tick(), ${expression}))`);

test('a screen reader gets lives, levels and the result, and no cell or dot', async () => {
  const page = await open();
  await press(page, 'Enter');
  const tree = await accessibilityTree(page);
  expect(tree).toEqual(expect.arrayContaining(['image: The maze', 'image: 3 lives']));
  // The score line has about forty nodes, and the board has hundreds of cells.
  expect(tree.length).toBeLessThan(45);
  expect(uniq(await watch(page, WHOLE_GAME, 'announcer.textContent'))).toEqual([
    'Level 1, First Bite. 3 lives.',
    'Caught. 2 lives left.',
    'Level 1, First Bite. 2 lives.',
    'Caught. 1 life left.',
    'Level 1, First Bite. 1 life.',
    'Caught. 0 lives left.',
    `Game over. Score ${idleGame().state.score}.`,
  ]);
});

describe("a ghost's colour", () => {
  const COLOUR = `getComputedStyle(document.querySelector('#sprites .ghost-orange'), '::before').backgroundColor`;
  const TICKS = 2400;

  /** Returns the most changes of colour in any one second. Two changes make one flash. */
  async function mostChangesInASecond(page: Page, ticks: number) {
    const colours = await watch(page, ticks, COLOUR);
    const changes = colours.flatMap((colour, at) => (at && colour !== colours[at - 1] ? [at] : []));
    const soonAfter = (from: number) =>
      changes.filter((at) => at >= from && at < from + TICKS_PER_SECOND);
    expect(changes).not.toEqual([]);
    return Math.max(...changes.map((at) => soonAfter(at).length));
  }

  test.each([1, 2, 8])('flashes at most three times a second in a replay at %i×', async (speed) => {
    const page = await open(await replayHash(finishedGame(TICKS)));
    await page.waitForSelector('#replay-bar');
    for (let now = 1; now < speed; now *= 2) await press(page, 'ArrowUp');
    expect(await mostChangesInASecond(page, TICKS / speed)).toBeLessThanOrEqual(6);
  });

  test('holds steady with reduced flashing, and in a rewind', async () => {
    const page = await open(`?seed=1${gameHash(PICNIC)}`);
    await page.waitForSelector('#board[data-width="120"]');
    const toggleFlashing = async (from: string) => {
      await page.click(`#${from}-settings`);
      await page.click('#reducedFlashing');
      await press(page, 'Escape');
    };
    await toggleFlashing('title');
    await practise(page);
    await page.waitForSelector('.practice-bar');
    await press(page, 'ArrowLeft');
    expect(await mostChangesInASecond(page, 900)).toBe(1);
    await press(page, 'p');
    await toggleFlashing('pause');
    await press(page, 'p');
    await page.keyboard.down('r');
    expect(await mostChangesInASecond(page, 450)).toBe(1);
  });
});

test('with reduced motion nothing is animated in play, and the cells show the characters', async () => {
  const page = await open('?seed=1', { reducedMotion: 'reduce' });
  await press(page, 'Enter');
  expect(await page.locator('#board :is(.pacman, .ghost)').count()).toBe(5);
  await wind(page, OPENING_TICKS + 30);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('in forced colours frightened ghosts still differ in shape, from each other and from before', async () => {
  const page = await open('?seed=1', { forcedColors: 'active' });
  const shapes = () =>
    page.$$eval('#sprites .ghost', (ghosts) =>
      ghosts.map(
        (ghost) =>
          getComputedStyle(ghost, '::before').maskImage +
          getComputedStyle(ghost, '::after').backgroundImage,
      ),
    );
  const before = await shapes();
  await page.$$eval('#sprites .ghost', (ghosts) =>
    ghosts.forEach((ghost) => ghost.classList.add('frightened')),
  );
  expect(uniq([...before, ...(await shapes())])).toHaveLength(8);
});
