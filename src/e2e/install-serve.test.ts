import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replayText } from '../formats/replay/replay-file';
import { finishedGame } from '../testing/finished-games';
import { clientOf } from '../testing/served';
import { CHECKOUT, useProjectCopy } from './project-copy';

jest.setTimeout(600_000);

const { folder, project, serve } = useProjectCopy();

// `npm run` passes on where this checkout is, which a user's shell would not.
const env = { ...process.env, npm_config_local_prefix: undefined, npm_config_prefix: undefined };
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, env, stdio: 'pipe' });

test('installed from a tarball with no scripts run, the server checks and keeps a score', async () => {
  const app = join(folder, 'app');
  mkdirSync(app);
  symlinkSync(join(CHECKOUT, 'node_modules'), join(project, 'node_modules'));
  npm(project, 'pack', '--pack-destination', app);
  const [tarball] = readdirSync(app);
  writeFileSync(join(app, 'package.json'), '{}');
  npm(app, 'install', '--no-audit', '--ignore-scripts', `./${tarball}`);

  const command = join(app, 'node_modules/.bin/gridchomp');
  // A developer's own database must stay out of this.
  const url = await serve('env', ['DATABASE_URL=', command, 'serve', '--data', 'data']);
  const { call, signUp, submit, top } = clientOf(url);
  const game = finishedGame(300);
  await submit(await signUp('Ann'), replayText(game));
  expect(await top()).toMatchObject([{ name: 'Ann', score: game.score }]);
  expect((await call('GET ')).text).toContain('name="gridchomp-server" content="./"');
});
