import { once } from 'node:events';

const BATCH_LENGTH = 64 * 1024;

/** Prints lines as fast as the reader takes them, so that a long output never piles up in memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    if (!process.stdout.write(batch)) await once(process.stdout, 'drain');
    batch = '';
  }
  process.stdout.write(batch);
}
