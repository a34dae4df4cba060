import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A build for this test file, in a folder from which it finds the installed packages. */
export function useBuild(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-build-'));
  beforeAll(() => {
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['build.mjs', '--outdir', folder]);
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
