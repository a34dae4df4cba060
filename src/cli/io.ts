import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Recording } from '../engine/recording';
import { printable } from '../formats/printable';
import { replayText } from '../formats/replay/replay-file';
import { BAD_INPUT, codeOf, Failure } from './failure';
import { wrongUsage } from './options';

const BATCH_LENGTH = 64 * 1024;
const START_BYTES = 1024;

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : printable(file);
}

/**
 * Reads FILE, or standard input for `-`, and stops as soon as it has more bytes than its limit.
 * The limit may depend on how the input starts.
 */
export async function readInput(
  file: string,
  limitFor: (start: Buffer) => number,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limitFor(Buffer.concat(chunks, START_BYTES))) break;
    }
  } catch (error) {
    throw new Failure(BAD_INPUT, `Can't read ${nameOf(file)}. ${fileFault(error, 'file')}`);
  }
  return Buffer.concat(chunks);
}

/** Refuses an option that names no file to write, or names the level, before any work is done. */
export function checkOutPath(option: string, out?: string, levelFile?: string): void {
  if (out === '-' || out === '') throw wrongUsage(`${option} needs the name of a file.`);
  if (out !== undefined && levelFile !== undefined && resolve(out) === resolve(levelFile)) {
    throw wrongUsage(`${option} would write over the level, ${nameOf(levelFile)}.`);
  }
}

export async function writeReplay(out: string, recording: Recording): Promise<void> {
  await writeText(out, replayText(recording));
}

export async function writeText(out: string, text: string): Promise<void> {
  try {
    await writeFile(out, text);
  } catch (error) {
    throw new Failure(BAD_INPUT, `Can't write ${nameOf(out)}. ${fileFault(error, 'folder')}`);
  }
}

/** Why a file couldn't be read or written. */
export function fileFault(error: unknown, missing: 'file' | 'folder'): string {
  const reasons: Record<string, string> = {
    ENOENT: `There is no such ${missing}.`,
    EISDIR: 'It is a folder.',
    ENOTDIR: 'A part of its path is a file.',
    ENOSPC: 'The disk is full.',
    EACCES: 'Permission is denied.',
  };
  return reasons[codeOf(error) ?? ''] ?? printable((error as Error).message);
}

/**
 * Prints lines as fast as the reader takes them, so that a long output never piles up in memory.
 * It asks for no more lines once the reader has left. Control characters are printed as escapes.
 */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${printable(line)}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    if (!(await printRaw(batch))) return;
    batch = '';
  }
  await printRaw(batch);
}

/** Prints a message of one or more lines to standard error, with control characters as escapes. */
export function printError(message: string): void {
  console.error(message.split('\n').map(printable).join('\n'));
}

/** Writes text to standard output as it is. False if the reader has left. */
export function printRaw(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
