// A pack's own title screen and victory, on the site and in an exported page.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range } from 'lodash-es';
import type { Page } from 'playwright-core';
import type { Pack } from '../../engine/pack';
import { gameHash } from '../../formats/game-link';
import { gamePage } from '../../formats/page-export';
import { colorsInStyle } from '../testing/image-pixels';
import { audit, axeViolations, holdClock, wind } from './audit';
import { PHONE, useFrozenSite } from './frozen-site';
import { useBrowser, useSite } from './harness';
import { titleNames } from './menus';

const open = useFrozenSite();
const openForAudit = useSite();
const openUrl = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-story-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SIZES = [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];
const MARKUP = '<img src=x onerror=alert(1)>';
const LINE = 'Home by dawn, with more cheese than one mouse could eat in a year. ';
const ENDING = `${MARKUP}\n\n${LINE.repeat(6)}`.slice(0, 400).trim();
const BLURB = `${MARKUP} ${LINE.repeat(3)}`.slice(0, 200).trim();

const hall = (tiles: string) => {
  const wall = '#'.repeat(tiles.length + 7);
  return [wall, `#..P ${tiles}G#`, wall];
};

/** The eater starts off to the left, so each maze clears by itself. */
const NIGHT: Pack = {
  title: 'Night Shift',
  author: 'Zoë',
  blurb: BLURB,
  ending: ENDING,
  walls: 'brick',
  colors: { wall: '#a04020', background: '#f4ecd2' },
  palette: { m: '#ff00ff' },
  art: { pacman: ['mm', 'mm'] },
  cast: { tom: { art: ['m'], asleep: 1 } },
  legend: { x: { name: 'Trap', deadly: 'pacman', art: '🪤' } },
  levels: [
    { ghosts: ['tom'], goal: ['dots', 'survive'], timeLimit: 1, map: hall('x') },
    {
      ghosts: [
        { id: 'tom', name: 'Old Tom', bites: 2 },
        { id: 'dog', art: '🐕', asleep: 1 },
      ],
      colors: { background: '#112233' },
      map: hall('x'),
    },
  ],
};

const SYMBOLS = [...'bcdefghijklmnpqrstuwxyzHIJKLMNOQRSTUVWXY'];
const CROWDED: Pack = {
  title: 'The Longest Night in the Bakery of Doom',
  author: 'Zoë',
  blurb: BLURB,
  legend: Object.fromEntries(
    SYMBOLS.map((one, n) => [one, { name: `Mud ${n}`, pacmanSpeed: 0.5 }]),
  ),
  levels: range(0, 40, 10).map((first) => ({
    ghosts: range(first, first + 10).map((n) => ({ id: `g${n}`, name: `Wraith ${n}` })),
    map: hall(SYMBOLS.slice(first, first + 10).join('')),
  })),
};

async function onSite(pack: Pack) {
  const { page, errors } = await openForAudit(gameHash(pack), { ...PHONE, before: holdClock });
  await titleNames(page, pack.title!);
  return { page, errors };
}

async function exported(pack: Pack) {
  const script = readFileSync(join(process.env.GRIDCHOMP_BUILD!, 'site/embed.js'), 'utf8');
  const file = join(folder, 'game.html');
  writeFileSync(file, gamePage(pack, script));
  const { page, errors } = await openUrl(pathToFileURL(file).href, { ...PHONE, before: holdClock });
  await page.waitForSelector('#logo');
  return { page, errors };
}

/** Lists the sizes of window at which any of these parts is out of view or cut short. */
async function sizesThatHide(page: Page, selector: string) {
  const found = [];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const hidden = await page.locator(selector).evaluateAll((parts) =>
      parts
        .filter((part) => {
          const { top, left, bottom, right, height } = part.getBoundingClientRect();
          const isOut = top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
          return isOut || height === 0 || (part.id !== 'cast' && part.scrollHeight > height + 2);
        })
        .map(({ id }) => id),
    );
    if (hidden.length > 0) found.push([size, hidden]);
  }
  return found;
}

async function picturesIn(page: Page, selector: string) {
  const images = await page
    .locator(`${selector} .figure > :visible`)
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundImage));
  return images.map(
    (image) => /🐕|🪤/u.exec(decodeURIComponent(image))?.[0] ?? colorsInStyle(image).join(),
  );
}

const groundOf = (page: Page, part: string) =>
  page.$eval(part, (element) => getComputedStyle(element).backgroundColor);

describe.each([
  ['the site', onSite, 'body', '#again'],
  ['an exported page', exported, 'html', '#play'],
])('%s', (_, openPack, ground, again) => {
  test("tells a pack's story from its logo to its ending", async () => {
    const { page, errors } = await openPack(NIGHT);
    expect(await page.title()).toBe('Night Shift');
    expect(await page.locator('#logo [data-finish=brick]').isVisible()).toBe(true);
    expect(await page.locator('#pack-author, .blurb').allTextContents()).toEqual(['by Zoë', BLURB]);
    expect(await page.isVisible('#goal-banner')).toBe(false);
    expect(await page.locator('#cast b').allInnerTexts()).toEqual(['Old Tom', 'Dog', 'Trap']);
    expect(await page.innerText('#tile-list span')).toBe('Deadly to you');
    expect(await picturesIn(page, '#cast')).toEqual(['#ff00ff', '🐕', '🪤']);
    expect(await groundOf(page, ground)).toBe('rgb(244, 236, 210)');
    // Text on a pack's own background has WCAG's least contrast, and not always the enhanced one.
    await audit(page, '#logo', ['color-contrast-enhanced']);

    await page.click('#play');
    while (!(await page.isVisible('#ending'))) {
      await wind(page, 60);
      expect(await page.locator('#interlude, [data-phase=lost]').count()).toBe(0);
    }
    expect(await page.innerText('#ending')).toBe(ENDING);
    expect(await page.textContent('#announcer')).toContain(ENDING);
    expect(await picturesIn(page, '.parade')).toEqual(['#ff00ff', '#ff00ff', '🐕']);
    expect(await groundOf(page, ground)).toBe('rgb(17, 34, 51)');
    expect(await sizesThatHide(page, `#ending, #final-score, ${again}`)).toEqual([]);
    expect([await axeViolations(page), errors]).toEqual([[], []]);
  });

  test('keeps Play in view over forty ghosts and forty tiles', async () => {
    const { page } = await openPack(CROWDED);
    expect(await page.locator('#cast li').count()).toBe(80);
    expect(await sizesThatHide(page, '#logo, .blurb, #cast, #play')).toEqual([]);
    await page.locator('#cast li').last().scrollIntoViewIfNeeded();
    expect(await sizesThatHide(page, '#logo, #play')).toEqual([]);
  });
});

test("a title that isn't lettered is shown once as text, and the site's name leads home", async () => {
  const title = 'متاهة 🐭';
  const { page } = await open(gameHash({ ...NIGHT, title }));
  await titleNames(page, title);
  expect([await page.innerText('#logo'), await page.title()]).toEqual([title, title]);
  expect((await page.locator('#pack-title').boundingBox())!.height).toBe(1);

  await page.getByRole('button', { name: 'Gridchomp' }).click();
  await titleNames(page, 'Classic');
  expect([await page.title(), await page.isVisible('#home')]).toEqual(['Gridchomp', false]);
  expect(new URL(page.url()).hash).toBe('');
});
