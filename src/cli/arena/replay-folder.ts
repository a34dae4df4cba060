import { accessSync, constants, mkdirSync, mkdtempSync, rmdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BAD_INPUT, codeOf, Failure } from '../failure';
import { fileFault, nameOf, writeText } from '../io';
import { wrongUsage } from '../options';
import type { Pair } from './entrants';
import { pairNames, replayName } from './replay-names';

/** The folder of `--record`. A replay that can't be written is noted, and the games go on. */
export class ReplayFolder {
  private readonly names: string[];
  private readonly failures: string[] = [];

  constructor(
    private readonly folder: string,
    pairs: readonly Pair[],
  ) {
    this.names = pairNames(pairs);
  }

  /** Makes the folder, and throws unless every replay can be written there without harm to `inputs`. */
  prepare(seeds: readonly number[], inputs: readonly string[]): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      rmdirSync(mkdtempSync(join(this.folder, '.trial-')));
    } catch (error) {
      const cause = codeOf(error) === 'EEXIST' ? 'It is a file.' : fileFault(error, 'folder');
      throw new Failure(BAD_INPUT, `Can't write replays to ${nameOf(this.folder)}. ${cause}`);
    }
    const inputsById = new Map(inputs.map((input) => [idOf(input), input]));
    for (const row of this.names.keys()) {
      for (const seed of seeds) checkReplaceable(this.pathOf(row, seed), inputsById);
    }
  }

  async write(row: number, seed: number, makeReplay: () => Promise<string>): Promise<void> {
    const path = this.pathOf(row, seed);
    try {
      await writeText(path, await makeReplay());
    } catch (error) {
      const { message } = error as Error;
      this.failures.push(
        error instanceof Failure ? message : `Can't write ${nameOf(path)}. ${message}`,
      );
    }
  }

  /** Throws if any replay is missing. */
  checkWritten(): void {
    const [first, ...others] = this.failures.sort();
    if (first === undefined) return;
    const more = others.length > 0 ? [`Other replays that are missing: ${others.length}.`] : [];
    throw new Failure(BAD_INPUT, [first, ...more].join('\n  '));
  }

  private pathOf(row: number, seed: number): string {
    return join(this.folder, replayName(this.names[row], seed));
  }
}

/** Tells whether two paths lead to one file, also through links. A missing file has no id. */
function idOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

function checkReplaceable(path: string, inputsById: Map<string | undefined, string>): void {
  const id = idOf(path);
  if (id === undefined) return;
  const input = inputsById.get(id);
  if (input !== undefined) throw wrongUsage(`--record would write over ${nameOf(input)}.`);
  const refusal = (cause: string): Failure =>
    new Failure(BAD_INPUT, `Can't write ${nameOf(path)}. ${cause}`);
  if (statSync(path).isDirectory()) throw refusal('It is a folder.');
  try {
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw refusal(fileFault(error, 'folder'));
  }
}
