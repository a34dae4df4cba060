import { availableParallelism } from 'node:os';
import { times } from 'lodash-es';
import type { Pair } from './entrants';
import { Host, type Outcome } from './host';
import type { Job, GameSettings } from './job';
import { Progress } from './progress';
import type { ReplayFolder } from './replay-folder';

export interface Played extends Outcome {
  readonly seed: number;
}

/** A pair with its games, in the order of their seeds. */
export interface Row extends Pair {
  readonly games: Played[];
}

/** Has every pair play every seed, with one game at a time on each core. */
export async function playAll(
  pairs: readonly Pair[],
  seeds: readonly number[],
  settings: GameSettings,
  folder?: ReplayFolder,
): Promise<Row[]> {
  const rows: Row[] = pairs.map((pair) => ({ ...pair, games: [] }));
  const total = pairs.length * seeds.length;
  const hosts = times(Math.min(availableParallelism(), total), () => new Host());
  const progress = new Progress(total);
  let started = 0;

  const playOn = async (host: Host): Promise<void> => {
    while (started < total) {
      const row = Math.floor(started / seeds.length);
      const game = started % seeds.length;
      started++;
      const { bot, ghosts, games } = rows[row];
      const modules = { bot: bot.file, ghosts: ghosts.file };
      const job: Job = { ...settings, seed: seeds[game], modules };
      games[game] = { ...(await host.play(job)), seed: job.seed };
      await folder?.write(row, job.seed, () => host.replay(job));
      progress.addGame();
    }
  };
  try {
    await Promise.all(hosts.map(playOn));
    return rows;
  } finally {
    // If one host has failed, the others must start no more games.
    started = total;
    progress.clear();
    await Promise.all(hosts.map((host) => host.close()));
  }
}
