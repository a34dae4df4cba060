import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { times } from 'lodash-es';
import { MAX_SIDE } from '../../maze/limits';
import { type Figures, summarize } from './lab';

const WALL_SHAPES = 48;

/** A wall all round, and a lattice of corridors between blocks of 2 × 2. */
function isWall(x: number, y: number): boolean {
  const isOuter = Math.min(x, y) === 0 || Math.max(x, y) >= MAX_SIDE - 3;
  return isOuter || (x % 3 !== 1 && y % 3 !== 1);
}

function largest<T>(cell: (x: number, y: number) => T): T[][] {
  return times(MAX_SIDE, (y) => times(MAX_SIDE, (x) => cell(x, y)));
}

/** Times `gridchomp check` as a whole, Node's start included. */
export function measureCheck(runs: number): Figures {
  const drawn = largest((x, y) => (isWall(x, y) ? '#' : '.')).map((row) => row.join(''));
  const numbered = largest((x, y) => (isWall(x, y) ? 10 + ((x * 7 + y) % WALL_SHAPES) : 1));
  const cases: [label: string, text: string, status: number][] = [
    ['128 × 128', drawn.join('\n'), 0],
    [`128 × 128, ${WALL_SHAPES} wall values`, JSON.stringify(numbered), 0],
    ['refused 50 MB', '#'.repeat(50_000_000), 1],
  ];
  const folder = mkdtempSync(join(tmpdir(), 'gridchomp-bench-'));
  try {
    execFileSync(process.execPath, ['build.mjs', '--outdir', folder]);
    const file = join(folder, 'level.txt');
    const figures: Figures = {};
    for (const [label, text, expected] of cases) {
      writeFileSync(file, text);
      const seconds = times(runs, () => {
        const start = performance.now();
        const { status } = spawnSync(process.execPath, [
          join(folder, 'cli.js'),
          'check',
          file,
          '--json',
        ]);
        if (status !== expected) throw new Error(`Checking ${label} exited with ${status}.`);
        return (performance.now() - start) / 1000;
      });
      figures[`Check ${label}, s`] = summarize(seconds, 2);
    }
    return figures;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
