import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useFork } from './fork-copy';
import { useBrowser, useHost } from './harness';

const open = useBrowser();
const { sites, urlOf } = useHost();
const fork = useFork();

const PACK = {
  title: 'Heist',
  cast: { tom: { asleep: 1 } },
  legend: { T: { ghost: 'tom' }, E: { exit: true, sound: 'Creak' } },
  levels: [{ goal: 'exit', map: ['########', '#E.P..T#', '########'] }],
};

/** Makes a pack both the site's campaign and the classic mazes. */
function setPack(pack: object, listed = 'heist') {
  fork.save('src/levels/heist.ts', `export const heist = ${JSON.stringify(pack)};`);
  const lists = `export const ruleSetMazes = { classic: ${listed} };`;
  fork.save('src/levels/lists.ts', `import { heist } from './heist';\n${lists}`);
  const site = readFileSync(join(fork.project, 'src/site.ts'), 'utf8');
  const own = site.replace(/site\.packs = .*/, 'site.packs = { heist };');
  fork.save('src/site.ts', own.replace(/^import .*/, "import { heist } from './levels/heist';"));
}

test("the build names the mistakes in a pack's legend and cast", () => {
  const cast = { tom: { personality: 'Shy' } };
  setPack({ ...PACK, cast }, 'heist.levels');
  expect(fork.build).toThrow(
    /"Heist", legend.E.sound can't be "Creak".*Write cast: {"tom":{"personality":"shy"}}.*remove ".levels"/s,
  );
});

test("a pack with a legend and the fork's own sound is a campaign and a rule set's mazes", async () => {
  fork.save('audio/Creak.wav', readFileSync(join(fork.project, 'audio/mud.wav')));
  setPack(PACK);
  sites.fork = fork.build();
  const { stdout } = fork.node('dist/cli.js', 'simulate');
  expect(JSON.parse(stdout)).toMatchObject({ phase: 'won', ghosts: [{ mode: 'asleep' }] });
  expect(fork.node('dist/cli.js', 'check', 'src/levels/heist.ts').stdout).toContain('is playable');

  const { page, errors } = await open(urlOf('fork/'));
  await page.locator('#board .exit').waitFor({ state: 'attached' });
  expect([await page.locator('#board .ghost-tom').count(), errors]).toEqual([1, []]);
});
