import { times, unzip } from 'lodash-es';
import { generateMap } from '../../generator/generate';
import { storageKey } from '../../page/storage/storage-key';
import { type Figures, median, metricsOf, repeat, summarize, withPage } from './lab';

const ROUNDS = 12;
/** The editor does its costly work once the drawing pauses. This lets that finish between clicks. */
const PAUSE_MS = 300;

/**
 * Main-thread CPU milliseconds for a click that paints one cell: in script, and with the rendering too.
 * The third figure is for a click that changes nothing, which is the least that this method can give.
 */
function paintCost(width: number, height: number, savedLevels: number): Promise<number[]> {
  const drafts = times(savedLevels, (seed) => {
    const level = { version: 1, name: `Maze ${seed}`, map: generateMap({ width, height, seed }) };
    return [`draft-${seed}`, { levels: [{ level }], savedAt: seed }];
  });
  const stored = JSON.stringify({ version: 2, data: Object.fromEntries(drafts) });
  return withPage(async (page, url) => {
    await page.addInitScript(
      ([key, text]) => localStorage.setItem(key, text),
      [storageKey('levels'), stored],
    );
    await page.goto(`${url}?edit`);
    await page.locator('#verdict', { hasText: 'Ready' }).waitFor();
    const box = await page.locator('#map').boundingBox();
    if (!box) throw new Error('The editor shows no map.');
    await page.mouse.move(box.x + (box.width * 1.5) / width, box.y + (box.height * 1.5) / height);
    const metrics = await metricsOf(page);
    const click = async (brush: string): Promise<number[]> => {
      await page.keyboard.press(brush);
      await page.waitForTimeout(PAUSE_MS);
      const before = await metrics();
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(100);
      const after = await metrics();
      return ['ScriptDuration', 'TaskDuration'].map((name) => 1000 * (after[name] - before[name]));
    };
    // A wall and a dot are painted by turns, and each twice. The first half of the rounds warms up.
    const costs: number[][] = [];
    for (let round = -ROUNDS; round < ROUNDS; round++) {
      const brush = round % 2 === 0 ? '1' : '2';
      const [[script, all], [, floor]] = [await click(brush), await click(brush)];
      if (round >= 0) costs.push([script, all, floor]);
    }
    return unzip(costs).map(median);
  });
}

export async function measureEditor(runs: number): Promise<Figures> {
  const figures: Figures = {};
  const cases = [
    ['200 levels', 28, 31, 200],
    ['128 × 128', 128, 128, 1],
  ] as const;
  for (const [name, width, height, savedLevels] of cases) {
    const costs = await repeat(runs, () => paintCost(width, height, savedLevels));
    const [script, all, floor] = unzip(costs);
    figures[`Painting a cell, ${name}: script, ms`] = summarize(script, 1);
    figures[`Painting a cell, ${name}: in all, ms`] = summarize(all, 1);
    figures[`An idle click, ${name}: in all, ms`] = summarize(floor, 1);
  }
  return figures;
}
