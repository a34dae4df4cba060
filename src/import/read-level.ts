import { isEmpty } from 'lodash-es';
import { isOwnText } from './is-own-text';
import { refusal } from '../formats/level';
import { readOwnGame, readOwnLevel } from '../formats/own-text';
import { asPackReading, type PackReading } from '../formats/pack';
import { textProblem, tidyText } from '../formats/text';
import { isError, type Problem, problem } from '../maze/problem';
import { searchText } from './dialects';
import { mayHaveOwnPictures } from './own-look';
import { type ImportedLevel, readMazes } from './read-mazes';
import type { ReadOptions } from './roles';

export type { ImportedLevel } from './read-mazes';
export type { ReadOptions } from './roles';

const NO_MAZE =
  'No maze was found. These are read: a map drawn in text, with # for walls and . for dots or in other symbols; CSV; arrays, strings, cell objects or lists of places in source code or JSON; and Tiled maps.';

const PICTURES_LEFT_OUT =
  'Only the mazes were read from this program, and its pictures were left out. To keep them, write the game as one object, with each picture in its place.';

/** Reads a pack of ours strictly, or else a level in any dialect as a pack of one. It never throws. */
export function readAnyGame(text: string, options: ReadOptions = {}): PackReading {
  const own = isOwnText(text) ? readOwnGame(text) : undefined;
  const isAsWritten = !options.legend && !options.pick;
  return own && (isAsWritten || !own.lone) ? own : asPackReading(readLevel(text, options));
}

/** Reads a level in any dialect, without running it. It never throws: faults are in `problems`. */
export function readLevel(text: string, options: ReadOptions = {}): ImportedLevel {
  const { mazes, problems } = findMazes(text, options);
  const { pick = 1 } = options;
  const { length } = mazes;
  if (length === 0) {
    const none = problems.some(isError) ? [] : [problem('error', 'no-map', NO_MAZE)];
    return { level: null, rows: [], problems: [...none, ...problems] };
  }
  const picked = mazes[pick - 1];
  if (!picked) {
    const message = `There is no maze ${pick}: the file has ${length === 1 ? 'only one' : length}.`;
    return refusal('no-such-maze', message);
  }
  const reading = { ...picked, problems: [...problems, ...picked.problems] };
  if (length === 1) return reading;
  const note = `There are ${length} mazes here. Number ${pick} is read (${picked.label}). Choose another in the editor or with the command's --pick.`;
  return {
    ...reading,
    problems: [problem('note', 'several-maps', note), ...reading.problems],
    all: mazes,
  };
}

/** Finds all the mazes in a text, in their order, and the problems of the text as a whole. */
export function findMazes(
  text: string,
  options: ReadOptions = {},
): { mazes: ImportedLevel[]; problems: readonly Problem[] } {
  const fault = textProblem(text);
  if (fault) return { mazes: [], problems: [fault] };
  const { legend = {} } = options;
  const own = isOwnText(text) ? readOwnLevel(text) : undefined;
  if (own && isEmpty(legend)) return { mazes: [own], problems: [] };
  const { mazes, problems } = searchText(tidyText(text), options);
  if (own && mazes.length === 0) return { mazes: [own], problems: [] };
  const losesPictures = !own && mazes.length > 0 && mayHaveOwnPictures(text);
  const losses = losesPictures ? [problem('warning', 'ignored-pictures', PICTURES_LEFT_OUT)] : [];
  return {
    mazes: readMazes(mazes, own?.settings ?? {}, legend),
    problems: [...problems, ...losses],
  };
}
