import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freezeTime } from './fake-clock';
import { useBrowser } from './harness';
import { expectPainted } from './painted';
import { playUntil, toEnergizer } from './paths';
import { playPresses } from './play-presses';
import { CHECKOUT, useProjectCopy } from './project-copy';

const open = useBrowser();
const { project, serve } = useProjectCopy();

/** Deletes a file, and the lines that mention it in the one file that uses it. */
function takeOut(file: string, user: string) {
  rmSync(join(project, file));
  const text = readFileSync(join(project, user), 'utf8');
  writeFileSync(join(project, user), text.replace(/^.*gliding.*\n/gim, ''));
}

test('with the gliding module taken out, the class swap alone draws the game', async () => {
  symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'), 'junction');
  takeOut('src/play/view/gliding.ts', 'src/play/mount.ts');
  takeOut('styles/game/gliding.css', 'styles/game.css');
  execFileSync(process.execPath, ['build.mjs'], { cwd: project });
  const url = await serve(process.execPath, [join(project, 'dist/cli.js')]);

  const { page, errors } = await open(`${url}?seed=1`, { before: freezeTime });
  const presses = toEnergizer();
  const playTo = await playPresses(page, presses, 40);
  expect(await page.locator('.pacman').count()).toBe(1);
  await expectPainted(
    page,
    playUntil(presses, ({ state }) => state.tick === 40),
  );
  const charged = playUntil(presses, ({ state }) => state.energizerTicks > 0);
  await playTo(charged.state.tick);
  await expectPainted(page, charged);
  expect(errors).toEqual([]);
});
