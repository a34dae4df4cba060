import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'lodash-es';
import type { Page } from 'playwright-core';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { gameKey } from '../../formats/content-key';
import { gameHash } from '../../formats/game-link';
import { toLinkText } from '../../formats/link-text';
import { gameJson } from '../../formats/game-export';
import { gamePage } from '../../formats/page-export';
import { replayText } from '../../formats/replay/replay-file';
import { rulesFor } from '../../rules/rule-sets';
import { site } from '../../site';
import { finishedGame } from '../testing/finished-games';
import { audit, holdClock, tabTo } from './audit';
import { runTicks, until } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { useSite } from './harness';
import {
  appears,
  chooseGame,
  closeGallery,
  onShelf,
  openGallery,
  openMazes,
  openMore,
  pickGame,
  titleNames,
} from './menus';
import { onShow, phaseOf } from './on-show';
import { seededGame } from './paths';
import { runToEnd } from './small-games';

const open = useFrozenSite();
const openForAudit = useSite();

/** The eater starts out to the left, so these clear themselves. */
const hall = (name: string, dots: number): Level => ({
  name,
  ghosts: [],
  map: ['#'.repeat(dots + 3), `#${'.'.repeat(dots)}P#`, '#'.repeat(dots + 3)],
});
const DIVE: Pack = {
  title: 'Deep Dive',
  author: 'Zoë',
  lives: 5,
  levels: [hall('Shallows', 2), hall('Reef', 3), hall('Trench', 4)],
};
const haunted = (ghosts: Level['ghosts']): Level => ({
  ghosts,
  map: ['############', '#P........G#', '############'],
});
const MARKUP = '<img src=x onerror=alert(1)>';
const CROWD: Pack = {
  title: `${MARKUP} ${'W'.repeat(150)}`,
  author: `${MARKUP} ${'W'.repeat(150)}`,
  levels: [
    haunted(range(16).map((n) => ({ id: `g${n}`, name: `Wraith ${n}`, color: `#00${n + 10}40` }))),
  ],
};

const inPhase = (page: Page, phase: string) =>
  until(page, `document.body.dataset.phase === '${phase}'`);
const says = (page: Page, words: string) =>
  until(page, `document.getElementById('notice').textContent.includes(${JSON.stringify(words)})`);
