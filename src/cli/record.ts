import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Recording } from '../engine/recording';
import { replayText } from '../replay/replay-file';
import { BAD_INPUT, codeOf, Failure } from './failure';
import { wrongUsage } from './options';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
};

/** Refuses a `--record` that can't be meant, before any work is done. */
export function checkRecordPath(out: string | undefined, levelFile: string | undefined): void {
  if (out === '-' || out === '') throw wrongUsage('--record needs the name of a file.');
  if (out !== undefined && levelFile !== undefined && resolve(out) === resolve(levelFile))
    throw wrongUsage(`--record would write over the level, ${levelFile}.`);
}

export async function record(out: string, recording: Recording): Promise<void> {
  try {
    await writeFile(out, replayText(recording));
  } catch (error) {
    const reason = REASONS[codeOf(error) ?? ''] ?? (error as Error).message;
    throw new Failure(BAD_INPUT, `Can't write ${out}. ${reason}`);
  }
}
