import { isEmpty, once } from 'lodash-es';
import { type LevelReading, readLevelObject, refusal } from '../formats/level';
import { isOwnText, readOwnLevel } from '../formats/own-text';
import { textProblem, tidyText } from '../formats/text';
import { isError, type Problem, problem } from '../maze/problem';
import { searchText } from './dialects';
import { addEnergizers } from './energizers';
import { cutIntoRows } from './flat';
import { translate } from './legend/translate';
import type { FoundMap } from './raw-map';
import type { LegendEntry, ReadOptions } from './roles';

export { CELL_ROLES, type CellRole, type LegendEntry, type ReadOptions } from './roles';

export interface ImportedLevel extends LevelReading {
  /** For a map in symbols other than ours: how each was read, or else the best guess. */
  legend?: LegendEntry[];
}

/** A maze that a text holds. */
export interface Candidate {
  /** Where it is, for people: "levels, line 40". */
  label: string;
  read(options?: ReadOptions): ImportedLevel;
}

const NO_MAZE =
  'No maze was found. These are read: a map drawn in text, with # for walls and . for dots or in other symbols; CSV; arrays, strings, cell objects or lists of places in source code or JSON; and Tiled maps.';

/** Reads a level in any dialect, without running it. It never throws: faults are in `problems`. */
export function readLevel(text: string, options: ReadOptions = {}): ImportedLevel {
  return readPicked(text, options).reading;
}

/** The mazes in a text, in the order of `pick`. */
export function findMazes(text: string): Candidate[] {
  return search(text, {}).candidates.map(({ label, read }, index) => ({
    label,
    // A width or a legend changes what the search finds.
    read: (options = {}) =>
      options.width === undefined && isEmpty(options.legend)
        ? read()
        : readLevel(text, { ...options, pick: index + 1 }),
  }));
}

/** Reads the maze that `options` pick, and gives every candidate too. */
export function readPicked(
  text: string,
  options: ReadOptions,
): { reading: ImportedLevel; candidates: Candidate[] } {
  const { candidates, problems } = search(text, options);
  const { pick = 1 } = options;
  const { length } = candidates;
  if (length === 0) {
    const none = problems.some(isError) ? [] : [problem('error', 'no-map', NO_MAZE)];
    return { reading: { level: null, rows: [], problems: [...none, ...problems] }, candidates };
  }
  const picked = candidates[pick - 1];
  if (!picked) {
    const message = `There is no maze ${pick}: the file has ${length === 1 ? 'only one' : length}.`;
    return { reading: refusal('no-such-maze', message), candidates };
  }
  const reading = picked.read();
  const note = `There are ${length} mazes here. Number ${pick} is read (${picked.label}). Choose another in the editor or with the command's --pick.`;
  const notes = length > 1 ? [problem('note', 'several-maps', note)] : [];
  return {
    reading: { ...reading, problems: [...notes, ...problems, ...reading.problems] },
    candidates,
  };
}

function search(
  text: string,
  options: ReadOptions,
): { candidates: Candidate[]; problems: readonly Problem[] } {
  const fault = textProblem(text);
  if (fault) return { candidates: [], problems: [fault] };
  const own = isOwnText(text) ? readOwnLevel(text) : undefined;
  const { mazes, problems } =
    own && isEmpty(options.legend)
      ? { mazes: [], problems: [] }
      : searchText(tidyText(text), options);
  if (own && mazes.length === 0) {
    return { candidates: [{ label: 'the level', read: () => own }], problems: [] };
  }
  const candidates = mazes.map((maze) => ({
    label: `${maze.name ? `${maze.name}, ` : ''}line ${maze.line}`,
    read: once(() => readFoundMap(maze, own?.settings ?? {}, options)),
  }));
  return { candidates, problems };
}

function readFoundMap(found: FoundMap, settings: object, options: ReadOptions): ImportedLevel {
  const shaped = found.rawMap?.isFlat
    ? cutIntoRows(found.rawMap, found.remarks, options.width)
    : undefined;
  const { rawMap } = shaped ?? found;
  const early = [...found.problems, ...(shaped?.problems ?? [])];
  if (!rawMap || early.some(isError)) return { level: null, rows: [], problems: early };

  const given = new Map(Object.entries(options.legend ?? {}));
  const { map, legend, problems } = translate({ ...found, rawMap }, given);
  // Stop here: further problems in a doubtful or misaligned map would only mislead.
  if (problems.some(isError)) {
    return { level: null, rows: map, problems: [...early, ...problems], legend };
  }
  const added = found.energizers ? addEnergizers(map, found.energizers) : { map, problems: [] };
  const reading = readLevelObject({ ...settings, version: 1, map: added.map });
  return {
    ...reading,
    problems: [...early, ...problems, ...added.problems, ...reading.problems],
    ...(legend && { legend }),
  };
}
