import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeProblem } from '../maze/problem';
import { readLevelObject } from '../formats/level';
import { useBrowser } from './harness';
import { CHECKOUT, useProjectCopy } from './project-copy';

const open = useBrowser();
const { project, serve } = useProjectCopy();
const CLEAN = { map: ['#####', '#P.F#', '#.#.#', '#..G#', '#####'] };

const save = (level: object) =>
  writeFileSync(
    join(project, 'src/levels/trial.ts'),
    `export const trial = ${JSON.stringify(level)};`,
  );

test("a saved level's misspelt settings and warnings show until they are mended", async () => {
  symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'));
  const lists = join(project, 'src/levels/lists.ts');
  const listed = readFileSync(lists, 'utf8').replace(/(campaign\b.*= \[\s*\w+)/, '$1, trial');
  writeFileSync(lists, `import { trial } from './trial';\n${listed}`);
  save(CLEAN);
  const url = await serve(process.execPath, [join(project, 'build.mjs'), '--serve']);
  const { page, errors } = await open(url);

  const faulty = { name: '<b>Hall</b>', energiserSeconds: 3, map: ['######', '#P.FG#', '######'] };
  save(faulty);
  expect(await page.textContent('#dev-advice summary')).toBe('<b>Hall</b>');
  const { problems } = readLevelObject({ version: 1, ...faulty });
  expect(problems.map(({ code }) => code)).toEqual(['unknown-setting', 'dead-end', 'dead-end']);
  const shown = await page.locator('#dev-advice li').allTextContents();
  expect(shown).toEqual(problems.map(describeProblem));

  save(CLEAN);
  await page.waitForSelector('#board[data-width="5"]');
  expect(await page.locator('#dev-advice').count()).toBe(0);
  expect(errors).toEqual([]);
});
