import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { audit } from './audit';
import { until } from './fake-clock';
import { PHONE } from './frozen-site';
import { useBrowser, type VisitOptions } from './harness';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-export-'));
afterAll(() => rmSync(folder, { recursive: true }));

const MARKUP = '</script></grid-chomp><img src=x onerror=alert(1)> é';
const HALL = { version: 1, name: MARKUP, ghosts: [], map: ['#####', '#..P#', '#####'] };
const PACK = { version: 1, title: MARKUP, author: 'Zoë', levels: [HALL, HALL] };

async function openExported(game: object, options?: VisitOptions) {
  const file = join(folder, 'game.html');
  const command = [join(process.env.GRIDCHOMP_BUILD!, 'cli.js'), 'export', '-', '--out', file];
  execFileSync(process.execPath, command, { input: JSON.stringify(game) });
  return { ...(await open(pathToFileURL(file).href, options)), bytes: statSync(file).size };
}

function countSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  const heard = Object.assign(window, { sounds: 0 });
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.buffer?.getChannelData(0).some(Boolean)) heard.sounds++;
    start.apply(this, times);
  };
}

test.each([
  ['pack', PACK, '2'],
  ['maze', HALL, '1'],
])('an exported %s plays from disk at Enter, with sound and no request', async (_, game, level) => {
  const before = (page) => page.addInitScript(countSounds);
  const { page, errors, requests, bytes } = await openExported(game, { before });
  expect(bytes).toBeLessThan(620_000);
  expect([await page.title(), await page.textContent('h1')]).toEqual([MARKUP, MARKUP]);
  await page.keyboard.press('Enter');
  await page.waitForSelector('grid-chomp[data-phase=won]');
  expect(await page.getAttribute('#level', 'data-value')).toBe(level);
  await until(page, 'sounds > 0');
  expect([errors, requests]).toEqual([[], [page.url()]]);
});

test('an exported page fits a phone, and passes the audit', async () => {
  const { page } = await openExported(PACK, PHONE);
  await audit(page, '#board');
  const { x, y, width, height } = (await page.locator('#board').boundingBox())!;
  expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640]).not.toContain(false);
});
