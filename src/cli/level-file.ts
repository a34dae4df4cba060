import { createReadStream } from 'node:fs';
import type { Level } from '../engine/level';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { describeProblem, isError } from '../maze/problem';
import { type LevelReading, readLevelBytes } from '../reader/read-level';
import { BAD_INPUT, codeOf, Failure } from './failure';

const MAX_ERRORS_SHOWN = 20;
const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
};

function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads FILE, or standard input for `-`, and stops as soon as it is past the size limit. */
export async function readLevelFile(file: string): Promise<LevelReading> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_TEXT_BYTES) break;
    }
  } catch (error) {
    const reason = REASONS[codeOf(error) ?? ''] ?? (error as Error).message;
    throw new Failure(BAD_INPUT, `Can't read ${nameOf(file)}. ${reason}`);
  }
  return readLevelBytes(Buffer.concat(chunks));
}

/** The level in FILE, or a failure that lists its errors. */
export async function playableLevel(file: string): Promise<Level> {
  const { level, problems } = await readLevelFile(file);
  if (level) return level;
  const errors = problems.filter(isError);
  const lines = errors.slice(0, MAX_ERRORS_SHOWN).map(describeProblem);
  if (errors.length > lines.length) lines.push(`And ${errors.length - lines.length} more.`);
  throw new Failure(BAD_INPUT, [`Can't play ${nameOf(file)}.`, ...lines].join('\n  '));
}
