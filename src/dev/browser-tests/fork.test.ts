import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { readSite } from '../../server/http/site';
import { audit, holdClock } from './audit';
import { until } from './fake-clock';
import { HALL, useFork } from './fork-copy';
import { useBrowser, useHost } from './harness';
import { CHECKOUT } from './project-copy';

const TITLE = `Zoë's <b> "Mole" & Co`;
const COLORS = { background: '#fff8e7', wall: 'seagreen', dot: '#fec', accent: '#ffd23f' };
const RELEASED = join(CHECKOUT, 'src/formats/replay/fixtures/released');

const open = useBrowser();
const { sites, urlOf } = useHost();
const fork = useFork();

beforeAll(() => {
  // If the dot in this name weren't escaped, the fork's keys would clash with the sample site's.
  fork.setSite({ title: TITLE, storageName: 'gridchomp.settings', colors: COLORS });
  fork.setMazes({ classic: [HALL, { ...HALL, name: 'Second' }] });
  sites.fork = fork.build();
  sites.ours = readSite(join(process.env.GRIDCHOMP_BUILD!, 'site'));
});

const styleOf = (page: Page, selector: string, property: string) =>
  page.$eval(selector, (found, name) => getComputedStyle(found)[name], property);

test('the page, the manifest and the icons follow the title and colours', async () => {
  const { page, errors } = await open(urlOf('fork/'));
  expect([await page.title(), await page.textContent('h1')]).toEqual([TITLE, TITLE]);
  expect(await page.locator('#logo .walls > *').count()).toBeGreaterThan(100);
  expect(await page.getAttribute('[name=theme-color]', 'content')).toBe('#fff8e7');
  expect(await styleOf(page, 'body', 'backgroundColor')).toBe('rgb(255, 248, 231)');
  expect(await styleOf(page, '#maze .walls', 'color')).toBe('rgb(46, 139, 87)');
  expect(JSON.parse(String(sites.fork.get('manifest.webmanifest')))).toMatchObject({
    name: TITLE,
    scope: './',
    theme_color: '#fff8e7',
  });
  const { data } = PNG.sync.read(sites.fork.get('icon-192.png'));
  expect([...data.subarray(96 * 192 * 4).subarray(0, 3)]).toEqual([255, 248, 231]);
  expect(errors).toEqual([]);

  const plain = await open(urlOf('fork/'), { javaScriptEnabled: false });
  expect(await plain.page.textContent('noscript')).toBe(`${TITLE} needs JavaScript.`);
});

// A fork's colours are held to WCAG's level AA, where ours meet AAA.
test('on a light background, the title and the settings are readable', async () => {
  const { page } = await open(urlOf('fork/'), { before: holdClock });
  await audit(page, '#title', ['color-contrast-enhanced']);
  await page.click('#title-settings');
  await audit(page, '#settings', ['color-contrast-enhanced']);
});

test('the element takes the colours too', async () => {
  const { page } = await open('about:blank');
  await page.setContent('<grid-chomp></grid-chomp>');
  await page.addScriptTag({ content: String(sites.fork.get('embed.js')) });
  expect(await styleOf(page, '#frame', 'backgroundColor')).toBe('rgb(255, 248, 231)');
  expect(await styleOf(page, '.walls', 'color')).toBe('rgb(46, 139, 87)');
});

test('two sites on one origin share nothing, and ours keeps its keys', async () => {
  const { page: ours } = await open(urlOf('ours/'), { serviceWorkers: 'allow' });
  const keys = () => ours.evaluate(() => Object.keys(localStorage).sort());
  const isMuted = (page: Page) => page.getAttribute('#mute-button', 'aria-pressed');
  await ours.keyboard.press('m');
  expect(await keys()).toEqual(['gridchomp.settings']);
  await until(ours, 'navigator.serviceWorker.controller !== null');

  const theirs = await ours.context().newPage();
  await theirs.goto(urlOf('fork/'));
  expect([await isMuted(ours), await isMuted(theirs)]).toEqual(['true', 'false']);
  await theirs.keyboard.press('m');
  await theirs.keyboard.press('m');
  await until(theirs, 'navigator.serviceWorker.controller !== null');
  await theirs.reload();
  expect(await isMuted(ours)).toBe('true');
  expect(await keys()).toEqual(['gridchomp%2Esettings.settings', 'gridchomp.settings']);
  const copies = await ours.evaluate(() => caches.keys());
  expect(copies.map((name) => name.split(' ').slice(0, 2))).toEqual([
    ['gridchomp', urlOf('ours/')],
    ['gridchomp.settings', urlOf('fork/')],
  ]);
});

test('a released replay plays on the frozen mazes, though the fork has others', async () => {
  const link = readFileSync(join(RELEASED, 'classic-1.txt'), 'utf8').trim();
  const { page, errors } = await open(urlOf(`fork/${link}`));
  await until(page, 'document.getElementById("maze-name").textContent === "First Bite"');
  expect(errors).toEqual([]);
});

test('its command verifies every released replay', () => {
  const verdicts = readdirSync(RELEASED).map((name) =>
    fork.node('dist/cli.js', 'verify', join(RELEASED, name)),
  );
  expect(verdicts.length).toBeGreaterThan(0);
  for (const verdict of verdicts) expect(verdict).toMatchObject({ status: 0, stderr: '' });
});

test('a title in another script is shown as text', async () => {
  fork.setSite({ title: '迷路 $& ゲーム' });
  sites.other = fork.build();
  const { page } = await open(urlOf('other/'));
  expect([await page.innerText('#logo'), await page.title()]).toEqual(
    Array(2).fill('迷路 $& ゲーム'),
  );
});

test('a bad setting fails the build, and is named', () => {
  fork.setSite({ title: '', packs: { mine: { levels: [] } } });
  expect(fork.build).toThrow(/(?=.*site.ts: site.title must be).*site.packs.mine.levels must be/s);
});

test("a level's name in capitals, which its type refuses, fails the build and is spelt out", () => {
  const level = { map: ['###', 'P..', '###'], ghosts: [{ id: 'red', personality: 'Shy' }] };
  fork.setSite({ title: 'Mine', packs: { mine: { rules: 'Hunt', levels: [level] } } });
  expect(fork.build).toThrow('Write ghosts: [{"id":"red","personality":"shy"}]');
});
