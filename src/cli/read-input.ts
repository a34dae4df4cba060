import { createReadStream } from 'node:fs';
import { BAD_INPUT, codeOf, Failure } from './failure';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
};

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads FILE, or standard input for `-`, and stops as soon as it is past `maxBytes`. */
export async function readInput(file: string, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    const reason = REASONS[codeOf(error) ?? ''] ?? (error as Error).message;
    throw new Failure(BAD_INPUT, `Can't read ${nameOf(file)}. ${reason}`);
  }
  return Buffer.concat(chunks);
}
