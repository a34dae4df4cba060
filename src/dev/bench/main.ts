// npm run bench -- [NAME…] [--runs N]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Failure } from '../../cli/failure';
import { wholeNumber, wrongUsage } from '../../cli/options';
import { suggestion } from '../../formats/suggestion';
import { measureArt } from './art';
import { measureBlitz } from './blitz';
import { measureCheck } from './check';
import { measureCpu, measurePaused } from './cpu';
import { measureDaily } from './daily';
import { measureDark } from './dark';
import { measureDifficulty } from './difficulty';
import { measureEditor } from './editor';
import type { Figures } from './lab';
import { measureLarge } from './large';
import { measureProofs } from './proofs';
import { measureRanks } from './ranks';
import { measureRestarts } from './restarts';
import { measureCapacity, measureRooms } from './rooms';
import { measureSearch } from './search';
import { measureSize } from './size';
import { measureSlowed } from './slowed';
import { measureTicks } from './ticks';

const MEASUREMENTS: Record<string, (runs: number) => Figures | Promise<Figures>> = {
  size: measureSize,
  ticks: measureTicks,
  search: measureSearch,
  cpu: measureCpu,
  dark: measureDark,
  art: measureArt,
  slowed: measureSlowed,
  check: measureCheck,
  large: measureLarge,
  editor: measureEditor,
  paused: measurePaused,
  restarts: measureRestarts,
  proofs: measureProofs,
  daily: measureDaily,
  difficulty: measureDifficulty,
  blitz: measureBlitz,
  ranks: measureRanks,
  rooms: measureRooms,
  capacity: measureCapacity,
};

async function bench(args: string[]): Promise<void> {
  const options = { runs: { type: 'string' } } as const;
  const { values, positionals: names } = parseArgs({ args, options, allowPositionals: true });
  const runs = wholeNumber('--runs', values.runs, 1, 100) ?? 3;
  const all = Object.keys(MEASUREMENTS);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) {
    throw wrongUsage(`There is no measurement "${unknown}". ${suggestion(unknown, all)}`);
  }

  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
  console.log(`Timings are the median and range of ${runs} ${runs === 1 ? 'run' : 'runs'}.\n`);
  for (const name of names.length > 0 ? names : all) {
    const figures = await MEASUREMENTS[name](runs);
    for (const [label, value] of Object.entries(figures)) console.log(label.padEnd(42) + value);
  }
}

try {
  await bench(process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = error instanceof Failure ? error.status : 1;
}
