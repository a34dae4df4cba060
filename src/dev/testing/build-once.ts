import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Jest's global set-up. It makes one build for all tests, and puts its path in GRIDCHOMP_BUILD. */
export default function buildOnce({ rootDir }: { rootDir: string }): void {
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-build-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  execFileSync(process.execPath, ['build.mjs', '--outdir', folder], { cwd: rootDir });
  process.env.GRIDCHOMP_BUILD = folder;
}
