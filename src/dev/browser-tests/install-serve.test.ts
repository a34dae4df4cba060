import { join } from 'node:path';
import { replayText } from '../../formats/replay/replay-file';
import { finishedGame } from '../testing/finished-games';
import { clientOf } from '../testing/served';
import { run, usePackage } from './project-copy';

jest.setTimeout(600_000);

const { serve, installLocally } = usePackage();

test('installed from a tarball with no scripts run, the server checks and keeps a score', async () => {
  const app = installLocally('tarball', '--ignore-scripts');
  const command = join(app, 'node_modules/.bin/gridchomp');
  // A developer's own database must stay out of this.
  const url = await serve('env', ['DATABASE_URL=', command, 'serve', '--data', 'data']);
  const { call, signUp, submit, top } = clientOf(url);
  const game = finishedGame(300);
  await submit(await signUp('Ann'), replayText(game));
  expect(await top()).toMatchObject([{ name: 'Ann', score: game.score }]);
  expect((await call('GET ')).text).toContain('name="gridchomp-server" content="./"');
});

test('where libsql has no build, it installs, and only SQLite is refused', () => {
  for (const system of [
    ['--os=win32', '--cpu=arm64'],
    ['--os=freebsd', '--cpu=x64'],
  ]) {
    const app = installLocally('tarball', ...system);
    const command = join(app, 'node_modules/.bin/gridchomp');
    expect(JSON.parse(run(app, command, 'simulate', '--ticks', '10')).tick).toBe(9);
    expect(() => run(app, 'env', 'DATABASE_URL=', command, 'serve', '--data', 'data')).toThrow(
      /libsql, doesn't load.*Set DATABASE_URL/,
    );
  }
});
