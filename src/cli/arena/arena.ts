// `gridchomp arena` reads its options here. `tournament.ts` hands the games to one host process for
// each core (`arena-host.worker.ts`), which plays each in a new thread (`arena-game.worker.ts`).
import { compact, times } from 'lodash-es';
import type { Pack } from '../../engine/pack';
import { MAX_SEED } from '../../engine/random';
import { BAD_INPUT, Failure } from '../failure';
import { printLines } from '../io';
import { type ReadFlags, readPackToPlay } from '../level-file';
import { parseRules, parseTicks, wholeNumber, wrongUsage } from '../options';
import { BUILTIN, MODULE_NAME, pairsOf } from './entrants';
import { MAX_GAMES, USUAL_GAMES } from './limits';
import { ReplayFolder } from './replay-folder';
import { resultOf } from './results';
import { tableLines } from './table';
import { playAll } from './tournament';

const ONE_FLAG_EACH = 'Each module needs a --bot or a --ghosts of its own.';

interface Flags extends ReadFlags {
  bot?: string[];
  ghosts?: string[];
  games?: string;
  rules?: string;
  seed?: string;
  ticks?: string;
  record?: string;
  json?: boolean;
}

/** `words` are the arguments that belong to no option. */
export async function arena(words: readonly string[], flags: Flags): Promise<void> {
  if (words.length > 1) throw wrongUsage(`The arena takes one FILE, the maze. ${ONE_FLAG_EACH}`);
  const file = words.at(0);
  const { record } = flags;
  if (record === '' || record === '-') throw wrongUsage('--record needs the name of a folder.');
  const games = wholeNumber('--games', flags.games, 1, MAX_GAMES) ?? USUAL_GAMES;
  const firstSeed = wholeNumber('--seed', flags.seed, 0, MAX_SEED) ?? 1;
  const seeds = times(games, (game) => (firstSeed + game) % (MAX_SEED + 1));
  const isRecorded = record !== undefined;
  const lastTick = parseTicks(flags.ticks, isRecorded) - 1;
  const rules = parseRules(flags.rules)?.id;

  const pairs = pairsOf(flags.bot, flags.ghosts);
  const pack = file === undefined ? undefined : await readMaze(file, flags);
  const folder = isRecorded ? new ReplayFolder(record, pairs) : undefined;
  const modules = pairs.flatMap(({ bot, ghosts }) => [bot.file, ghosts.file]);
  folder?.prepare(seeds, compact([file, ...new Set(modules)]));

  const rows = await playAll(pairs, seeds, { rules, pack, lastTick, isRecorded }, folder);
  await printLines(flags.json ? [JSON.stringify(rows.map(resultOf))] : tableLines(rows));
  folder?.checkWritten();
}

/** If FILE holds no maze and looks like a module, the error adds that a flag is missing. */
async function readMaze(file: string, flags: ReadFlags): Promise<Pack> {
  try {
    return await readPackToPlay(file, flags);
  } catch (error) {
    const isAtFault = error instanceof Failure && error.status === BAD_INPUT;
    if (!isAtFault || !(MODULE_NAME.test(file) || file === BUILTIN)) throw error;
    throw new Failure(BAD_INPUT, `${error.message}\nFILE is the maze. ${ONE_FLAG_EACH}`);
  }
}