const ghostNames = (page: Page) => page.locator('#ghost-list b').allTextContents();
const bare = (page: Page) => page.url().replace(/[?#].*/, '');
const stored = async (page: Page, name: string) =>
  JSON.parse((await page.evaluate(`localStorage['gridchomp.${name}']`)) ?? '{"data":{}}').data;

/** What the gallery lists as received, looked up from the title screen. */
async function collected(page: Page) {
  await openGallery(page);
  const names = await onShelf(page, 'Received');
  await closeGallery(page);
  return names;
}

async function openFile(page: Page, text: string) {
  await openMore(page);
  await page.setInputFiles('#more input[type=file]', {
    name: 'game',
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  });
}

async function openPack(pack: Pack, query = '', options?: Parameters<typeof open>[1]) {
  const { page } = await open(query + gameHash(pack), options);
  await titleNames(page, pack.title!);
  return page;
}

async function playUntil(page: Page, isSo: (shown) => boolean) {
  await page.keyboard.press('Enter');
  await inPhase(page, 'ready');
  for (let seconds = 0; !isSo(await onShow(page)); seconds++) {
    if (seconds === 60) throw new Error(`Never happened: ${isSo}`);
    await runTicks(page, 60);
  }
}

async function playToVictory(page: Page) {
  await playUntil(page, ({ phase }) => phase === 'won');
  await appears(page, '#end');
}

describe("the site's packs", () => {
  const { classic, twists } = site.packs;
  const mazeStarted = async (page: Page) => {
    await page.keyboard.press('Enter');
    await inPhase(page, 'ready');
    return page.textContent('#maze-name');
  };

  test('Enter starts the first, and the gallery offers the next', async () => {
    const { page } = await open('');
    expect(await mazeStarted(page)).toBe(classic.levels[0].name);
    await page.goBack();
    await chooseGame(page, twists.title!);
    expect(await mazeStarted(page)).toBe(twists.levels[0].name);
  });

  test('?pack= picks one, and ?level= a level of it', async () => {
    const { page } = await open('?pack=twists&level=3');
    expect(await mazeStarted(page)).toBe(twists.levels[2].name);
    expect(await onShow(page)).toMatchObject({ level: 3, lives: twists.lives });
  });

  test('a link that is pasted over one is picked, and Back returns to it', async () => {
    const { page } = await open('?pack=twists');
    await page.goto(page.url() + gameHash(DIVE));
    await titleNames(page, 'Deep Dive');
    await page.goBack();
    await titleNames(page, twists.title!);
    expect(await collected(page)).toEqual(['Deep Dive']);
  });
});

describe('a link', () => {
  test('to a pack opens on its title and author, and Enter plays it to victory', async () => {
    const page = await openPack(DIVE);
    expect(await page.innerText('#pack-heading')).toMatch(/^Deep Dive\s+by Zoë\n/);
    expect(await page.textContent('#rules-summary')).toBe('3 mazes, no ghosts, five lives.');
    await playToVictory(page);
    const { score, level, lives } = await onShow(page);
    expect({ level, lives }).toEqual({ level: 3, lives: 5 });
    expect(await page.textContent('#end-remark')).toBe(
      'You cleared all 3 mazes of Deep Dive. A new best score!',
    );
    const scores = await stored(page, 'scores');
    expect(scores[gameKey({ rules: rulesFor(DIVE), pack: DIVE })]).toMatchObject([{ score }]);
    expect(scores[gameKey(seededGame().setup)]).toBeUndefined();

    await page.click('#watch-replay');
    await inPhase(page, 'replay');
    await page.keyboard.press('End');
    await runTicks(page, 60);
    expect(await onShow(page)).toMatchObject({ level: 3, score });
  });

  test('to a lone maze is won on its first clear', async () => {
    const { page } = await open(gameHash(hall('Shallows', 2)));
    await titleNames(page, 'Shallows');
    expect(await page.textContent('#rules-summary')).toMatch(/^One maze,/);
    await playToVictory(page);
    expect(await onShow(page)).toMatchObject({ level: 1, remaining: 0 });
  });

  test('to a lone maze goes round again under an endless rule set', async () => {
    const { page } = await open(`?rules=marathon${gameHash(hall('Shallows', 2))}`);
    await titleNames(page, 'Shallows');
    await playUntil(page, ({ level }) => level === 3);
    expect(await page.getAttribute('#board', 'data-width')).toBe('5');
  });

  test('of version 1 opens', async () => {
    const fixture = (name: string) => readFileSync(join(__dirname, '../../formats', name), 'utf8');
    const { page } = await open(fixture('map-link-v1/fixtures/link-v1.txt').trim());
    await titleNames(page, JSON.parse(fixture('fixtures/exported-v1.json')).name);
    await page.keyboard.press('Enter');
    await inPhase(page, 'ready');
  });

  test('starts at an Enter that is pressed while it is still being read', async () => {
    // Unpacking a link is the one step of reading it that waits for the browser.
    const holdUnpacking = () => {
      const held = new Promise((resolve) => (window.letRead = resolve));
      const Unpacker = DecompressionStream;
      window.DecompressionStream = function (format) {
        const { readable, writable } = new Unpacker(format);
        return {
          writable,
          readable: readable.pipeThrough(new TransformStream({ start: () => held })),
        };
      };
    };
    const { page } = await open(gameHash(DIVE), {
      before: (page) => page.addInitScript(holdUnpacking),
    });
    await page.keyboard.press('Enter');
    expect(await phaseOf(page)).toBe('title');
    await page.evaluate(() => window.letRead());
    await inPhase(page, 'ready');
    expect(await onShow(page)).toMatchObject({ lives: 5, remaining: 2 });
  });

  test.each([
    ['cut off', async () => gameHash(DIVE).slice(0, -9)],
    ['too large', async () => `#pack=${toLinkText(new Uint8Array(50_000_000), 2)}`],
    ['level 2', () => gameHash({ levels: [hall('', 2), { map: ['###', '#P#', '###'] }] })],
  ])('that is at fault says "%s", is not kept, and leaves a game to play', async (words, hash) => {
    const { page } = await open(await hash());
    await says(page, words);
    expect(await collected(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await inPhase(page, 'ready');
  });
});

test('a game, its art and its end screen need nothing more from the network', async () => {
  const { page } = await open('?pack=twists&seed=1');
  await page.route(/\.(js|css)/, (route) => route.abort());
  await page.keyboard.press('Enter');
  await inPhase(page, 'ready');
  const mark = await page.$eval('.pair-1', (cell) => getComputedStyle(cell, '::after').content);
  expect(mark).toBe('"1"');
  await page.keyboard.press('ArrowLeft');
  await runToEnd(page);
  expect(await page.isVisible('#again')).toBe(true);
});

test('each pack has its own progress, which outlasts the page', async () => {
  const page = await openPack(DIVE);
  await openGallery(page);
  expect(await openMazes(page)).toEqual(['1. Shallows']);
  await playUntil(page, ({ level }) => level === 2);
  const home = bare(page);
  await page.goto(home);
  await openGallery(page);
  await pickGame(page, site.packs.classic.title!);
  expect(await openMazes(page)).toHaveLength(1);
  await pickGame(page, 'Deep Dive');
  expect(await openMazes(page)).toEqual(['1. Shallows', '2. Reef']);
  await page.click('#maze-2');
  expect(await onShow(page)).toMatchObject({ phase: 'ready', level: 2, remaining: 3 });

  const other = { ...DIVE, title: 'Other', levels: DIVE.levels.with(0, hall('Shallows', 5)) };
  await page.goto('about:blank');
  await page.goto(home + gameHash(other));
  await titleNames(page, 'Other');
  await openGallery(page);
  expect(await openMazes(page)).toEqual(['1. Shallows']);
});

test("?level= counts a linked pack's levels", async () => {
  const page = await openPack(DIVE, '?level=trench');
  expect(await page.textContent('#pack-record')).toBe('From level 3: Trench');
});

describe('the collection', () => {
  test('keeps each game once, and follows another tab', async () => {
    const page = await openPack(DIVE);
    await openGallery(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await titleNames(other, 'Deep Dive');
    await other.goto(bare(page) + gameHash(hall('Lagoon', 2)));
    await until(page, `document.getElementById('shelves').textContent.includes('Lagoon')`);
    expect((await onShelf(page, 'Received')).sort()).toEqual(['Deep Dive', 'Lagoon']);
    expect(await page.textContent('#picked-title')).toBe('Deep Dive');
  });

  test('gives a game up for good, and takes it back after a slip', async () => {
    const page = await openPack(DIVE);
    const kept = async () => Object.values(await stored(page, 'collection'));
    await openGallery(page);
    await page.click('text=Remove from collection');
    expect(await kept()).toEqual([]);
    await page.click('text=Add to collection');
    expect(await kept()).toMatchObject([{ pack: { title: 'Deep Dive' } }]);
    await page.click('#keep');
    await page.reload();
    await page.waitForSelector('#title');
    expect([page.url(), await collected(page)]).toEqual([bare(page), []]);
  });

  test('says when storage is full, and the game still plays', async () => {
    const fill = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    };
    const page = await openPack(DIVE, '', { before: (page) => page.addInitScript(fill) });
    await says(page, 'full');
    await playToVictory(page);
  });

  test('lends a game to the editor, and keeps the original', async () => {
    const page = await openPack(DIVE);
    await page.getByRole('button', { name: 'Remix' }).click();
    await until(page, `document.getElementById('level-name')?.value === 'Shallows'`);
    const kept = await page.evaluate(`localStorage['gridchomp.collection']`);
    await page.fill('#level-name', 'Paddling Pool');
    await page.click('#editor-exit');
    await inPhase(page, 'title');
    await until(page, `document.getElementById('maze-name').textContent === 'Paddling Pool'`);
    expect(await page.evaluate(`localStorage['gridchomp.collection']`)).toBe(kept);
  });

  test('takes a game from its JSON or its exported page, and a replay still plays', async () => {
    const { page } = await open();
    await openFile(page, gameJson(DIVE));
    await titleNames(page, 'Deep Dive');
    await openFile(page, gamePage({ ...DIVE, title: MARKUP }, 'alert(1)'));
    await titleNames(page, MARKUP);
    expect(await collected(page)).toHaveLength(2);
    await openFile(page, replayText(finishedGame(0, { pack: DIVE })));
    await inPhase(page, 'replay');
  });

  test("leaves another game's maze or a slip to the editor, and restores a backup", async () => {
    const { page } = await open();
    const shows = (selector: string, text: string) =>
      until(page, `document.querySelector('${selector}')?.innerText.includes('${text}')`);
    const leave = async () => {
      await page.click('#editor-exit');
      await inPhase(page, 'title');
    };
    await openFile(page, '1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n');
    await appears(page, '#import');
    await page.click('#import-cancel');
    await leave();
    await openFile(page, gameJson(DIVE).replace('"lives"', '"lifes"'));
    await shows('#editor', 'lifes');
    await leave();
    await openFile(page, readFileSync('src/page/editor/draft/fixtures/backup-v2.json', 'utf8'));
    await shows('#backup', '2 levels');
    expect(await page.evaluate(() => 'gridchomp.collection' in localStorage)).toBe(false);
  });
});

describe('the title introduces', () => {
  test('each ghost of any level once, by its own name and in its own colour', async () => {
    const moray = { id: 'eel', name: 'Moray', color: '#00ff00' };
    const levels = [haunted([moray]), haunted([moray, { id: 'red', name: MARKUP }])];
    const page = await openPack({ title: 'Eels', levels });
    expect(await ghostNames(page)).toEqual(['Moray', MARKUP]);
    const paint = await page
      .locator('#ghost-list .ghost')
      .first()
      .evaluate((ghost) => getComputedStyle(ghost).getPropertyValue('--tint'));
    expect(paint).toBe('#00ff00');
  });

  test('a fifth ghost, and not the twin that a sixth start gets', async () => {
    const map = ['################', '#P.......GGGGGG#', '################'];
    const ghosts = ['red', 'pink', 'cyan', 'orange', 'green'].map((id) => ({ id }));
    const page = await openPack({ title: 'Five', levels: [{ map, ghosts }] });
    expect(await ghostNames(page)).toHaveLength(5);
  });

  test('sixteen on a phone, under the longest title, and nothing overflows', async () => {
    const page = await openPack(CROWD, '', PHONE);
    expect(await ghostNames(page)).toEqual(range(16).map((n) => `Wraith ${n}`));
    expect(await page.textContent('#pack-title')).toBe(CROWD.title);
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll('html, #title, #cast')]
        .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)
        .map(({ id, tagName }) => id || tagName),
    );
    expect(overflowing).toEqual([]);
  });
});

test.each([
  ['a pack', DIVE, {}],
  ['a crowd on a phone', CROWD, PHONE],
])('the title of %s passes the audit, and needs no mouse', async (_, pack, device) => {
  const { page } = await openForAudit(gameHash(pack), { ...device, before: holdClock });
  await audit(page, '#pack-title');
  await tabTo(page, '#open-mazes');
  await tabTo(page, '#keep');
  expect([await phaseOf(page), await stored(page, 'collection')]).toEqual(['gallery', {}]);
});
