import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Copies the run's build to a folder that this test file may change, and returns the folder. */
export function useBuild(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-build-'));
  beforeAll(() => {
    cpSync(process.env.GRIDCHOMP_BUILD!, folder, { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
