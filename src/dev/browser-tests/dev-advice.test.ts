import { describeProblem } from '../../maze/problem';
import { readLevelObject } from '../../formats/level';
import { useFork } from './fork-copy';
import { useBrowser } from './harness';

const open = useBrowser();
const fork = useFork();
const CLEAN = { map: ['#####', '#P.F#', '#.#.#', '#..G#', '#####'] };

const save = (level: object) =>
  fork.save('src/levels/trial.ts', `export const trial = ${JSON.stringify(level)};`);

test("a saved level's misspelt settings and warnings show until they are mended", async () => {
  fork.setMazes({ classic: [CLEAN, 'trial'] });
  save(CLEAN);
  const url = await fork.start();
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
