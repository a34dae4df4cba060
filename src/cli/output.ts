const BATCH_LENGTH = 64 * 1024;

/**
 * Prints lines as fast as the reader takes them, so that a long output never piles up in memory.
 * It asks for no more lines once the reader has left.
 */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${line}\n`;
    if (batch.length < BATCH_LENGTH) continue;
    if (!(await delivered(batch))) return;
    batch = '';
  }
  await delivered(batch);
}

function delivered(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
