// npm run pictures -- [NAME…] photographs the guide's examples in Chromium.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { gameHash } from '../../formats/game-link';
import { readOwnGame } from '../../formats/own-text';
import { withPage } from '../bench/lab';
import { freezeTime } from '../browser-tests/fake-clock';
import { playPresses } from '../browser-tests/play-presses';
import { type Example, PICTURES, playExample, readExamples, SEED } from './examples';
import { WALKTHROUGHS } from './walkthroughs';

const VIEWPORT = { width: 800, height: 600 };

async function photograph(page: Page, url: string, { name, text }: Example): Promise<Buffer> {
  const { pack } = readOwnGame(text);
  if (!pack) throw new Error(`The example "${name}" has errors.`);
  const { inputs, actedAt } = playExample(name, pack);
  const presses = inputs.flatMap(({ tick, direction }) =>
    direction === null ? [] : { tick, direction },
  );
  await freezeTime(page);
  await page.goto(`${url}?seed=${SEED}${gameHash(pack)}`, { waitUntil: 'networkidle' });
  await playPresses(page, presses, WALKTHROUGHS[name].pictureAt ?? actedAt);
  // Animations are frozen, so a sprite is only where it should be once the game is paused.
  await page.keyboard.press('p');
  await page.addStyleTag({ content: '#pause, #popups, #surge { opacity: 0 }' });
  const clip = (await page.locator('#window').boundingBox()) ?? undefined;
  return page.screenshot({ clip });
}

/** Rounds off the faintest differences of colour, which makes the file smaller. */
function lighten(screenshot: Buffer): Buffer {
  const picture = PNG.sync.read(screenshot);
  picture.data.set(picture.data.map((value) => Math.min(255, Math.round(value / 4) * 4)));
  return PNG.sync.write(picture, { colorType: 2, deflateStrategy: 0, filterType: 0 });
}

const names = process.argv.slice(2);
const examples = readExamples().filter(({ name }) => names.length === 0 || names.includes(name));
mkdirSync(PICTURES, { recursive: true });
await withPage(async (blank, url) => {
  const browser = blank.context().browser();
  for (const example of examples) {
    const page = await browser?.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    if (!page) throw new Error('The browser has closed.');
    writeFileSync(`${PICTURES}/${example.name}.png`, lighten(await photograph(page, url, example)));
    await page.close();
  }
});
