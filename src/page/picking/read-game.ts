import { digest } from '../../engine/digest';
import { levelsOf } from '../../engine/inherit';
import type { Pack } from '../../engine/pack';
import { ownPack } from '../../engine/setup';
import { mazeOf } from '../../engine/stage';
import { isObject } from '../../formats/checks';
import { readGameHash } from '../../formats/game-link';
import { type PackReading, readingPack } from '../../formats/pack';
import type { Runner, Work } from '../../formats/work';
import { describeFirstError } from '../../maze/problem';
import { collection } from '../storage/collection';
import { myLevels } from '../storage/my-levels';
import { type Choice, choiceOf, dailyGame, todaysGame } from './choice';
import { RECEIVED, type Source } from './source';

type Reading = Pick<PackReading, 'pack' | 'problems'>;

/** A draft may hold text in any maze format, so the editor's code reads it. */
export type ReadDraft = (id: string) => Promise<Reading>;

/** The game of a source that needs no reading. */
export function builtInGame(source: Source): Choice | undefined {
  if (source.kind === 'site') return choiceOf(source.pack);
  if (source.kind === 'own') return { ...choiceOf(ownPack(source.rules)), rules: source.rules };
  if (source.kind !== 'daily') return undefined;
  return source.date ? dailyGame(source.date) : todaysGame();
}

/** Gives the pack, or the reason why it can't be played, or null if it is no longer stored. */
export async function readGame(
  source: Source,
  readDraft: ReadDraft,
  run: Runner,
): Promise<Pack | string | null> {
  let reading: Reading;
  if (source.kind === 'link') {
    reading = await readGameHash(source.hash, run);
  } else if (source.kind === 'draft' && source.id in myLevels.get()) {
    reading = await readDraft(source.id);
  } else if (source.kind === 'received' && source.id in collection.get()) {
    reading = await run(readingPack(collection.get()[source.id].pack));
  } else {
    return null;
  }
  if (!reading.pack) return `That game can't be played. ${describeFirstError(reading.problems)}`;
  await run(buildingMazes(reading.pack));
  return reading.pack;
}

/** The title screen needs every level's maze at once, and `mazeOf` remembers those that are built here. */
export function* buildingMazes(pack: Pack): Work<void> {
  const levels = levelsOf(pack);
  for (const [index, level] of levels.entries()) {
    mazeOf(level);
    yield (index + 1) / levels.length;
  }
}

/** A game has the same id in the collection, in whatever order its settings are written. */
export function receivedId(pack: Pack): string {
  const inOrder = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return RECEIVED + digest(JSON.stringify(pack, inOrder));
}
