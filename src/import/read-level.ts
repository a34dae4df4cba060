import { isEmpty } from 'lodash-es';
import { isError } from '../maze/problem';
import { findLevel } from './dialects';
import { cutIntoRows } from './flat';
import { translate } from './legend/translate';
import type { LegendEntry, ReadOptions } from './roles';
import { type LevelReading, NO_MAP, readLevelObject, refusal } from '../formats/level';
import { isMapRows } from '../formats/settings';
import { textProblem, tidyText } from '../formats/text';
import { charactersOf, type FoundMap } from './raw-map';

export { CELL_ROLES, type CellRole, type LegendEntry, type ReadOptions } from './roles';

export interface ImportedLevel extends LevelReading {
  /** For a map in symbols other than ours: how each was read, or else the best guess. */
  legend?: LegendEntry[];
}

/** A maze that a text holds. */
export interface Candidate {
  /** Where it is, for people. */
  label: string;
  read(options?: ReadOptions): ImportedLevel;
}

/** The mazes in a text, in the order of `pick`. */
export function findMazes(text: string): Candidate[] {
  if (readLevel(text).problems.some(({ code }) => code === 'no-map')) return [];
  return [{ label: 'the text', read: (options) => readLevel(text, options) }];
}

/** Reads a level in any dialect, without running it. It never throws: faults are in `problems`. */
export function readLevel(text: string, options: ReadOptions = {}): ImportedLevel {
  const fault = textProblem(text);
  if (fault) return refusal(fault.code, fault.message);
  const found = findLevel(tidyText(text));
  if (!('object' in found)) return readFoundMap(found, { version: 1 }, options);

  const { object } = found;
  if (isEmpty(options.legend) || !isMapRows(object.map)) return readLevelObject(object);
  const cells = object.map.map((row) =>
    typeof row === 'string' ? charactersOf(row) : row.map(String),
  );
  const rawMap = { cells, isDrawn: object.map.every((row) => typeof row === 'string') };
  return readFoundMap({ rawMap, remarks: [], problems: [] }, object, options);
}

function readFoundMap(found: FoundMap, settings: object, options: ReadOptions): ImportedLevel {
  const { remarks } = found;
  const shaped = found.rawMap?.isFlat
    ? cutIntoRows(found.rawMap, remarks, options.width)
    : undefined;
  const { rawMap } = shaped ?? found;
  const early = [...found.problems, ...(shaped?.problems ?? [])];
  if (!rawMap) {
    return early.some(isError)
      ? { level: null, rows: [], problems: early }
      : refusal('no-map', NO_MAP);
  }

  const { map, legend, problems } = translate(
    rawMap,
    remarks,
    new Map(Object.entries(options.legend ?? {})),
  );
  // Stop here: further problems in a doubtful or misaligned map would only mislead.
  if (problems.some(isError)) {
    return { level: null, rows: map, problems: [...early, ...problems], legend };
  }
  const reading = readLevelObject({ ...settings, map });
  return {
    ...reading,
    problems: [...early, ...problems, ...reading.problems],
    ...(legend && { legend }),
  };
}
