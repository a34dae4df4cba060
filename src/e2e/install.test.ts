import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { useBrowser } from './harness';
import { CHECKOUT, useProjectCopy } from './project-copy';

jest.setTimeout(600_000);

const open = useBrowser();
const { folder, project, serve } = useProjectCopy();
const gitUrl = `git+${pathToFileURL(project)}`;

// `npm run` passes on where this checkout is, which a user's shell would not.
const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_prefix: undefined };
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function installLocally(name: string, source: string) {
  const app = join(folder, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
  run(app, 'npm', 'install', '--no-audit', source);
  return join(app, 'node_modules/.bin/gridchomp');
}

function installGlobally(name: string, source: string) {
  run(folder, 'npm', 'install', '--no-audit', '-g', '--prefix', join(folder, name), source);
  return join(folder, name, 'bin/gridchomp');
}

const tarball = () =>
  join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  );

beforeAll(() => {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  run(project, 'git', 'init');
  run(project, 'git', 'add', '.');
  run(project, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
  symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'));
  run(project, 'npm', 'pack', '--pack-destination', folder);
  unlinkSync(join(project, 'node_modules'));
});

test.each([
  ['from a tarball', () => installLocally('tarball', tarball())],
  ['globally from a tarball', () => installGlobally('tarball-global', tarball())],
  ['from git', () => installLocally('git', gitUrl)],
  ['globally from git', () => installGlobally('git-global', gitUrl)],
])('installed %s, the command simulates and serves a playable game', async (_, install) => {
  const command = install();
  expect(JSON.parse(run(folder, command, 'simulate', '--ticks', '10')).tick).toBe(9);

  const { page, errors } = await open(await serve(command, []));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  await page.waitForFunction(() => Number(document.getElementById('score')!.dataset.value) > 0);
  expect(errors).toEqual([]);
});
