import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { repeated } from '../engine/setup';
import { decode } from '../formats/decode';
import { MAX_PAGE_BYTES, mayBePage, withoutPage } from '../formats/exported-page';
import { isGameLink, readGameHash } from '../formats/game-link';
import { refusal } from '../formats/level';
import type { PackReading } from '../formats/pack';
import { loneLevel } from '../formats/pack-of-one';
import { TOO_LONG } from '../formats/text';
import { readLevelOrPack } from '../import/check';
import { MAX_MAZES } from '../import/dialects';
import type { PickedLevel } from '../import/read-level';
import { MAX_SIDE, MAX_TEXT_BYTES, MIN_SIDE } from '../maze/limits';
import { describeProblem, describeProblems, isError } from '../maze/problem';
import { BAD_INPUT, Failure } from './failure';
import { nameOf, printError, readInput } from './io';
import { parseLegend, wholeNumber, wrongUsage } from './options';

const MAX_ERRORS_SHOWN = 20;
/** The codes of what was guessed or left out, which the commands that use a level print too. */
const GUESSES = /^(assumed-|ignored-|dropped-dots|several-maps|left-out|search-limit|missing-file)/;

/** The options of every command that reads a level. */
export interface ReadFlags {
  legend?: string;
  width?: string;
  pick?: string;
}

/** Reads the level or the pack in FILE, or in standard input for `-`. */
export async function readLevelFile(
  file: string,
  flags: ReadFlags,
): Promise<PickedLevel | PackReading> {
  const legend = flags.legend === undefined ? undefined : parseLegend(flags.legend);
  const width = wholeNumber('--width', flags.width, MIN_SIDE, MAX_SIDE);
  const pick = wholeNumber('--pick', flags.pick, 1, MAX_MAZES);
  const bytes = await readInput(file, (start) =>
    mayBePage(decode(start)) ? MAX_PAGE_BYTES : MAX_TEXT_BYTES,
  );
  const whole = decode(bytes);
  const text = withoutPage(whole);
  const mostBytes = text === whole ? MAX_TEXT_BYTES : MAX_PAGE_BYTES;
  if (bytes.length > mostBytes) return refusal('too-large', TOO_LONG);
  const reading = isGameLink(text)
    ? await readLink(text)
    : readLevelOrPack(text, { legend, width, pick });
  if ('pack' in reading && pick) throw wrongUsage('A pack is read whole, so it takes no --pick.');
  if ('pack' in reading && (legend || width)) {
    throw wrongUsage('A pack is in our own symbols, so it takes no --legend or --width.');
  }
  return reading;
}

async function readLink(text: string): Promise<PickedLevel | PackReading> {
  const reading = await readGameHash(text.trim());
  return reading.pack && loneLevel(reading.pack) ? reading.levels[0] : reading;
}

/** The level or the pack in FILE. Throws a `Failure` that lists its errors. */
export async function readGame(file: string, flags: ReadFlags): Promise<Level | Pack> {
  const reading = await readLevelFile(file, flags);
  const game = 'pack' in reading ? reading.pack : reading.level;
  const errors = describeProblems(reading.problems.filter(isError), MAX_ERRORS_SHOWN);
  if (!game || errors.length > 0) {
    throw new Failure(BAD_INPUT, [`Can't play ${nameOf(file)}.`, ...errors].join('\n  '));
  }
  for (const found of reading.problems) {
    if (GUESSES.test(found.code)) printError(`gridchomp: ${describeProblem(found)}`);
  }
  return game;
}

/** As `readGame`, for a setup. A lone level is played as every level. */
export async function readPackToPlay(file: string, flags: ReadFlags): Promise<Pack> {
  const game = await readGame(file, flags);
  return 'levels' in game ? game : repeated(game);
}
