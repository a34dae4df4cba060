// How `gridchomp serve` is built, installed and configured, whichever database it has.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { replayText } from '../formats/replay/replay-file';
import { readSite } from '../server/http/site';
import { useBuild } from '../dev/testing/build';
import { useDatabases } from '../dev/testing/databases';
import { finishedGame } from '../dev/testing/finished-games';
import { copyOfBuild, useServeCommand } from '../dev/testing/serve-command';

const build = useBuild();
const CLI = join(build, 'cli.js');
const emptyDatabase = useDatabases();
const serve = useServeCommand(build);
const scratch = mkdtempSync(join(tmpdir(), 'gridchomp-serve-'));
const children: ChildProcess[] = [];
const game = finishedGame(300);

afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));
afterAll(() => rmSync(scratch, { recursive: true }));

const node = (args: string[], env = {}) =>
  spawnSync(process.execPath, args, { env, encoding: 'utf8', timeout: 100_000 });

test('rebuilt for another server while it runs, it keeps serving the whole version that it started with', async () => {
  const folder = copyOfBuild(build, scratch, readdirSync('node_modules'));
  const site = new Map(readSite(join(folder, 'site')));
  const { url, call, signUp, submit } = await serve(await emptyDatabase(), { folder });
  const page = (await call('GET ')).text;
  const env = { GRIDCHOMP_SERVER: 'https://play.example' };
  expect(node(['build.mjs', '--outdir', folder], env).status).toBe(0);
  const rebuilt = readFileSync(join(folder, 'site/index.html'), 'utf8');
  expect(rebuilt).toContain('name="gridchomp-server" content="https://play.example/"');
  expect(rebuilt).not.toContain(/\?v=\w+/.exec(page)![0]);
  // Another version's code has other names, and for a moment during a build there is none.
  rmSync(join(folder, 'cli'), { recursive: true });

  site.set('index.html', Buffer.from(page));
  for (const [name, bytes] of site) {
    const served = Buffer.from(await (await fetch(url + name)).arrayBuffer());
    expect([name, served.equals(bytes)]).toEqual([name, true]);
  }
  expect((await submit(await signUp('Ann'), replayText(game))).status).toBe(201);
});

test('GRIDCHOMP_ORIGINS lets other sites in', async () => {
  const env = { GRIDCHOMP_ORIGINS: 'https://ann.example, https://bob.example/game/' };
  const { call } = await serve(await emptyDatabase(), { env });
  const from = async (origin: string) =>
    (await call('GET api/health', { headers: { origin } })).status;
  expect([await from('https://bob.example'), await from('https://cat.example')]).toEqual([
    200, 403,
  ]);
});

test('a bad setting gets one line that names it', async () => {
  const busyPort = new URL((await serve(await emptyDatabase())).url).port;
  const file = join(scratch, 'gridchomp.db');
  writeFileSync(file, 'Notes, not a database.'.repeat(50));
  const data = ['--data', join(scratch, 'data')];
  for (const [args, env, words] of [
    [[...data, '--port', busyPort], {}, `Port ${busyPort} is in use`],
    [['--data', file], {}, "Can't open the database"],
    [['--data', scratch], {}, 'not a database'],
    [data, { DATABASE_URL: 'mysql://ann:secret@127.0.0.1/db' }, 'must start with postgres://'],
    [data, { GRIDCHOMP_ORIGINS: 'ann.example' }, '"ann.example" must be an address'],
    [data, { GRIDCHOMP_TRUST_PROXY: 'maybe' }, 'must be 1 or 0'],
  ] as const) {
    const { status, stderr } = node([CLI, 'serve', ...args], env);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(words) });
    expect(stderr).toMatch(/^gridchomp: (?!.*secret).*\n$/);
  }
  expect(node([CLI, 'serve', '--host', '']).status).toBe(2);
});

test("only serve loads the server's packages", async () => {
  const bare = copyOfBuild(build, scratch, []);
  const run = (...args: string[]) => node([join(bare, 'cli.js'), ...args]);
  const names = [...run('--help').stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['simulate', 'serve']));
  for (const name of names) expect(run(name, '--help').status).toBe(0);
  expect(run('simulate', '--ticks', '1').status).toBe(0);
  expect(run('serve', '--data', scratch).stderr).toContain('Cannot find package');
  const plain = spawn(process.execPath, [join(bare, 'cli.js'), '--port', '0']);
  children.push(plain);
  const [first] = await Promise.race([once(plain.stdout, 'data'), once(plain.stderr, 'data')]);
  expect(String(first)).toMatch(/^Gridchomp is at /);
});

test('installing runs no script of a dependency, so it compiles nothing', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const installed = Object.keys(packages).filter((path) => path && !packages[path].dev);
  expect(installed).toContain('node_modules/libsql');
  expect(installed.filter((path) => packages[path].hasInstallScript)).toEqual([]);
});

test('a build refuses a GRIDCHOMP_SERVER that is not an address', () => {
  const args = ['build.mjs', '--outdir', join(scratch, 'static')];
  const { stderr } = node(args, { GRIDCHOMP_SERVER: 'play.example' });
  expect(stderr).toContain('GRIDCHOMP_SERVER must be an address');
});
