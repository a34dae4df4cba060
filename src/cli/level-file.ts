import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { repeated } from '../engine/setup';
import { decode } from '../formats/decode';
import { readGameHash } from '../formats/game-link';
import { refusal } from '../formats/level';
import { asPackReading, type PackReading } from '../formats/pack';
import { loneLevel } from '../formats/pack-of-one';
import { TOO_LONG } from '../formats/text';
import { MAX_MAZES } from '../import/dialects';
import { kindOfText, MAX_FILE_BYTES, mayBePage } from '../import/kind-of-text';
import { readAnyGame } from '../import/read-level';
import { MAX_SIDE, MAX_TEXT_BYTES, MIN_SIDE } from '../maze/limits';
import { describeProblem, describeProblems, isError } from '../maze/problem';
import { BAD_INPUT, Failure } from './failure';
import { nameOf, printError, readInput } from './io';
import { parseLegend, wholeNumber, wrongUsage } from './options';

const MAX_ERRORS_SHOWN = 20;
/** The codes of the problems that say what was guessed, lost or left out. Every command prints these. */
const GUESSES =
  /^(assumed-|ignored-|garbled-|dropped-dots|several-maps|left-out|search-limit|missing-file)/;

/** The options of every command that reads a level. */
export interface ReadFlags {
  legend?: string;
  width?: string;
  pick?: string;
}

/** Reads the level or the pack in FILE, or in standard input for `-`. */
export async function readLevelFile(file: string, flags: ReadFlags): Promise<PackReading> {
  const legend = flags.legend === undefined ? undefined : parseLegend(flags.legend);
  const width = wholeNumber('--width', flags.width, MIN_SIDE, MAX_SIDE);
  const pick = wholeNumber('--pick', flags.pick, 1, MAX_MAZES);
  const bytes = await readInput(file, (start) =>
    mayBePage(decode(start)) ? MAX_FILE_BYTES : MAX_TEXT_BYTES,
  );
  const whole = decode(bytes);
  const { kind, text } = kindOfText(whole);
  // Only an exported page may be larger than the game that it holds.
  const mostBytes = text === whole ? MAX_TEXT_BYTES : MAX_FILE_BYTES;
  if (bytes.length > mostBytes) return asPackReading(refusal('too-large', TOO_LONG));
  const reading =
    kind === 'link' ? await readLink(text) : readAnyGame(text, { legend, width, pick });
  if (!reading.lone && pick) throw wrongUsage('A pack is read whole, so it takes no --pick.');
  if (!reading.lone && (legend || width)) {
    throw wrongUsage('A pack is in our own symbols, so it takes no --legend or --width.');
  }
  return reading;
}

/** A link to a pack that is nothing more than its one level counts as a link to that level. */
async function readLink(text: string): Promise<PackReading> {
  const reading = await readGameHash(text.trim());
  return reading.pack && loneLevel(reading.pack) ? asPackReading(reading.levels[0]) : reading;
}

/** Gives the level or the pack in FILE. If it can't be played, throws a `Failure` that lists its errors. */
export async function readGame(file: string, flags: ReadFlags): Promise<Level | Pack> {
  const reading = await readLevelFile(file, flags);
  const game = reading.lone?.level ?? reading.pack;
  const { problems } = reading.lone ?? reading;
  const errors = describeProblems(problems.filter(isError), MAX_ERRORS_SHOWN);
  if (!game) {
    throw new Failure(BAD_INPUT, [`Can't play ${nameOf(file)}.`, ...errors].join('\n  '));
  }
  for (const found of problems) {
    // A level that can't be won still plays.
    if (isError(found) || GUESSES.test(found.code)) {
      printError(`gridchomp: ${describeProblem(found)}`);
    }
  }
  return game;
}

/** Gives the game in FILE as the pack of a setup. A lone level is played as every level. */
export async function readPackToPlay(file: string, flags: ReadFlags): Promise<Pack> {
  const game = await readGame(file, flags);
  return 'levels' in game ? game : repeated(game);
}
