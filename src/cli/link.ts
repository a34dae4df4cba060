import { levelHash, packHash } from '../formats/game-link';
import { printLines } from './io';
import { type ReadFlags, readGame } from './level-file';

export async function link(file: string, flags: ReadFlags): Promise<void> {
  const game = await readGame(file, flags);
  await printLines(['levels' in game ? packHash(game) : levelHash(game)]);
}
