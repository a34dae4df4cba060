import { createReadStream } from 'node:fs';
import { BAD_INPUT, Failure, fileFault } from './failure';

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
    throw new Failure(BAD_INPUT, `Can't read ${nameOf(file)}. ${fileFault(error, 'file')}`);
  }
  return Buffer.concat(chunks);
}
