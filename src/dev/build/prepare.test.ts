import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../../package.json';

const folder = mkdtempSync(join(tmpdir(), 'gridchomp-prepare-'));
const env = { ...process.env, npm_config_local_prefix: undefined };
const npm = (args: string) =>
  spawnSync(`npm ${args}`, { cwd: folder, env, shell: true, encoding: 'utf8' });

// The checkout has our scripts and no packages, so that installing needs no network.
beforeAll(() => {
  const { name, version, type, scripts } = manifest;
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version, type, scripts }));
  for (const file of ['build.mjs', 'src/dev/prepare.mjs']) cpSync(file, join(folder, file));
  npm('install --package-lock-only --ignore-scripts --no-audit');
});
afterAll(() => rmSync(folder, { recursive: true }));

test("an install without the build's packages skips the build, and says so", () => {
  const stdout = expect.stringContaining('The build is skipped');
  expect(npm('ci --omit=dev --no-audit')).toMatchObject({ status: 0, stdout });
});

test.each(['pack', 'run build'])('npm %s then fails, and says what to do', (args) => {
  const stderr = expect.stringContaining('Run "npm ci --include=dev" first.');
  expect(npm(args)).toMatchObject({ status: 1, stderr });
});
