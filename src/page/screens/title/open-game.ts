// Reads the games that aren't built in. Each function gives the game, or the reason why there is none.
import type { Pack } from '../../../engine/pack';
import { mazeOf } from '../../../engine/stage';
import { isObject } from '../../../formats/checks';
import { readGameHash } from '../../../formats/game-link';
import { type PackReading, readingPack } from '../../../formats/pack';
import { digest } from '../../../formats/replay/fingerprint';
import type { Runner, Work } from '../../../formats/work';
import { describeFirstError } from '../../../maze/problem';
import { collect, collection } from '../../storage/collection';
import { myLevels } from '../../storage/my-levels';
import { todaysGame } from '../daily/todays-game';
import { DAILY, LINK, RECEIVED } from '../../sources';
import type { OpenedGame } from './selection';

type PackOrProblems = Pick<PackReading, 'pack' | 'problems'>;

export type ReadDraft = (id: string) => Promise<PackOrProblems>;

/** Gives null for a game that is no longer stored. Drafts are read by the editor, which is loaded for them. */
export async function openGame(
  source: string,
  link: string,
  readDraft: ReadDraft,
  run: Runner,
): Promise<OpenedGame | string | null> {
  if (source === DAILY) return todaysGame();
  if (source === LINK) {
    const game = await gameOrReason(LINK, await readGameHash(link, run), run);
    return typeof game === 'string' ? game : receive(game.pack);
  }
  if (source in myLevels.get()) return gameOrReason(source, await readDraft(source), run);
  const kept = collection.get()[source];
  if (!kept) return null;
  return gameOrReason(source, await run(readingPack(kept.pack)), run);
}

async function gameOrReason(
  source: string,
  { pack, problems }: PackOrProblems,
  run: Runner,
): Promise<OpenedGame | string> {
  if (!pack) return `That game can't be played. ${describeFirstError(problems)}`;
  await run(buildingMazes(pack));
  return { source, pack };
}

/** The title screen needs every level's maze at once, and `mazeOf` remembers those that are built here. */
export function* buildingMazes({ levels }: Pack): Work<void> {
  for (const [index, level] of levels.entries()) {
    mazeOf(level);
    yield (index + 1) / levels.length;
  }
}

/** Adds a game to the collection. */
export function receive(pack: Pack): OpenedGame {
  const source = sourceOf(pack);
  return { source, pack, notice: collect(source, pack) };
}

/** The same game has the same source, in whatever order its settings are written. */
function sourceOf(pack: Pack): string {
  const inOrder = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return RECEIVED + digest(JSON.stringify(pack, inOrder));
}
