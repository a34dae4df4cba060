// The two commands that share a game: `link` and `export`.
import { readFile } from 'node:fs/promises';
import { gameHash } from '../formats/game-link';
import { gamePage } from '../formats/page-export';
import { checkOutPath, printLines, printRaw, writeText } from './io';
import { type ReadFlags, readGame } from './level-file';

// The build puts this module in dist/cli/.
const EMBED_SCRIPT = new URL('../site/embed.js', import.meta.url);

export async function link(file: string, flags: ReadFlags): Promise<void> {
  await printLines([gameHash(await readGame(file, flags))]);
}

export async function exportPage(file: string, flags: ReadFlags & { out: string }): Promise<void> {
  const { out } = flags;
  if (out !== '-') checkOutPath('--out', out, file);
  const page = gamePage(await readGame(file, flags), await readFile(EMBED_SCRIPT, 'utf8'));
  if (out === '-') return void (await printRaw(page));
  await writeText(out, page);
  await printLines([`Wrote ${out} (${Math.round(Buffer.byteLength(page) / 1000)} kB).`]);
}
