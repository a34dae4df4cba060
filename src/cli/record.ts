import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Recording } from '../engine/recording';
import { replayText } from '../formats/replay/replay-file';
import { BAD_INPUT, Failure, fileFault } from './failure';
import { wrongUsage } from './options';

/** Refuses a `--record` that can't be meant, before any work is done. */
export function checkRecordPath(out: string | undefined, levelFile: string | undefined): void {
  if (out === '-' || out === '') throw wrongUsage('--record needs the name of a file.');
  if (out !== undefined && levelFile !== undefined && resolve(out) === resolve(levelFile)) {
    throw wrongUsage(`--record would write over the level, ${levelFile}.`);
  }
}

export async function record(out: string, recording: Recording): Promise<void> {
  try {
    await writeFile(out, replayText(recording));
  } catch (error) {
    throw new Failure(BAD_INPUT, `Can't write ${out}. ${fileFault(error, 'folder')}`);
  }
}
