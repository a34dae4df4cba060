import { times, unzip } from 'lodash-es';
import { generateMap } from '../../generator/generate';
import { storageKey } from '../../page/storage/storage-key';
import { type Figures, gameSite, metricsOf, summarize, withPage } from './lab';

const CLICKS = 20;

/** Main-thread milliseconds for a click that paints one cell: in script, and with the rendering too. */
function paintCost(width: number, height: number, savedLevels: number): Promise<[number, number]> {
  const drafts = times(savedLevels, (seed) => {
    const level = { version: 1, name: `Maze ${seed}`, map: generateMap({ width, height, seed }) };
    return [`draft-${seed}`, { levels: [{ level }], savedAt: seed }];
  });
  const stored = JSON.stringify({ version: 2, data: Object.fromEntries(drafts) });
  return withPage(gameSite(), async (page, url) => {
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
    let [script, all] = [0, 0];
    // A wall and a dot by turns, so that each click changes the cell. The first half warms up.
    for (let click = -CLICKS; click < CLICKS; click++) {
      await page.keyboard.press(click % 2 === 0 ? '1' : '2');
      await page.waitForTimeout(100);
      const before = await metrics();
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(100);
      const after = await metrics();
      if (click < 0) continue;
      script += after.ScriptDuration - before.ScriptDuration;
      all += after.TaskDuration - before.TaskDuration;
    }
    return [(script * 1000) / CLICKS, (all * 1000) / CLICKS];
  });
}

export async function measureEditor(runs: number): Promise<Figures> {
  const figures: Figures = {};
  const cases = [
    ['200 levels', 28, 31, 200],
    ['128 × 128', 128, 128, 1],
  ] as const;
  for (const [name, width, height, savedLevels] of cases) {
    const costs: [number, number][] = [];
    for (let run = 0; run < runs; run++) costs.push(await paintCost(width, height, savedLevels));
    const [script, all] = unzip(costs);
    figures[`Painting a cell, ${name}: script, ms`] = summarize(script, 1);
    figures[`Painting a cell, ${name}: in all, ms`] = summarize(all, 1);
  }
  return figures;
}
