import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { readLevelObject } from '../../formats/level';
import { describeProblem } from '../../maze/problem';
import { HALL, useFork } from './fork-copy';
import { useBrowser } from './harness';

const openPage = useBrowser();
/** A page with no animation leaves the processor to the builds that it waits for. */
const open = (address: string) => openPage(address, { reducedMotion: 'reduce' });
const { project, save, setMazes, setSite, start } = useFork();
const LEVEL = 'src/levels/trial.ts';
let url: string;

const read = (file: string) => readFileSync(join(project, file), 'utf8');
const levelWith = (row: string) =>
  `export const trial = { map: [\n'${'#'.repeat(row.length)}',\n'${row}',\n'${'#'.repeat(row.length)}'] };`;
const boardOfWidth = (page: Page, width: number) =>
  page.waitForSelector(`#board[data-width="${width}"]`);

beforeAll(async () => {
  setMazes({ classic: [HALL, 'trial'] });
  save(LEVEL, levelWith('#P..G#'));
  url = await start();
});

test('each save of a level reopens the page on that level', async () => {
  const { page, errors } = await open(url);
  for (const row of ['#P...G#', '#P....G#']) {
    save(LEVEL, levelWith(row));
    await boardOfWidth(page, row.length);
  }
  expect(new URL(page.url()).search).toBe('?pack=mine&level=2');
  expect(errors).toEqual([]);
});

test("a saved level's misspelt settings and warnings show until they are mended", async () => {
  const saveLevel = (level: object) =>
    save(LEVEL, `export const trial = ${JSON.stringify(level)};`);
  const clean = { map: ['#####', '#P.F#', '#.#.#', '#..G#', '#####'] };
  const { page, errors } = await open(url);

  const faulty = { name: '<b>Hall</b>', energiserSeconds: 3, map: ['######', '#P.FG#', '######'] };
  saveLevel(faulty);
  await boardOfWidth(page, 6);
  expect(await page.textContent('#dev-advice summary')).toBe('<b>Hall</b>');
  const { problems } = readLevelObject({ version: 1, ...faulty });
  expect(problems.map(({ code }) => code)).toEqual(['unknown-setting', 'dead-end', 'dead-end']);
  const shown = await page.locator('#dev-advice li').allTextContents();
  expect(shown).toEqual(problems.map(describeProblem));

  saveLevel(clean);
  await boardOfWidth(page, 5);
  expect(await page.locator('#dev-advice').count()).toBe(0);
  expect(errors).toEqual([]);
});

test('a mistake in a map shows with its row and column', async () => {
  const { page } = await open(url);
  save(LEVEL, levelWith('#P.?.G#'));
  await page.getByText('Row 2, column 4').first().waitFor();
  save(LEVEL, levelWith('#P.....G#'));
  await boardOfWidth(page, 9);
});

test.each([
  ['a syntax error', "const a = 1;\nconst é = ['#' '<b>'];", `${LEVEL}, line 2, column 16`, 10],
  ['a crash on loading', 'export const trial = { map: [oops] };', 'oops is not defined', 11],
])('%s shows on the page until it is mended', async (_, source, message, width) => {
  const { page } = await open(url);
  save(LEVEL, source);
  expect(await page.textContent('#dev-error')).toContain(message);
  save(LEVEL, levelWith(`#P${'.'.repeat(width - 4)}G#`));
  await boardOfWidth(page, width);
  expect(await page.locator('#dev-error').count()).toBe(0);
});

test('saving the markup, a stylesheet or a sound reloads the page', async () => {
  const { page } = await open(url);
  save('index.html', read('index.html').replace(/<title>.*<\/title>/, '<title>Edited</title>'));
  await page.waitForFunction(() => document.title === 'Edited');

  save('styles/main.css', `${read('styles/main.css')}\nbody { z-index: 7; }`);
  await page.waitForFunction(() => document.body && getComputedStyle(document.body).zIndex === '7');

  const reloaded = page.waitForEvent('load');
  save('audio/dot.mp3', 'dropped in');
  await reloaded;
  expect(await (await page.request.get(`${url}audio/dot.mp3`)).text()).toBe('dropped in');
});

test('embed.js is served too', async () => {
  const { page } = await open(url);
  await page.addScriptTag({ url: `${url}embed.js` });
  expect(await page.evaluate(() => customElements.get('grid-chomp') !== undefined)).toBe(true);
});

test('the page follows src/site.ts, and names a bad value in it', async () => {
  const { page } = await open(url);
  setSite({ colors: { wall: 'bleu' } });
  expect(await page.textContent('#dev-error')).toMatch(/src\/site.ts: site.colors.wall .*"bleu"/);
  setSite({ title: 'Moles' });
  await page.getByRole('heading', { name: 'Moles' }).waitFor({ state: 'attached' });
});

test('a new picture shows, and a misnamed one is reported', async () => {
  const { page } = await open(url);
  save('styles/sprites/pakman.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>');
  expect(await page.textContent('#dev-error')).toContain('Did you mean "pacman"?');
  renameSync(...['pakman', 'pacman'].map((name) => join(project, `styles/sprites/${name}.svg`)));
  await page.waitForFunction(() => {
    const life = document.querySelector('#lives > *');
    return life && getComputedStyle(life).backgroundImage.includes('base64');
  });
});

test("a save of a pack's level reopens the page on it, and its warnings show", async () => {
  const { page } = await open(`${url}?rules=rush`);
  setSite({
    packs: { more: { levels: [{ name: 'Stub', map: ['######', '#P.FG#', '######'] }] } },
  });
  await boardOfWidth(page, 6);
  expect(new URL(page.url()).search).toBe('?pack=more&level=1');
  expect(await page.textContent('#dev-advice')).toMatch(/Stub.*dead end/i);
});
