import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { map, times, upperFirst } from 'lodash-es';
import { MAX_SIDE } from '../../maze/limits';
import { type Figures, freshBuild, summarize } from './lab';

const WALL_SHAPES = 48;

/** A wall all round, and a lattice of corridors between blocks of 2 × 2. */
function isWall(x: number, y: number): boolean {
  const isOuter = Math.min(x, y) === 0 || Math.max(x, y) >= MAX_SIDE - 3;
  return isOuter || (x % 3 !== 1 && y % 3 !== 1);
}

function largest<T>(cell: (x: number, y: number) => T): T[][] {
  return times(MAX_SIDE, (y) => times(MAX_SIDE, (x) => cell(x, y)));
}

/** Loaded before the command, to print its peak memory in KB on a stream of its own. */
const REPORT_MEMORY = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** The time and peak memory of `gridchomp check` and `verify`, Node's start included. */
export function measureCheck(runs: number): Figures {
  const drawn = largest((x, y) => (isWall(x, y) ? '#' : '.')).map((row) => row.join(''));
  const numbered = largest((x, y) => (isWall(x, y) ? 10 + ((x * 7 + y) % WALL_SHAPES) : 1));
  const bits = JSON.stringify(largest((x, y) => Number(isWall(x, y))));
  // With every corridor one-way, each junction is a region, and no order of moves takes every dot.
  const oneWay = largest((x, y) => {
    if (isWall(x, y)) return '#';
    return x === 1 && y === 1 ? 'P' : x % 3 === 2 ? '>' : y % 3 === 2 ? 'v' : '.';
  }).map((row) => row.join(''));
  const cases: [label: string, text: string, status: number, command?: string][] = [
    ['128 × 128', drawn.join('\n'), 0],
    [`128 × 128, ${WALL_SHAPES} wall values`, JSON.stringify(numbered), 0],
    ['128 × 128, all one-way', oneWay.join('\n'), 1],
    ['refused 50 MB', '#'.repeat(50_000_000), 1],
    ['28 arrays of 128 × 128', times(28, (n) => `const m${n} = ${bits};`).join('\n'), 0],
    ['1 MB of [],', '[],'.repeat(333_000), 1],
    ['1 MB on one line', '1,0,'.repeat(250_000), 1],
    ['8 MB of nested [ ]', `{"inputs":${'['.repeat(4e6)}${']'.repeat(4e6)}}`, 1, 'verify'],
    ['8 MB of [],', `{"inputs":[${'[],'.repeat(2.7e6)}`, 1, 'verify'],
  ];
  const folder = freshBuild();
  const file = join(folder, 'level.txt');
  const figures: Figures = {};
  for (const [label, text, expected, command = 'check'] of cases) {
    writeFileSync(file, text);
    const flags = command === 'check' ? ['--json'] : [];
    const args = ['--import', REPORT_MEMORY, join(folder, 'cli.js'), command, file, ...flags];
    const results = times(runs, () => {
      const start = performance.now();
      const { status, output } = spawnSync(process.execPath, args, {
        stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      });
      if (status !== expected) throw new Error(`${command} of ${label} exited with ${status}.`);
      return { seconds: (performance.now() - start) / 1000, megabytes: Number(output[3]) / 1024 };
    });
    const name = `${upperFirst(command)} ${label}`;
    figures[`${name}, s`] = summarize(map(results, 'seconds'), 2);
    figures[`${name}, MB`] = summarize(map(results, 'megabytes'), 0);
  }
  return figures;
}
