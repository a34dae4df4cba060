import { isEmpty } from 'lodash-es';
import type { Level } from '../engine/level';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { isError, type Problem, problem } from '../maze/problem';
import { readMap } from '../maze/read-map';
import { adviceFor } from './advice';
import { isObject } from './checks';
import { decode } from './decode';
import { findLevel } from './dialects';
import { withWidth } from './flat';
import { translate } from './legend/translate';
import type { LegendEntry, ReadOptions } from './roles';
import {
  checkSettings,
  isMapRows,
  placeProblems,
  validSettings,
  versionProblems,
} from './settings';
import { charactersOf, type Finding } from './sheet';

export { CELL_ROLES, type CellRole, type LegendEntry, type ReadOptions } from './roles';

export interface LevelReading {
  /** Null when an error makes the level unplayable. Its map is `rows`. */
  level: Level | null;
  /** The map in our own symbols, as far as it could be made out. */
  rows: string[];
  problems: Problem[];
  /** The valid settings that were found, even when the map has errors. */
  settings?: Omit<Level, 'map'>;
  /** For a map in symbols other than ours: how each was read, or else the best guess. */
  legend?: LegendEntry[];
}

const TOO_LONG = 'This is more than 1 MB of text, which is the limit for a level.';
const NO_MAP = 'There is no map here. Draw one with # for walls and . for dots, one line a row.';

export function readLevelBytes(bytes: Uint8Array, options?: ReadOptions): LevelReading {
  return bytes.length > MAX_TEXT_BYTES
    ? refusal('too-large', TOO_LONG)
    : readLevel(decode(bytes), options);
}

/** Reads a level in any dialect, without running it. It never throws: faults are in `problems`. */
export function readLevel(text: string, options: ReadOptions = {}): LevelReading {
  if (text.length > MAX_TEXT_BYTES) return refusal('too-large', TOO_LONG);
  if (text.includes('\0')) return refusal('not-text', 'This is not text. Save it as plain text.');
  const found = findLevel(tidyText(text));
  if (!('object' in found)) return readFinding(found, { version: 1 }, options);

  const { object } = found;
  if (isEmpty(options.legend) || !isMapRows(object.map)) return readLevelObject(object);
  const cells = object.map.map((row) =>
    typeof row === 'string' ? charactersOf(row) : row.map(String),
  );
  const sheet = { cells, isDrawn: object.map.every((row) => typeof row === 'string') };
  return readFinding({ sheet, remarks: [], problems: [] }, object, options);
}

/** With one kind of line end, and without the marks that nobody can see. */
function tidyText(text: string): string {
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(/(?<=\n)\ufeff|\cZ$/g, '');
}

function readFinding(found: Finding, settings: object, options: ReadOptions): LevelReading {
  const { remarks } = found;
  const shaped = found.sheet?.isFlat ? withWidth(found.sheet, remarks, options.width) : undefined;
  const { sheet } = shaped ?? found;
  const early = [...found.problems, ...(shaped?.problems ?? [])];
  if (!sheet) {
    return early.some(isError)
      ? { level: null, rows: [], problems: early }
      : refusal('no-map', NO_MAP);
  }

  const { map, legend, problems } = translate(
    sheet,
    remarks,
    new Map(Object.entries(options.legend ?? {})),
  );
  // What a doubtful or misaligned map seems to get wrong would only mislead.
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

/** Checks a value that claims to be a level: its version, its settings and its map. */
export function readLevelObject(value: unknown): LevelReading {
  if (!isObject(value)) return refusal('no-map', NO_MAP);
  // In a version that we don't know, nothing else can be judged.
  const version = versionProblems(value.version);
  if (version.some(isError)) return { level: null, rows: [], problems: version };

  const settings = checkSettings(value);
  if (!isMapRows(value.map)) {
    return { level: null, rows: [], problems: settings, settings: validSettings(value) };
  }
  const { rows, problems: mapProblems } = readMap(value.map);
  const level: Level = { ...value, version: 1, map: rows };
  const places = settings.length === 0 && rows.length > 0 ? placeProblems(level) : [];
  const problems = [
    ...version,
    ...settings,
    ...mapProblems,
    ...places,
    ...adviceFor(rows, mapProblems),
  ];
  return {
    level: problems.some(isError) ? null : level,
    rows,
    problems,
    settings: validSettings(value),
  };
}

function refusal(code: string, message: string): LevelReading {
  return { level: null, rows: [], problems: [problem('error', code, message)] };
}
