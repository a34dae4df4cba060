// npm run pictures -- [NAME…] photographs the guides' examples, and the README's `pack`, in Chromium.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { gameHash } from '../../formats/game-link';
import { readOwnGame } from '../../formats/own-text';
import { withPage } from '../bench/lab';
import { freezeTime } from '../browser-tests/fake-clock';
import { playPresses } from '../browser-tests/play-presses';
import { type Example, type Guide, GUIDES, playExample, readExamples, SEED } from './examples';
import { PACK_PICTURE, photographPack } from './pack-picture';

const VIEWPORT = { width: 800, height: 600 };
/** The last maze has flashed by then. */
const TICKS_TO_VICTORY = 400;

async function photograph(
  page: Page,
  url: string,
  { name, text, walkthrough }: Example,
): Promise<Buffer> {
  const { pack } = readOwnGame(text);
  if (!pack) throw new Error(`The example "${name}" has errors.`);
  const { game, inputs, actedAt } = playExample(walkthrough, pack);
  const presses = inputs.flatMap(({ tick, direction }) =>
    direction === null ? [] : { tick, direction },
  );
  await freezeTime(page);
  await page.goto(`${url}?seed=${SEED}${gameHash(pack)}`, { waitUntil: 'networkidle' });
  if (walkthrough.screen === 'victory') {
    await playPresses(page, presses, game.state.tick + TICKS_TO_VICTORY);
  }
  if (walkthrough.screen) return page.screenshot({ animations: 'disabled' });
  await playPresses(page, presses, walkthrough.pictureAt ?? actedAt);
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
const examples = (Object.keys(GUIDES) as Guide[])
  .flatMap(readExamples)
  .filter(({ name }) => names.length === 0 || names.includes(name));
await withPage(async (blank, url) => {
  const browser = blank.context().browser();
  for (const example of examples) {
    const page = await browser?.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    if (!page) throw new Error('The browser has closed.');
    mkdirSync(dirname(example.picture), { recursive: true });
    writeFileSync(example.picture, lighten(await photograph(page, url, example)));
    await page.close();
  }
  if (names.length === 0 || names.includes('pack')) {
    writeFileSync(PACK_PICTURE, lighten(await photographPack(blank, url)));
  }
});
