// The one browser test of the real src/site.ts, src/levels/ and styles/sprites/, whatever they hold.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSite } from '../../server/http/site';
// Naming the extension gets the real file, because Jest swaps only the import without one.
import { site } from '../../site.ts';
import { freezeTime, runTicks } from './fake-clock';
import { WITHOUT_SAMPLES } from './fork-copy';
import { useBrowser, useHost } from './harness';
import { phaseOf } from './on-show';

const open = useBrowser();
const { sites, urlOf } = useHost();

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-build-'));
  execFileSync(process.execPath, ['build.mjs', '--outdir', folder], { env: WITHOUT_SAMPLES });
  sites.real = readSite(join(folder, 'site'));
  rmSync(folder, { recursive: true });
});

const packs = Object.entries(site.packs);

test.each([
  ['', packs[0][1]],
  ...packs.map(([id, pack]) => [`?pack=${encodeURIComponent(id)}`, pack] as const),
])('"%s" opens on its title, and Enter plays its first maze', async (address, { levels }) => {
  const { page, errors } = await open(urlOf(`real/${address}`), { before: freezeTime });
  expect(await page.textContent('h1')).toBe(site.title);
  await page.keyboard.press('Enter');
  // A key puts away the level's message, if it has one.
  for (let tries = 0; tries < 300 && ['title', 'ready'].includes(await phaseOf(page)); tries++) {
    await page.keyboard.press('ArrowLeft');
    await runTicks(page, 2);
  }
  // A tiny maze may be over by now.
  expect(await phaseOf(page)).toMatch(/playing|dying|cleared|won|lost/);
  expect(await page.textContent('#maze-name')).toBe(levels[0].name ?? '');
  expect(errors).toEqual([]);
});
