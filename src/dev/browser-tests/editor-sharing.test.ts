import { transformSync } from 'esbuild';
import { runInNewContext } from 'node:vm';
import type { Page } from 'playwright-core';
import type { Level } from '../../engine/level';
import { dailyLevel } from '../../generator/daily';
import { generateMap } from '../../generator/generate';
import { gameHash } from '../../formats/game-link';
import { toLinkText } from '../../formats/link-text';
import {
  drag,
  inPhase,
  linkOf,
  paste,
  press,
  RING,
  rowsOf,
  save,
  shows,
  SMALL,
  useEditor,
} from './editor-page';
import { freezeTime, runTicks, until } from './fake-clock';
import { PHONE } from './frozen-site';
import { openGallery, pickGame } from './menus';

const open = useEditor();

test('a name is text wherever it shows, and its source file compiles', async () => {
  const name = "<img src=x onerror=alert(1)> */ '";
  const page = await open();
  await paste(page, RING.join('\n'));
  await page.fill('#level-name', name);
  const { code } = transformSync(await save(page, '#export-source'), {
    loader: 'ts',
    format: 'cjs',
  });
  const module = { exports: {} };
  runInNewContext(code, { module });
  expect(Object.values(module.exports)).toEqual([{ ...SMALL, name, rules: 'classic' }]);

  const link = await linkOf(page);
  await page.click('#open-library');
  expect(await page.innerText('#my-levels button')).toBe(name);
  await press(page, 'Escape');
  await page.click('#editor-exit');
  for (const title of [page, await open(link)]) {
    await shows(title, '#maze-name', name);
    expect(await title.textContent('#pack-title')).toBe(name);
    expect(await title.locator('img').count()).toBe(0);
  }
});

test('a linked level opens in the editor, survives a reload, and keeps its settings', async () => {
  const level: Level = { ...SMALL, noUp: [{ x: 5, y: 3 }], behaviours: { atWall: 'turn' } };
  const page = await open(gameHash(level));
  await shows(page, '#maze-name', 'Ring');
  await page.click('#edit');
  await inPhase(page, 'editing');
  await page.reload();
  await inPhase(page, 'editing');
  await drag(page, [3, 1]);
  await page.fill('#level-energizer', '2');
  await press(page, 'Enter');
  await page.click('#level-ghosts button');
  await page.selectOption('#ghost-personality', 'shy');
  const saved = JSON.parse(await save(page, '#export-json'));
  expect(saved).toMatchObject({ ...level, energizerSeconds: 2, map: RING.with(1, '#P.#.o#') });
  expect(saved.cast).toEqual({ red: { personality: 'shy' } });

  await paste(page, `https://example.com/${gameHash({ map: ['###', '#.#', '###'] })}`);
  await page.waitForSelector('#map .rows > :nth-child(3):last-child');
  expect(await rowsOf(page)).toEqual(['###', '#.#', '###']);
  await press(page, 't');
  await page.waitForSelector('#board[data-width="3"]');
});

test.each([
  ['is cut short', async () => gameHash(SMALL).slice(0, -6), /cut off/],
  ['unpacks past the limit', async () => `#map=${toLinkText(new Uint8Array(20_000_000))}`, /limit/],
])('a link that %s says so, and the title screen still works', async (_, hash, message) => {
  const page = await open(await hash());
  await shows(page, '#notice', message);
  await press(page, 'Enter');
  await inPhase(page, 'ready', 'playing');
});

test('the gallery refuses a draft with a mistake, and opens it for mending', async () => {
  const page = await open();
  await paste(page, JSON.stringify({ ...SMALL, name: 'Typo', map: RING.with(2, '#.#?#.#') }));
  await paste(page, JSON.stringify(SMALL));
  await page.click('#editor-exit');
  await openGallery(page);
  await pickGame(page, 'Typo');
  await shows(page, '#gallery-notice', /row 3, column 4/i);
  expect(await page.isVisible('#play-picked')).toBe(false);
  await page.click('#edit-picked');
  await inPhase(page, 'editing');
  expect(await page.inputValue('#level-name')).toBe('Typo');
});

test("the daily maze is the UTC date's, in any time zone", async () => {
  const before = (page: Page) => page.clock.setFixedTime('2030-03-04T23:30:00Z');
  const page = await open('', { timezoneId: 'Asia/Tokyo', before });
  await page.click('#open-daily');
  // In Tokyo it is Tuesday, whose twist is another.
  await shows(page, '#maze-name', 'Duck Parade');
  const walls = await page.$$eval('#board .cell', (cells) =>
    cells.map((cell) => cell.matches('.wall')),
  );
  expect(walls).toEqual([...dailyLevel('2030-03-04').map.join('')].map((cell) => cell === '#'));
});

test('the largest maze scrolls with the player on a phone', async () => {
  const rows = generateMap({ width: 128, height: 128, seed: 1 }).map((row) =>
    row.replace('P', '.'),
  );
  const map = rows.with(125, `#P${'.'.repeat(125)}#`);
  const page = await open(gameHash({ map, ghosts: [] }), { ...PHONE, before: freezeTime });
  await until(page, 'document.getElementById("board").dataset.width === "128"');
  await page.addStyleTag({ content: '#maze { transition: none !important }' });
  await press(page, 'Enter ArrowRight');
  await runTicks(page, 500);
  const { column, eater, stage } = await page.evaluate(() => {
    const cell = document.querySelector('#board .pacman')!;
    return {
      column: [...cell.parentElement!.children].indexOf(cell) % 128,
      eater: cell.getBoundingClientRect().toJSON(),
      stage: document.getElementById('stage')!.getBoundingClientRect().toJSON(),
    };
  });
  expect(column * eater.width).toBeGreaterThan(360);
  expect(Math.abs(eater.left - 180)).toBeLessThan(30);
  expect(eater.top > stage.top && eater.bottom < stage.bottom).toBe(true);
});
