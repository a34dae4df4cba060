import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Jest's global set-up: one build for all the browser tests of a run, named by GRIDCHOMP_BUILD. */
export default function buildOnce({ rootDir }: { rootDir: string }): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-build-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync(process.execPath, ['build.mjs', '--outdir', folder], { cwd: rootDir });
  process.env.GRIDCHOMP_BUILD = folder;
}
